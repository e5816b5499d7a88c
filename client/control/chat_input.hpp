#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/session/match.hpp"

namespace brawl::client {

/// One game's chat lines being written. It outlives the lobby, so that a change of screen takes neither the words
/// nor the keyboard. Words stay with the people that they were meant for: each addressee has a draft of its own.
struct ChatInput {
    /// The draft for `addressee`.
    std::string text;
    /// While it is `wanted`, the field takes it when next drawn.
    enum class Keyboard : std::uint8_t { elsewhere, wanted, held } keyboard = Keyboard::elsewhere;
    /// Only its `audience` and `to` count.
    ChatLine addressee;
    /// The other drafts.
    std::map<std::pair<Audience, SeatId>, std::string> put_aside;
    /// The last addressee that the player turned from in mid-line.
    std::optional<ChatLine> turned_from;

    bool has_keyboard() const { return keyboard != Keyboard::elsewhere; }
    void want_keyboard() { keyboard = Keyboard::wanted; }

    /// Goes on with what `drafts` gave, or with nothing.
    static ChatInput resumed(const std::vector<ChatLine>& drafts);
    /// All that are begun. If there are any, the present addressee's is first, and may be empty.
    std::vector<ChatLine> drafts() const;
    void address(Audience audience, SeatId to = {});
    /// Empty if there is none, and for the present addressee.
    std::string draft_for(const ChatLine& other) const;
    /// For a player who wrote first and chose the addressee afterwards: moves the draft that they turned from here.
    void bring_draft_along();
    /// Puts a line that was refused back into its addressee's draft.
    void take_back(const ChatLine& line);
    /// Empties the draft. Nothing if it was blank.
    std::optional<ChatLine> take_line();
};

}  // namespace brawl::client
