#include "client/input/double_press.hpp"

#include <cstdlib>

#include "client/input/command.hpp"

namespace brawl::client {
namespace {

bool is_same_press(const sf::Event& first, const sf::Event& second) {
    if (first.type != second.type) return false;
    if (first.type == sf::Event::KeyPressed) return first.key.code == second.key.code;
    constexpr int slip_pixels = 12;
    const sf::Event::MouseButtonEvent& from = first.mouseButton;
    const sf::Event::MouseButtonEvent& to = second.mouseButton;
    return from.button == to.button && std::abs(from.x - to.x) + std::abs(from.y - to.y) <= slip_pixels;
}

}  // namespace

bool DoublePress::feed(const sf::Event& event, double earliest, double now) {
    if (event.type != sf::Event::KeyPressed && event.type != sf::Event::MouseButtonPressed) return false;
    // Windows repeats a held Shift, also between the halves of a double click.
    const bool modifier = event.type == sf::Event::KeyPressed && event.key.code >= sf::Keyboard::LControl &&
                          event.key.code <= sf::Keyboard::RSystem;
    if (modifier) return false;
    second_ = first_ && is_same_press(*first_, event) && earliest < first_at_ + double_press_seconds;
    slow_ = second_ && earliest > first_at_ + double_press_seconds / 2;
    if (!second_) {
        first_ = event;
        first_at_ = now;
    }
    return true;
}

}  // namespace brawl::client
