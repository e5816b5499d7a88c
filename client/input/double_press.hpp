#pragma once

#include <SFML/Window/Event.hpp>
#include <optional>

namespace brawl::client {

/// Spots the second half of a double click or a double press of one key, whichever screen took the first half.
class DoublePress {
public:
    /// The event was made between the times `earliest` and `now`, in seconds. Says whether it was a press.
    bool feed(const sf::Event& event, double earliest, double now);
    /// Whether the last key or button to go down was such a second half.
    bool is_second() const { return second_; }
    /// Whether it came so late that the player may have meant two presses.
    bool is_slow_second() const { return slow_; }

private:
    std::optional<sf::Event> first_;
    double first_at_ = 0;
    bool second_ = false;
    bool slow_ = false;
};

}  // namespace brawl::client
