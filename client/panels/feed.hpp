#pragma once

#include <deque>

#include "client/panels/board.hpp"
#include "client/panels/chat_page.hpp"
#include "client/session/words/news.hpp"

namespace brawl::client {

/// The panel of events, orders and chat.
class Feed {
public:
    /// Call once for each view.
    void record(const View& view, const SeatNames& names);
    /// Draws between these heights of the right column.
    void frame(Board& board, float top, float bottom);

private:
    enum class Page : std::uint8_t { news, orders, chat };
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
