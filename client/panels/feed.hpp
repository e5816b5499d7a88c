#pragma once

#include "client/panels/chat_page.hpp"

namespace brawl::client {

/// The panel of events, orders and chat, and on a cramped screen the seats.
class Feed {
public:
    /// On a cramped screen the selection takes its place, unless the player is typing.
    static bool has_room(GameScreen& game);

    void turn_began();
    void show_orders() { page_ = Page::orders; }
    /// Call each frame, for its keys and for new chat.
    void listen(GameScreen& game);
    /// Between these heights of the right column.
    void draw(GameScreen& game, float top, float bottom);

private:
    enum class Page : std::uint8_t { news, orders, chat, seats };

    void draw_tabs(GameScreen& game);
    void draw_news(GameScreen& game);

    Page page_ = Page::news;
    bool shows_earlier_turns_ = false;
    /// How often the next-event key has been pressed in this turn.
    std::size_t events_visited_ = 0;
    ChatPage chat_;
};

}  // namespace brawl::client
