#pragma once

#include "client/session/match.hpp"
#include "proto/session.pb.h"

// How the server's messages change what the game scene reads.
namespace brawl::client {

void apply_info(MatchState& match, const v1::GameInfo& info, Instant now);
void apply_chat(MatchState& match, const v1::GameInfo& info, const v1::ChatLine& message, Instant now);
void apply_ping(MatchState& match, const v1::GameInfo& info, const v1::MapPing& message, Instant now);

/// Nothing if the line is for one seat and no player sits there.
std::optional<v1::Audience> audience_of(const ChatLine& line, const v1::GameInfo& info);

}  // namespace brawl::client
