#pragma once

#include <string_view>

#include "client/control/chat_input.hpp"

// What the lobby's chat and the game's have in common.
namespace brawl::client {

/// The field of the chat line. Says whether Enter was pressed in it.
bool chat_field(ChatInput& chat, std::string_view hint);

/// Below a line of the list: why it was not sent, if it was not, and the way to change it.
void draw_chat_refusal(ChatInput& chat, const ChatLine& line);

/// The foot of a list of chat: the player's lines that are still on their way. It keeps the newest line in sight,
/// whatever changes the list's size, unless the player has scrolled back since that line came. A click in the list, as
/// on its scroll bar, leaves the keyboard with the chat.
class ChatFoot {
public:
    void draw(const MatchState& match, ChatInput& chat);

private:
    std::size_t lines_ = 0;
    float scrolled_ = 0;
    bool follows_ = true;
};

}  // namespace brawl::client
