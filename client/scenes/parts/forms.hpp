#pragma once

#include <string>
#include <vector>

#include "client/scenes/shell.hpp"
#include "client/ui/controls.hpp"
#include "client/ui/frame.hpp"

// What the menus' pages are made of.
namespace brawl::client {

struct PageFrame {
    /// The room below the title.
    ui::Rect body;
    /// By its button or by Esc.
    bool back = false;
};

/// Draws the sky, a back button and the title.
PageFrame page_frame(Shell& shell, std::string_view title, std::string_view subtitle, float width = 1180);

/// A panel that fills this box.
ui::PanelOptions filling(ui::Rect box);

/// Begins a line of a form with its name. The control that follows fills the rest.
void form_label(std::string_view name, std::string_view tip = {}, float width = 120);

/// The line of a form for the player's own name.
ui::Edit player_name_field(Context& context, float width);

/// A dialog's last row: Cancel, and beside it the button that acts.
enum class Answer : std::uint8_t { none, cancel, go_on };
Answer cancel_or(const ui::Modal& modal, std::string_view verb, ui::Look look);

/// A rounded mark with a word in it. Gives its width.
float draw_badge(ui::Vec right_centre, std::string_view word, ui::Ink colour);

/// Muted words in the middle of the open panel, for an empty list.
void draw_placeholder(std::string_view words);

/// 1 for PageDown, -1 for PageUp, and otherwise 0. It uses the key up.
int take_page_key(Commands& commands);
/// Scrolls the open panel, keeping a little of the last page in sight.
void scroll_by_pages(int pages);

/// The keywords with a capital letter, as choices.
std::vector<std::string> titled(std::span<const std::string_view> keywords);

/// The place of a value in a list, or -1.
int place_in(const auto& list, const auto& value) {
    const auto found = std::ranges::find(list, value);
    return found == std::ranges::end(list) ? -1 : static_cast<int>(found - std::ranges::begin(list));
}

/// A text field for a value that lives elsewhere, such as on the server.
class RemoteField {
public:
    /// Gives the new text once the user has finished changing it. Esc brings the old one back.
    std::optional<std::string> edit(std::string_view id, const std::string& value,
                                    const ui::FieldOptions& options = {});
    /// Whether Esc dropped a change in the last call, which the user must be told.
    bool cancelled() const { return cancelled_; }

private:
    std::string text_;
    bool typing_ = false;
    bool changed_ = false;
    bool cancelled_ = false;
};

}  // namespace brawl::client
