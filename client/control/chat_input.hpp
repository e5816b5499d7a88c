#pragma once

#include <map>
#include <optional>
#include <string>
#include <tuple>

#include "client/session/match.hpp"

namespace brawl::client {

/// The chat lines being written. It outlives the lobby and the game, so that a change of screen takes neither the words
/// nor the keyboard. Words stay with the people that they were meant for: each addressee has a draft of its own.
struct ChatInput {
    /// The draft for `addressee`.
    std::string text;
    /// While it is `wanted`, the field takes it when next drawn.
    enum class Keyboard : std::uint8_t { elsewhere, wanted, held } keyboard = Keyboard::elsewhere;
    /// Its `audience` and `to`, which mean something only in `game`.
    ChatLine addressee;
    std::uint64_t game = 0;
    /// The other drafts, by game, audience and seat. The one for everyone belongs to no game.
    std::map<std::tuple<std::uint64_t, Audience, SeatId>, std::string> put_aside;
    /// The last addressee that the player turned from in mid-line.
    std::optional<ChatLine> turned_from;

    bool has_keyboard() const { return keyboard != Keyboard::elsewhere; }
    void want_keyboard() { keyboard = Keyboard::wanted; }

    /// Another game begins with everyone as the addressee.
    ChatInput& in_game(std::uint64_t id);
    void address(Audience audience, SeatId to = {});
    /// Empty if there is none, and for the present addressee.
    std::string draft_for(const ChatLine& other) const;
    /// For anyone in that game. There is no chat outside a game, whose id is 0.
    bool has_draft_in(std::uint64_t id) const;
    /// For a player who wrote first and chose the addressee afterwards: moves the draft that they turned from here.
    void bring_draft_along();
    /// Puts a line that was refused back into its addressee's draft.
    void take_back(const ChatLine& line);
    /// Empties the draft. Nothing if it was blank.
    std::optional<ChatLine> take_line();
};

}  // namespace brawl::client
