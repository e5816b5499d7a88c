#pragma once

#include "client/panels/board.hpp"

namespace brawl::client {

/// The game's chat, in the open panel.
class ChatPage {
public:
    /// Call each frame. While the page is not `open`, a new line shows as a banner and counts as unread.
    void listen(Board& board, bool open);
    void draw(Board& board);
    void begin_typing() { wants_focus_ = true; }
    std::size_t unread() const { return unread_; }

private:
    void draw_lines(Board& board);

    std::string typed_;
    /// Nothing until the first frame, whose lines are old.
    std::optional<std::size_t> heard_;
    std::size_t unread_ = 0;
    bool wants_focus_ = false;
    /// A new line's height is known only a frame late, so the list scrolls to its end for two.
    int frames_to_scroll_ = 2;
};

}  // namespace brawl::client
