#pragma once

#include "client/ui/theme.hpp"

// Keys on the screen, with which a pointer alone can type a name, a password or a line of chat.
namespace brawl::client::ui {

/// The end of a text field that opens them. The field itself takes the click.
void draw_keyboard_button(Rect box, bool open);
/// For the focus, after all panels.
void draw_screen_keyboard();

}  // namespace brawl::client::ui
