#pragma once

#include <string>
#include <string_view>

#include "client/ui/theme.hpp"

// What a frame shows, by name, so that tests and scripts can work the real window without knowing its layout.
// docs/architecture.md gives the format. Until `start_control_list` is called, all of this does nothing.
namespace brawl::client::ui {

enum class Listed : std::uint8_t { enabled, disabled, text };

/// Lists something of the open panel, if it is in sight. `words` are its label or its value.
void list_control(std::string_view name, Rect box, Listed kind, std::string_view words = {});
/// Lists words that lie over all panels.
void list_banner(std::string_view words, Rect box);

void start_control_list();
/// This frame's list, one line for each entry. Controls under a dialog or an open list are left out.
std::string take_control_list();

}  // namespace brawl::client::ui
