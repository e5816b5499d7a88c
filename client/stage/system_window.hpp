#pragma once

#include <SFML/Window/Event.hpp>
#include <SFML/Window/Window.hpp>
#include <memory>
#include <string>
#include <vector>

namespace brawl::client {

/// What SFML leaves out of a window: keys in any layout, accents from dead keys, and word that it needs repainting.
/// Make one as soon as the window is open, and drop it before the window closes.
class SystemWindow {
public:
    explicit SystemWindow(sf::Window& window);
    ~SystemWindow();

    struct Wanted {
        /// Dead keys and input methods may hold keys back to make text of them.
        bool text = false;
        /// The keypad keeps the names of its digits with Num Lock off, where the system allows.
        bool keypad_digits = false;
    };
    struct News {
        std::vector<sf::Event> events;
        /// What covered the window has gone.
        bool uncovered = false;
    };
    News poll(Wanted wanted);

    void set_title(const std::string& title);
    /// Marks it in the task bar until the player turns to it. It does nothing to the window that has the keyboard.
    void ask_for_attention();

private:
    struct Parts;
    sf::Window& window_;
    std::unique_ptr<Parts> parts_;
};

/// The scale that the user has set for the desktop: 1 where there is none.
float desktop_scale();

}  // namespace brawl::client
