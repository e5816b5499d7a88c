#include "client/scenes/parts/forms.hpp"

#include "client/session/words/wording.hpp"
#include "client/ui/control_list.hpp"
#include "shared/wire/limits.hpp"

namespace brawl::client {

PageFrame page_frame(Shell& shell, std::string_view title, std::string_view subtitle, float width) {
    shell.draw_sky(0.4F);
    const ui::Rect screen = ui::screen();
    const ui::Vec most = screen.grown(ui::cramped() ? -6 : -16).size();
    const ui::Vec size{std::min(width, most.x), std::min(736.0F, most.y)};
    const ui::Vec corner{std::floor((screen.size().x - size.x) / 2), std::floor((screen.size().y - size.y) / 2)};
    const ui::Panel header{"page header",
                           {.at = corner - ui::Vec{4, 0}, .size = {size.x, 52}, .padding = {4, 4}, .framed = false}};
    const bool back = ui::icon_button("back", ui::Icon::left, {.size = {40, 40}, .tip = "Back"});
    const ui::Rect words =
        ui::draw_text(ui::canvas(), corner + ui::Vec{54, 24}, ui::fitted(title, ui::Font::title, size.x - 400),
                      ui::Font::title, ui::ink::text, ui::anchor::left);
    ui::draw_text(ui::canvas(), words.at(ui::anchor::right) + ui::Vec{16, 5}, subtitle, ui::Font::body, ui::ink::muted,
                  ui::anchor::left);
    return {{corner + ui::Vec{0, 58}, corner + size}, back || shell.context.commands.pressed(Command::back)};
}

ui::PanelOptions filling(ui::Rect box) {
    return {.at = box.min, .size = box.size()};
}

void form_label(std::string_view name, std::string_view tip, float width) {
    const ui::Rect box = ui::reserve({width, ui::control_height});
    ui::draw_text(ui::canvas(), box.at(ui::anchor::left), name, ui::Font::body, ui::ink::muted, ui::anchor::left);
    ui::list_control("label", box, ui::Listed::text, name);
    ui::tooltip(tip);
    ui::same_line();
}

ui::Edit player_name_field(Context& context, float width) {
    form_label("Playing as", {}, 76);
    return ui::text_field("name", context.settings.name,
                          {.hint = default_player_name, .width = width, .max_characters = wire::max_player_name});
}

Answer cancel_or(const ui::Modal& modal, std::string_view verb, ui::Look look) {
    const ui::Vec size{ui::share_of_room(2), 38};
    const bool cancelled = ui::button("Cancel", {.size = size}) || modal.dismissed();
    ui::same_line();
    if (ui::button(verb, {.look = look, .size = size})) return Answer::go_on;
    return cancelled ? Answer::cancel : Answer::none;
}

float draw_badge(ui::Vec right_centre, std::string_view word, ui::Ink colour) {
    const float width = ui::text_size(word, ui::Font::label).x + 20;
    const ui::Rect box{right_centre - ui::Vec{width, 12}, right_centre + ui::Vec{0, 12}};
    ui::draw_box(ui::canvas(), box, ui::faded(colour, 0.15F), 0, 12);
    ui::draw_text(ui::canvas(), box.centre(), word, ui::Font::label, colour, ui::anchor::centre);
    return width;
}

void draw_placeholder(std::string_view words) {
    const ui::Vec size = ImGui::GetWindowSize();
    ui::draw_text(ui::canvas(), ImGui::GetWindowPos() + size * 0.5F, words, ui::Font::body, ui::ink::muted,
                  ui::anchor::centre, size.x - 60);
}

int take_page_key(Commands& commands) {
    if (commands.take(Chord{sf::Keyboard::PageDown})) return 1;
    return commands.take(Chord{sf::Keyboard::PageUp}) ? -1 : 0;
}

void scroll_by_pages(int pages) {
    if (pages != 0)
        ImGui::SetScrollY(ImGui::GetScrollY() + 0.8F * static_cast<float>(pages) * ImGui::GetWindowHeight());
}

std::vector<std::string> titled(std::span<const std::string_view> keywords) {
    std::vector<std::string> titles;
    for (const std::string_view word : keywords) titles.push_back(capitalised(word));
    return titles;
}

std::optional<std::string> RemoteField::edit(std::string_view id, const std::string& value,
                                             const ui::FieldOptions& options) {
    if (!typing_) text_ = value;
    const ui::Edit edit = ui::text_field(id, text_, options);
    typing_ = edit.typing;
    cancelled_ = (changed_ || edit.changed) && edit.escaped;
    changed_ = (changed_ || edit.changed) && !edit.escaped;
    // Whoever turns to another window believes that what the field shows is in force.
    if ((typing_ && !ui::window_lost_focus()) || !std::exchange(changed_, false)) return std::nullopt;
    return text_;
}

}  // namespace brawl::client
