#pragma once

#include "client/session/planning/planner.hpp"
#include "client/session/planning/recent_turns.hpp"

namespace brawl::client {

/// A line of the event list about something that waits for the player in this turn.
struct CallToAct {
    /// Where it is dealt with, if not on the map.
    enum class Place : std::uint8_t { map, research, rivals, cards };

    NewsItem item;
    Place place = Place::map;
};

/// Rivals near victory, attacks on the seat's stars, its own attacks whose chance has collapsed in flight, research and
/// cards to choose, and offers.
std::vector<CallToAct> calls_to_act(const Planner& planner, const RecentTurns& recent, const SeatNames& names,
                                    OddsCache& odds_cache);

/// "holds 80%" with that verb, unless an earlier attack will probably have taken the star.
std::string fate_text(const Planner& planner, const Threat& threat, OddsCache& odds_cache,
                      std::string_view verb = "holds");

/// For a battle that the seat began in turn `fought`: its chance at launch and what changed. Empty if nothing did.
std::string since_launch_text(const RecentTurns& recent, const BattleReport& report, Turn fought,
                              OddsCache& odds_cache);

}  // namespace brawl::client
