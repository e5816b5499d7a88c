#pragma once

#include "shared/ai/rivals/manner.hpp"
#include "shared/ai/rivals/relations.hpp"
#include "shared/game/frontier/regard.hpp"

// What a bot thinks of another seat. Players are shown it, so it rests only on what is public or passed between the
// two.
namespace brawl::ai {

enum class Cause : std::uint8_t {
    temperament,
    conquests,
    assaults,
    betrayal,
    broken_pacts,
    gifts,
    peace,
    common_enemy,
    near_victory,
    team,
};

struct Reason {
    Cause cause{};
    int points = 0;
    /// The last star, for conquests and assaults.
    StarId star{};
    /// The stars taken, or the turns of peace.
    int count = 0;
    /// The common enemy.
    SeatId enemy{};
};

struct Attitude {
    int score = 0;
    /// The weightiest first.
    std::vector<Reason> reasons;

    Regard regard() const { return regard_of(score); }
};

Attitude attitude_to(SeatId other, const View& view, const Relations& relations, const Temper& temper);

/// With those of its team mates and ally.
int stars_of_side(const View& view, SeatId seat);
/// Whether a seat's side is so near victory that it is everyone's problem. Never in a duel.
bool is_runaway(const View& view, SeatId seat);
/// Such a seat, unless the view's own is one.
std::optional<SeatId> common_threat(const View& view);

}  // namespace brawl::ai
