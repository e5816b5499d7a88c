#include "client/app/display.hpp"

#include <cstdio>
#include <cstdlib>

// Xlib's macros take common names, so it stays in one file, after all else.
#include <X11/Xlib.h>

namespace brawl::client {

Result<std::shared_ptr<void>> open_display() {
    // Xlib's own handler calls exit(), which frees OpenSSL and all statics under the threads that still use them.
    // Saved games lose nothing by a sudden end.
    XSetIOErrorHandler([](Display*) -> int {
        std::fputs("brawl: the display has gone away\n", stderr);
        std::_Exit(EXIT_FAILURE);
    });
    Display* display = XOpenDisplay(nullptr);
    if (display == nullptr) {
        return std::unexpected{"there is no display to open a window on; brawl-server hosts games without one"};
    }
    return std::shared_ptr<Display>{display, XCloseDisplay};
}

}  // namespace brawl::client
