#pragma once

#include <SFML/Window/Event.hpp>
#include <set>

#include "client/input/keymap.hpp"

namespace brawl::client {

/// The keyboard as named commands.
class Commands {
public:
    Keymap keymap;

    /// Whether its key went down for this frame. A held key's repeats count only for a command that `steps`.
    /// The first caller to be told so uses the press up.
    bool pressed(Command command);
    /// The same for one that also works while a dialog has the keyboard.
    bool pressed_over_dialog(Command command);
    bool held(Command command) const;
    /// This frame's key whatever it is bound to, for rebinding. Uses the press up.
    std::optional<Chord> take_chord();
    /// In the next frame no key is a command, so that any can be bound.
    void await_chord() { awaits_chord_next_ = true; }
    /// Whether this very key went down, for one that a dialog gives a meaning of its own.
    bool take(Chord chord) { return press_ == chord && take_chord(); }

    enum class Reach : std::uint8_t {
        all,
        /// The focus is in a panel, which has Tab, the arrows, Enter and Space.
        beside_focus,
        /// A dialog or a text field has the keyboard, and only function keys are commands.
        function_keys,
    };

    void feed(const sf::Event& event);
    /// Whether the last key to be fed was down already, so that the system repeated it.
    bool repeating() const { return repeating_; }
    /// The last key to be fed was the second half of a double press, which must not take back what the first did.
    void mark_doubled() { doubled_ = true; }
    void set_reach(Reach reach) { reach_ = reach; }
    void end_frame();

private:
    bool reaches(Chord chord) const;

    std::optional<Chord> press_;
    std::set<sf::Keyboard::Key> down_;
    Chord modifiers_;
    Reach reach_ = Reach::all;
    bool repeating_ = false;
    bool doubled_ = false;
    bool awaits_chord_ = false;
    bool awaits_chord_next_ = false;
};

}  // namespace brawl::client
