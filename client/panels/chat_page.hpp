#pragma once

#include "client/panels/chat_field.hpp"
#include "client/panels/game_screen.hpp"

namespace brawl::client {

/// Above a line of `chat` that follows a lull, or is the first unread one: when it was said.
void draw_chat_break(std::span<const ChatLine> chat, const ChatLine& line);

/// The game's chat, in the open panel.
class ChatPage {
public:
    /// Call each frame. While the page is not `open`, a new line shows as a banner and counts as unread.
    void listen(GameScreen& game, bool open);
    void draw(GameScreen& game);
    std::size_t unread() const { return unread_; }

private:
    void draw_lines(GameScreen& game);

    /// Nothing until the first frame, whose lines are old.
    std::optional<std::size_t> heard_;
    std::size_t unread_ = 0;
    ChatFoot foot_;
};

}  // namespace brawl::client
