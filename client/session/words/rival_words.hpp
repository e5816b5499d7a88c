#pragma once

#include "client/session/match.hpp"
#include "client/session/words/news.hpp"
#include "shared/game/cast.hpp"

namespace brawl::client {

/// How the rival in this seat plays; nothing if it has a player, or no character.
std::optional<Trait> trait_of(const SeatInfo& seat);

/// The key of the rival with this name: "vex" for "Captain Vex". Empty for a player.
std::string_view character_called(std::string_view name);
/// The key of the face that a challenge's rival of this name wears.
std::string_view villain_face(std::string_view name);
/// The key of a seat's face: in a challenge a villain's, and otherwise `character`.
std::string face_of(const View& view, SeatId seat, std::string_view name, std::string_view character);
/// "Vex" for "Captain Vex". A player's name stays whole.
std::string_view without_rank(std::string_view name);

/// Null unless an AI plays that seat, and there are pacts.
const Attitude* attitude_of(const MatchState& match, SeatId seat);
/// "Cold, −18".
std::string attitude_text(const Attitude& attitude);
/// With its sign.
std::string signed_text(int points);

/// The first contacts that the view of this turn brought.
std::vector<NewsItem> contact_news(const MatchState& match, Turn turn);

/// Offers to concede that have been made, taken back or have lapsed since the turn before.
void add_concession_news(const View& before, const View& view, const SeatNames& names, std::vector<NewsItem>& news);
/// Who leads, who has agreed and who has yet to.
std::string concession_text(const View& view, const SeatNames& names);

}  // namespace brawl::client
