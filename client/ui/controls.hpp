#pragma once

#include <span>
#include <string>
#include <string_view>

#include "client/ui/layout.hpp"
#include "client/ui/typing.hpp"

// Each control says whether the user pressed or changed it in this frame. A width of 0 fills the line.
namespace brawl::client::ui {

inline constexpr float control_height = 34;
/// As a button's width: as wide as its label.
inline constexpr float snug = -1;

enum class Look : std::uint8_t { normal, primary, quiet, danger, chosen };

struct ButtonOptions {
    Look look = Look::normal;
    Vec size{snug, control_height};
    bool enabled = true;
    Font font = Font::strong;
    /// A second, smaller line.
    std::string_view detail;
    std::string_view tip;
    /// For a button whose label changes or repeats.
    std::string_view id;
};

bool button(std::string_view label, const ButtonOptions& options = {});
/// Square unless it is given a width.
bool icon_button(std::string_view id, Icon icon, ButtonOptions options = {});
/// A row of a list, lit under the pointer, for the caller to draw in.
Touch list_row(std::string_view id, float height, bool chosen = false, std::string_view words = {});

bool checkbox(std::string_view label, bool& value);

struct Range {
    int low = 0;
    int high = 100;
    int step = 1;
};

/// While it is dragged, ImGui::IsItemActive() is true.
bool slider(std::string_view id, int& value, Range range, float width = 0, Ink colour = ink::accent, float height = 20);
/// Minus, `shown`, plus. Shift takes five steps.
bool stepper(std::string_view id, int& value, Range range, std::string_view shown, Vec size = {124, 26},
             bool enabled = true);

using Choices = std::span<const std::string>;

/// Headings with a line under the chosen one.
bool tabs(std::string_view id, int& chosen, Choices labels, Font font = Font::strong);
/// Buttons side by side, one of them chosen.
bool segments(std::string_view id, int& chosen, Choices labels, float width = 0, bool enabled = true);
/// Its list shows any `notes` under the labels, one for each.
bool dropdown(std::string_view id, int& chosen, Choices labels, float width = 0, bool enabled = true,
              Choices notes = {});
/// A list of things to do, under a label that stays. It is off while the list is empty.
std::optional<int> pick_from(std::string_view label, Choices labels, float width = 0);

struct FieldOptions {
    std::string_view hint;
    float width = 0;
    std::size_t max_characters = 500;
    bool secret = false;
    /// Enter ends the typing only on an empty line. The caller empties the text if it takes the line.
    bool takes_more_lines = false;
};

struct Edit {
    bool changed = false;
    /// By Enter.
    bool entered = false;
    /// The player has just left it by Esc.
    bool escaped = false;
    bool typing = false;
};

Edit text_field(std::string_view id, std::string& value, const FieldOptions& options = {});

void copy_to_clipboard(const std::string& words);

}  // namespace brawl::client::ui
