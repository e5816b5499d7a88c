#pragma once

#include <string>

namespace brawl::test {

/// Does what a window manager does for a click on a window's close button. Debian 12's xdotool cannot.
void press_close_button(const std::string& display, unsigned long window);

}  // namespace brawl::test
