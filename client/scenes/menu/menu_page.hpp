#pragma once

#include "client/scenes/shell.hpp"

namespace brawl::client {

/// The menu, with the focus on the button of this label, which led to the page that is left.
void go_back_to_menu(Shell& shell, std::string_view label);

}  // namespace brawl::client
