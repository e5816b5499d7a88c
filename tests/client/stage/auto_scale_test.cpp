#include "client/stage/auto_scale.hpp"

#include "tests/support/catch.hpp"

namespace brawl::client {
namespace {

TEST_CASE("the interface grows with the screen, or as the desktop is set, up to 300%") {
    CHECK(scale_for_screen({1280, 800}, 1) == 1);
    CHECK(scale_for_screen({1920, 1080}, 1) == 1);
    CHECK(scale_for_screen({3840, 1080}, 1) == 1);
    CHECK(scale_for_screen({1920, 1080}, 1.25F) == 1.25F);
    CHECK(scale_for_screen({2560, 1440}, 1) == 1.5F);
    CHECK(scale_for_screen({3840, 2160}, 1) == 2.25F);
    CHECK(scale_for_screen({3840, 2160}, 3) == 3);
    CHECK(scale_for_screen({7680, 4320}, 0) == 3);
}

TEST_CASE("the first window has room for its screen's scale, and a smaller one keeps its columns") {
    for (const sf::Vector2u screen :
         {sf::Vector2u{1280, 800}, {1920, 1080}, {2560, 1440}, {3840, 2160}, {5120, 2880}}) {
        const float scale = scale_for_screen(screen, 1);
        const sf::Vector2u window = first_window_size(screen, scale);
        CHECK((window.x <= screen.x && window.y <= screen.y));
        CHECK(scale_for_window(window, scale) == scale);
    }
    CHECK(scale_for_window({1920, 1080}, 2.25F) == 1.5F);
    CHECK(scale_for_window({800, 600}, 2.25F) == 1);
}

}  // namespace
}  // namespace brawl::client
