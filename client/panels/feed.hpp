#pragma once

#include <deque>

#include "client/panels/board.hpp"
#include "client/panels/chat_page.hpp"
#include "client/session/words/news.hpp"

namespace brawl::client {

/// The panel of events, orders and chat, and on a cramped screen the seats.
class Feed {
public:
    /// Call once for each view.
    void record(const View& view, const SeatNames& names);
    /// Call each frame, for its keys and for new chat.
    void listen(Board& board);
    /// Between these heights of the right column.
    void draw(Board& board, float top, float bottom);

private:
    enum class Page : std::uint8_t { news, orders, chat, seats };
    struct PastTurn {
        Turn turn = 0;
        std::vector<NewsItem> items;
    };

    void draw_tabs(Board& board);
    void draw_news(Board& board);

    Page page_ = Page::news;
    /// Newest first.
    std::deque<PastTurn> past_;
    /// How often the next-event key has been pressed in this turn.
    std::size_t events_visited_ = 0;
    ChatPage chat_;
};

}  // namespace brawl::client
