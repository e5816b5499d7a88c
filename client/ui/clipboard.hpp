#pragma once

#include <string>
#include <string_view>

// The system's clipboard, in UTF-8. Screens use `copy_to_clipboard` and ImGui, which tests can run with no window.
namespace brawl::client::ui {

std::string read_clipboard();
void write_clipboard(std::string_view text);

}  // namespace brawl::client::ui
