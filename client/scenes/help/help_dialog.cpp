#include <numeric>

#include "client/map/art/symbols.hpp"
#include "client/profile/choices.hpp"
#include "client/scenes/dialogs/dialogs.hpp"
#include "client/scenes/help/diagrams.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/session/words/help_text.hpp"
#include "shared/game/ruleset_file.hpp"
#include "shared/game/text.hpp"

namespace brawl::client {
namespace {

HelpTopic keys_topic(const Keymap& keymap) {
    HelpTable table{{"Command", "Key"}};
    for (const CommandInfo& info : command_table) {
        if (info.group != CommandGroup::editor) {
            table.push_back({std::string{info.label}, keymap.describe(info.command)});
        }
    }
    return {"Controls",
            {{"Mouse", "Drag empty space to pan, and turn the wheel to zoom at the pointer."},
             {"Keyboard",
              "In menus and panels, Tab and the arrows move the focus and Enter presses. Any key below can be changed "
              "in the settings.",
              table}}};
}

/// By a word of its title.
Symbol symbol_of_topic(const std::string& title) {
    using enum Symbol;
    static constexpr std::array<std::pair<std::string_view, Symbol>, 18> symbols{{{"worked", die},
                                                                                  {"basics", flag},
                                                                                  {"stars", star},
                                                                                  {"design", gear},
                                                                                  {"ships", ship},
                                                                                  {"combat", sights},
                                                                                  {"levels", rank},
                                                                                  {"gold", gold},
                                                                                  {"warfare", shield},
                                                                                  {"research", flask},
                                                                                  {"pacts", pact},
                                                                                  {"exploring", radar},
                                                                                  {"peoples", people},
                                                                                  {"discover", globe},
                                                                                  {"veil", beacon},
                                                                                  {"spells", aether},
                                                                                  {"officers", crown},
                                                                                  {"controls", keys}}};
    const auto found = std::ranges::find_if(
        symbols, [words = keyword(title)](const auto& entry) { return words.contains(entry.first); });
    return found == symbols.end() ? question : found->second;
}

/// Where each column begins. Each is as wide as its text, with an even share of the room that is left.
std::vector<float> column_starts(const HelpTable& table, float width) {
    constexpr float room_for_picture = 40;
    std::vector<float> widths(table[0].size());
    for (const auto& row : table) {
        for (std::size_t cell = 0; cell < row.size(); ++cell) {
            widths[cell] = std::max(widths[cell], ui::text_size(row[cell]).x + (cell == 0 ? room_for_picture : 0));
        }
    }
    const float spare = (width - std::reduce(widths.begin(), widths.end())) / static_cast<float>(widths.size());
    std::vector<float> starts{0};
    for (const float text : widths) starts.push_back(starts.back() + text + spare);
    return starts;
}

class HelpDialog final : public Dialog {
public:
    HelpDialog(Context& context, RulesetPtr rules) : context_{context}, in_play_{rules != nullptr} {
        show(in_play_ ? std::move(rules) : built_in_ruleset(context.settings.quick_rules).value());
    }

    void frame() override {
        const ui::Modal modal{"help", "How to play", {1060, 720}};
        draw_contents();
        ui::same_line(ui::cramped() ? 8 : 28);
        const ui::Scope scope{topic_};
        const ui::Region region{"topic"};
        scroll_by_pages(take_page_key(context_.commands));
        for (const HelpSection& section : topics_[topic_].sections) {
            ui::text(section.heading, ui::cramped() ? ui::Font::strong : ui::Font::heading, ui::ink::accent);
            ui::gap(-3);
            ui::paragraph(section.words, ui::Font::body, ui::mixed(ui::ink::text, ui::ink::muted, 0.3F));
            diagrams_->draw(section.diagram);
            if (!section.table.empty()) draw_table(section.table);
            ui::gap(12);
        }
        done = modal.finished() || context_.commands.pressed(Command::help);
    }

private:
    void show(RulesetPtr rules) {
        rules_ = std::move(rules);
        diagrams_.emplace(rules_);
        topics_ = help_topics(*rules_);
        topics_.push_back(keys_topic(context_.commands.keymap));
        topic_ = std::min(topic_, topics_.size() - 1);
    }

    void draw_contents() {
        const ui::Region region{"contents", {ui::cramped() ? 180.0F : 204.0F, 0}};
        int chosen = place_in(ruleset_choices, rules_->name);
        if (in_play_) {
            ui::caption(rules_->name + " rules");
        } else if (ui::dropdown("rules", chosen, titled(ruleset_choices))) {
            show(built_in_ruleset(ruleset_choices[chosen]).value());
        }
        for (std::size_t topic = 0; topic < topics_.size(); ++topic) {
            if (topic == 0) ui::default_focus();
            const ui::Touch row = ui::list_row(topics_[topic].title, 32, topic == topic_);
            draw_symbol(ui::canvas(), row.box.at(ui::anchor::left) + ui::Vec{17, 0}, 8,
                        symbol_of_topic(topics_[topic].title), topic == topic_ ? ui::ink::accent : ui::ink::faint);
            ui::draw_text(ui::canvas(), row.box.at(ui::anchor::left) + ui::Vec{34, 0}, topics_[topic].title,
                          ui::Font::strong, topic == topic_ ? ui::ink::text : ui::ink::muted, ui::anchor::left);
            if (row.pressed || row.focused) topic_ = topic;
            ui::gap(-5);
        }
        ui::gap(10);
        ui::paragraph("PageUp and PageDown scroll.", ui::Font::small, ui::ink::faint);
    }

    /// Draws the star or ship that a row names, as the map does, and says whether there is one.
    bool draw_picture(ui::Vec centre, const std::string& name) const {
        const auto ship = std::ranges::find(rules_->ships, name, &ShipType::name);
        if (ship != rules_->ships.end()) ui::draw_ship(ui::canvas(), centre, 9, *ship, ui::ink::accent);
        const int colour = place_in(colour_names, keyword(name));
        if (colour >= 0) diagrams_->suns().draw(ui::canvas(), centre, 13, static_cast<Colour>(colour));
        return ship != rules_->ships.end() || colour >= 0;
    }

    void draw_table(const HelpTable& table) const {
        constexpr float row_height = 28;
        const ui::Rect box = ui::reserve({0, row_height * static_cast<float>(table.size())});
        const std::vector<float> starts = column_starts(table, box.size().x);
        for (std::size_t row = 0; row < table.size(); ++row) {
            const ui::Vec corner = box.min + ui::Vec{0, row_height * static_cast<float>(row)};
            if (row % 2 == 1) {
                ui::draw_box(ui::canvas(), {corner, {box.max.x, corner.y + row_height}},
                             ui::faded(ui::ink::white, 0.04F), 0, 5);
            }
            const float indent = draw_picture(corner + ui::Vec{20, row_height / 2}, table[row][0]) ? 40 : 10;
            for (std::size_t cell = 0; cell < table[row].size(); ++cell) {
                const float left = cell == 0 ? indent : starts[cell];
                ui::draw_text(ui::canvas(), corner + ui::Vec{left, row_height / 2}, table[row][cell],
                              row == 0 ? ui::Font::label : ui::Font::body, row == 0 ? ui::ink::muted : ui::ink::text,
                              ui::anchor::left);
            }
        }
    }

    Context& context_;
    std::optional<Diagrams> diagrams_;
    bool in_play_;
    RulesetPtr rules_;
    std::vector<HelpTopic> topics_;
    std::size_t topic_ = 0;
};

}  // namespace

std::unique_ptr<Dialog> help_dialog(Context& context, RulesetPtr rules) {
    return std::make_unique<HelpDialog>(context, std::move(rules));
}

}  // namespace brawl::client
