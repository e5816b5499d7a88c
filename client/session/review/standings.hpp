#pragma once

#include "client/session/game_info.hpp"
#include "shared/game/chronicle.hpp"

namespace brawl::client {

struct Standing {
    SeatId seat{};
    /// Seats that are level share a place.
    int place = 0;
    bool won = false;
    int stars = 0;
    Strength strength;
    bool out = false;
    /// 0 where it is not known.
    Turn out_in_turn = 0;
    /// The key of the rival who played it, or empty. Nothing in a replay, which holds only names.
    std::optional<std::string> character;
};

/// Winners first, then by stars and production, then those who went out, the latest first.
/// `info` tells what a seat's last view hides. The chronicle, once there is one, knows when each seat went out.
std::vector<Standing> standings_of(const View& last, const Chronicle* chronicle, const GameInfo& info = {});

}  // namespace brawl::client
