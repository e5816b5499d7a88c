#include "client/input/commands.hpp"

#include <algorithm>
#include <utility>

namespace brawl::client {
namespace {

/// Whether a second press takes the first back.
bool toggles(Command command) {
    using enum Command;
    constexpr std::array toggling{full_screen,    mute,        focus_panels, together,      add_star,
                                  empire_rally,   garrisons,   recall,       always_defend, always_expand,
                                  always_advance, replay_play, editor_home};
    return std::ranges::find(toggling, command) != toggling.end();
}

}  // namespace

bool Commands::pressed(Command command) {
    if (!press_ || !reaches(*press_) || std::ranges::count(keymap.keys(command), *press_) == 0) return false;
    press_.reset();
    return (!repeating_ || steps(command)) && !(doubled_ && toggles(command));
}

bool Commands::pressed_over_dialog(Command command) {
    const Reach reach = std::exchange(reach_, Reach::beside_focus);
    const bool found = pressed(command);
    reach_ = reach;
    return found;
}

bool Commands::held(Command command) const {
    return std::ranges::any_of(keymap.keys(command), [&](Chord chord) {
        Chord now = modifiers_;
        now.key = chord.key;
        return now == chord && down_.contains(chord.key) && reaches(chord);
    });
}

std::optional<Chord> Commands::take_chord() {
    return std::exchange(press_, std::nullopt);
}

bool Commands::reaches(Chord chord) const {
    using Keyboard = sf::Keyboard;
    if (awaits_chord_) return false;
    if (reach_ == Reach::all || (chord.key >= Keyboard::F1 && chord.key <= Keyboard::F15)) return true;
    const bool focus_key = (chord.key >= Keyboard::Left && chord.key <= Keyboard::Down) || chord.key == Keyboard::Tab ||
                           chord.key == Keyboard::Enter || chord.key == Keyboard::Space;
    return reach_ == Reach::beside_focus && (!focus_key || chord.control || chord.alt);
}

void Commands::end_frame() {
    press_.reset();
    awaits_chord_ = std::exchange(awaits_chord_next_, false);
}

void Commands::feed(const sf::Event& event) {
    if (event.type == sf::Event::LostFocus) down_.clear();
    if (event.type != sf::Event::KeyPressed && event.type != sf::Event::KeyReleased) return;
    modifiers_ = {event.key.code, event.key.control, event.key.shift, event.key.alt};
    if (event.type == sf::Event::KeyReleased) {
        down_.erase(event.key.code);
    } else if (!name_of(modifiers_).empty()) {
        repeating_ = !down_.insert(event.key.code).second;
        press_ = modifiers_;
        doubled_ = false;
    }
}

}  // namespace brawl::client
