#include "client/map/camera.hpp"
#include "tests/support/catch.hpp"

namespace brawl::client {
namespace {

/// At 20 points to a square, with (30, 30) in the middle of the window.
struct CameraOverCards {
    CameraOverCards() {
        camera.update({60 * one_square, 60 * one_square}, {{0, 0}, {800, 600}});
        camera.look_at({30, 30});
    }
    float height_of(Vec squares) {
        camera.settle();
        return camera.to_screen(squares).y;
    }

    Camera camera;
    const Rect cards{{100, 400}, {700, 600}};
    const Vec low{30, 38};
};

TEST_CASE_METHOD(CameraOverCards, "the map makes way for a panel however often it is asked, and slides back") {
    const float before = height_of(low);
    for (int frame = 0; frame < 3; ++frame) camera.make_way(cards, std::array{low});
    CHECK(height_of(low) == 355);
    CHECK(camera.goal().y == 30);
    camera.reveal(low);
    camera.slide_back();
    CHECK(height_of(low) == before);
}

TEST_CASE_METHOD(CameraOverCards, "a map that the player has moved does not slide back") {
    camera.make_way(cards, std::array{low});
    camera.settle();
    camera.pan({0, 20});
    camera.slide_back();
    CHECK(height_of(low) == 375);
}

TEST_CASE_METHOD(CameraOverCards, "making way pushes no star off the top") {
    const Vec high{30, 18};
    camera.make_way(cards, std::array{low, high});
    CHECK(height_of(high) > 0);
    CHECK(height_of(low) < 460);
}

TEST_CASE_METHOD(CameraOverCards, "a fit keeps to the room that it is given") {
    const Rect room{{300, 0}, {800, 600}};
    camera.fit_into({{0, 0}, {60, 20}}, room);
    CHECK(room.contains(camera.at_goal({0, 0})));
    CHECK(room.contains(camera.at_goal({60, 20})));
}

}  // namespace
}  // namespace brawl::client
