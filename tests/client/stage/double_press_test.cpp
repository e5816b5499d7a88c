#include "client/input/double_press.hpp"

#include "tests/support/catch.hpp"

namespace brawl::client {

TEST_CASE("a double press is the same key, or the same place, again at once") {
    DoublePress presses;
    const auto second = [&](const sf::Event& event, double time) {
        presses.feed(event, time, time);
        return presses.is_second();
    };
    sf::Event enter{sf::Event::KeyPressed};
    enter.key.code = sf::Keyboard::Enter;
    sf::Event click{sf::Event::MouseButtonPressed};
    click.mouseButton = {sf::Mouse::Left, 100, 100};
    CHECK_FALSE(second(enter, 0));
    CHECK(second(enter, 0.1));
    CHECK_FALSE(presses.is_slow_second());
    CHECK(second(enter, 0.35));
    CHECK(presses.is_slow_second());
    CHECK_FALSE(second(enter, 0.5));
    CHECK_FALSE(second(click, 0.6));
    sf::Event shift{sf::Event::KeyPressed};
    shift.key.code = sf::Keyboard::LShift;
    CHECK_FALSE(second(shift, 0.65));
    CHECK(second(click, 0.7));
    click.mouseButton.x += 50;
    CHECK_FALSE(second(click, 0.8));
}

}  // namespace brawl::client
