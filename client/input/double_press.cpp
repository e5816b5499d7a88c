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

void DoublePress::feed(const sf::Event& event, double earliest, double now) {
    if (event.type != sf::Event::KeyPressed && event.type != sf::Event::MouseButtonPressed) return;
    second_ = first_ && is_same_press(*first_, event) && earliest < first_at_ + double_press_seconds;
    if (second_) return;
    first_ = event;
    first_at_ = now;
}

}  // namespace brawl::client
