#include "tests/end_to_end/window/close_button.hpp"

#include <memory>
#include <stdexcept>

// Xlib's macros take common names, so it stays in one file, after all else.
#include <X11/Xlib.h>

namespace brawl::test {

void press_close_button(const std::string& display, unsigned long window) {
    const std::unique_ptr<Display, int (*)(Display*)> screen{XOpenDisplay(display.c_str()), XCloseDisplay};
    if (!screen) throw std::runtime_error{"cannot open the display " + display};
    XEvent event{};
    event.xclient.type = ClientMessage;
    event.xclient.window = window;
    event.xclient.message_type = XInternAtom(screen.get(), "WM_PROTOCOLS", False);
    event.xclient.format = 32;
    event.xclient.data.l[0] = static_cast<long>(XInternAtom(screen.get(), "WM_DELETE_WINDOW", False));
    XSendEvent(screen.get(), window, False, NoEventMask, &event);
}

}  // namespace brawl::test
