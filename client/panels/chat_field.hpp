#pragma once

#include <string_view>

#include "client/control/chat_input.hpp"

namespace brawl::client {

/// The field of the chat line, in the lobby or the game. Says whether Enter was pressed in it.
bool chat_field(ChatInput& chat, std::string_view hint);

}  // namespace brawl::client
