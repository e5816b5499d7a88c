#include "client/stage/system_window.hpp"

#include <cstdlib>

#include "tests/client/session/table.hpp"
#include "tests/end_to_end/window/desktop.hpp"
#include "tests/support/catch.hpp"

// Xlib's macros take common names, so it comes after all else.
#include <X11/Xutil.h>

namespace brawl::test {
namespace {

using DisplayLink = std::unique_ptr<Display, int (*)(Display*)>;

TEST_CASE("a window at rest is painted again when what covered it goes") {
    const Desktop desktop;
    const GameWindow window{desktop, "ada", {"--quick-play"}};
    window.wait_for_title("Turn 1");
    wait_until("the stars", [&] { return !desktop.stars_near(screen_middle).empty(); });
    const DisplayLink link{XOpenDisplay(desktop.display().c_str()), XCloseDisplay};
    Display* display = link.get();
    // Taking the pointer or the keyboard from the game would bring a frame by itself.
    desktop.point_at({1, 1});
    for (int round = 0; round < 5; ++round) {
        const Window cover =
            XCreateSimpleWindow(display, DefaultRootWindow(display), 10, 10, screen_size.x, screen_size.y, 0, 0, 0);
        XMapRaised(display, cover);
        XSync(display, False);
        CHECK(desktop.stars_near(screen_middle).empty());
        XDestroyWindow(display, cover);
        XSync(display, False);
        wait_until("the stars again", [&] { return !desktop.stars_near(screen_middle).empty(); });
    }
}

TEST_CASE("a window that is not in front is marked in the task bar until it gets the keyboard") {
    // SFML keeps its connection until this program ends.
    static const Desktop desktop;
    setenv("DISPLAY", desktop.display().c_str(), 1);
    const DisplayLink link{XOpenDisplay(nullptr), XCloseDisplay};
    sf::Window window{{200, 100}, "Test"};
    client::SystemWindow system{window};
    const auto marked = [&] {
        system.poll({});
        const std::unique_ptr<XWMHints, int (*)(void*)> hints{XGetWMHints(link.get(), window.getSystemHandle()), XFree};
        return hints && (hints->flags & XUrgencyHint) != 0;
    };
    const auto give_keyboard_to = [&](Window wanted) {
        XSetInputFocus(link.get(), wanted, RevertToNone, CurrentTime);
        XSync(link.get(), False);
    };
    give_keyboard_to(None);
    CHECK_FALSE(marked());
    system.ask_for_attention();
    wait_until("the mark", marked);
    give_keyboard_to(window.getSystemHandle());
    wait_until("the mark to go", [&] { return !marked(); });
    system.ask_for_attention();
    CHECK_FALSE(marked());
}

}  // namespace
}  // namespace brawl::test
