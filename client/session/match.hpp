#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "client/session/rivals.hpp"
#include "client/session/words/wording.hpp"
#include "shared/challenge/challenge.hpp"
#include "shared/game/view.hpp"

namespace brawl::client {

using ViewPtr = std::shared_ptr<const View>;
using Views = std::vector<ViewPtr>;
/// Takes the answer to a request, or why there is none.
template <class T = void>
using Reply = std::function<void(Result<T>)>;
using Instant = std::chrono::steady_clock::time_point;

/// False for a spectator, a seat that is out and a finished game.
inline bool takes_orders(const View& view) {
    return view.seat && !view[*view.seat].out && !view.outcome;
}

/// A seat's view of a past turn, and its orders in the turn before that one.
struct PastTurn {
    ViewPtr view;
    Orders orders;
};

enum class SeatStatus : std::uint8_t { planning, ready, ai, offline, stand_in, out };

struct SeatInfo {
    std::string name;
    SeatStatus status = SeatStatus::ai;
    /// The rival who plays it, if one does, and the AI as the lobby named it.
    std::string character;
    std::string ai;

    bool is_played_by_ai() const { return status == SeatStatus::ai || status == SeatStatus::stand_in; }
};

enum class Audience : std::uint8_t { all, team, one };

struct ChatLine {
    /// Empty for a notice from the server.
    std::string name;
    std::optional<SeatId> from;
    Audience audience = Audience::all;
    /// Only for `one`.
    SeatId to{};
    std::string text;
    /// Set for a ping, which may have no text.
    std::optional<Point> place;
    Instant received;
    /// Not set for a ping.
    std::optional<std::chrono::sys_seconds> sent_at;
    /// It was said while the player was not here, and they had not read it when they came.
    bool unread = false;
    Remark remark = Remark::none;
    /// These two only for the player's own line that the server has not passed on: what tells it apart, and why not.
    std::uint64_t token = 0;
    std::string refusal;
};

inline void add_to_draft(std::string& draft, const std::string& words) {
    if (!draft.empty() && !words.empty()) draft += ' ';
    draft += words;
}

/// A running game as this client knows it. It changes only between frames.
struct MatchState {
    std::string name;
    /// Never null. Each view that arrives is a new object, and one turn's may come again after a reconnect.
    ViewPtr view;
    /// The orders for the view's turn: the server's saved draft when the view arrived, then the last that were sent.
    Orders draft;
    /// Whether any orders have been sent for this turn, though all may have been taken back.
    bool planned = false;
    bool ready = false;
    /// Whether the server has stored the last orders sent, and if it refused them, why.
    bool saved = true;
    std::string refusal;
    std::vector<SeatInfo> seats;
    /// Both come with the view, and are its seat's.
    std::vector<Contact> contacts;
    std::vector<Attitude> attitudes;
    /// Empty with no timer, and while paused.
    std::optional<Instant> deadline;
    bool paused = false;
    /// While a stand-in plays in a game over days, turns are rationed: this one resolves no sooner.
    std::optional<std::chrono::sys_seconds> held_until;
    /// Oldest first. Old lines drop off, so `chat_count` tells how many have come in all.
    std::vector<ChatLine> chat;
    std::size_t chat_count = 0;
    /// The player's lines that the server has yet to answer, oldest first.
    std::vector<ChatLine> unsent_chat;
    /// While false, orders are kept and sent on the return.
    bool connected = true;
    /// In a game over days it is the server that plays on, so that the window may close.
    bool over_days = false;
    bool server_plays_on = false;
    /// By the game's host, and in a challenge, where they would play the lesson.
    bool officers_off = false;
    /// The view is that of a player who lets this guest watch through their eyes.
    bool borrowed_view = false;
    /// Null unless the game is one. Its id is in the game's settings.
    challenge::ChallengePtr challenge;

    std::optional<SeatId> own_seat() const { return borrowed_view ? std::nullopt : view->seat; }
    bool can_order() const { return takes_orders(*view) && !borrowed_view; }
    /// The lines that have come since `chat_count` was this, as far as they are kept.
    std::span<const ChatLine> chat_since(std::size_t count) const {
        return std::span(chat).last(std::min(chat.size(), chat_count - count));
    }
    /// "You" only for the player's own seat, and not for one through whose eyes they watch.
    std::string name_of(std::optional<SeatId> seat) const {
        return borrowed_view && seat ? seats[index(*seat)].name : seat_label(*view, names(), seat);
    }
    SeatNames names() const {
        SeatNames list;
        for (const SeatInfo& seat : seats) list.push_back(seat.name);
        return list;
    }
};

/// What the game scene reads, and how it answers.
class Match {
public:
    virtual ~Match() = default;

    virtual const MatchState& state() const = 0;
    /// The whole order list for the view's turn. Call it on each change: quick changes are sent as one.
    virtual void send_orders(const Orders& orders, bool ready) = 0;
    /// Ends the turn with these orders, and has the server end the next ones until something needs the player or they
    /// send orders again.
    virtual void play_on(const Orders& orders) = 0;
    /// The player has seen all the chat so far.
    virtual void mark_chat_read() = 0;
    /// Sends `text`, `audience`, `to` and `place`. The line is unsent until the server has passed it on, through
    /// any break. If it is refused, it joins the chat with its `refusal`, for this player alone.
    virtual void say(const ChatLine& line) = 0;
    /// The designs that the player has begun and not ordered. They are kept on this computer alone.
    virtual std::vector<DesignOrder> begun_designs() const = 0;
    virtual void keep_begun_designs(const std::vector<DesignOrder>& designs) = 0;
    /// One page of the views from this turn on.
    virtual void fetch_history(Turn from, Reply<Views> reply) = 0;
};

}  // namespace brawl::client
