#include "client/input/chord.hpp"

#include <array>

#include "shared/game/text.hpp"

namespace brawl::client {
namespace {

using Keys = sf::Keyboard;

std::string key_name(Keys::Key key) {
    if (key >= Keys::A && key <= Keys::Z) return {static_cast<char>('A' + (key - Keys::A))};
    if (key >= Keys::Num0 && key <= Keys::Num9) return std::to_string(key - Keys::Num0);
    if (key >= Keys::Numpad0 && key <= Keys::Numpad9) return "Pad" + std::to_string(key - Keys::Numpad0);
    if (key >= Keys::F1 && key <= Keys::F15) return "F" + std::to_string(key - Keys::F1 + 1);
    if (key == Keys::Escape) return "Esc";
    // In the order of SFML's keys.
    static constexpr std::array names{"LeftBracket", "RightBracket", "Semicolon", "Comma",   "Period",   "Quote",
                                      "Slash",       "Backslash",    "Tilde",     "Equals",  "Minus",    "Space",
                                      "Enter",       "Backspace",    "Tab",       "PageUp",  "PageDown", "End",
                                      "Home",        "Insert",       "Delete",    "PadPlus", "PadMinus", "PadTimes",
                                      "PadDivide",   "Left",         "Right",     "Up",      "Down"};
    static_assert(names.size() == Keys::Down - Keys::LBracket + 1);
    return key >= Keys::LBracket && key <= Keys::Down ? names[key - Keys::LBracket] : "";
}

}  // namespace

std::string name_of(Chord chord) {
    const std::string key = key_name(chord.key);
    if (key.empty()) return {};
    return std::string{chord.control ? "Ctrl+" : ""} + (chord.alt ? "Alt+" : "") + (chord.shift ? "Shift+" : "") + key;
}

std::optional<Chord> parse_chord(std::string_view text) {
    Chord chord;
    for (auto plus = text.find('+'); plus != std::string_view::npos; plus = text.find('+')) {
        const std::string modifier = keyword(text.substr(0, plus));
        if (modifier != "ctrl" && modifier != "shift" && modifier != "alt") return std::nullopt;
        (modifier == "ctrl" ? chord.control : modifier == "shift" ? chord.shift : chord.alt) = true;
        text.remove_prefix(plus + 1);
    }
    const std::string wanted = keyword(text);
    for (int code = 0; code < Keys::KeyCount && !wanted.empty(); ++code) {
        chord.key = static_cast<Keys::Key>(code);
        if (keyword(key_name(chord.key)) == wanted) return chord;
    }
    return std::nullopt;
}

}  // namespace brawl::client
