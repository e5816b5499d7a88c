#pragma once

#include "client/session/game_info.hpp"
#include "client/session/match.hpp"
#include "proto/session.pb.h"

// How the server's messages change what the game scene reads.
namespace brawl::client {

void add_chat_line(MatchState& match, ChatLine line);
void apply_info(MatchState& match, const GameInfo& info);
void apply_clock(MatchState& match, const v1::GameInfo& message, Instant now);
void apply_chat(MatchState& match, const GameInfo& info, const v1::ChatLine& message, Instant now);
/// After the view that came with them.
void apply_rivals(MatchState& match, const v1::TurnView& message);
void apply_ping(MatchState& match, const GameInfo& info, const v1::MapPing& message, Instant now);

/// Nothing if the line is for one seat and no player sits there.
std::optional<v1::Audience> audience_of(const ChatLine& line, const GameInfo& info);

}  // namespace brawl::client
