#pragma once

#include <functional>
#include <string>
#include <vector>

#include "shared/game/view.hpp"

// What calls for a player's attention, so that no turn is spent looking for it.
namespace brawl {

/// The chance that counts as a safe bet: "enough" ships reach it.
inline constexpr double enough_chance = 0.9;

/// "Play on" stops after this many turns even if nothing has happened.
inline constexpr int most_quiet_turns = 12;

/// Whether an attack has become so much less likely to win that the player should hear of it.
constexpr bool has_collapsed(double chance_before, double chance_now) {
    return chance_before - chance_now >= 0.25;
}

/// Whether the fleet is bound for a star of the view's seat, to attack it.
bool is_threat(const View& view, const FleetView& fleet);

/// Ships that have no order and will not rally.
struct IdleStack {
    StarId star{};
    Ships ships;
};

/// Largest first. The ships that a star is told to keep are not idle.
std::vector<IdleStack> idle_stacks(const View& view, const Orders& orders);

/// The levels that have bought no step of research yet, after the draft's.
int research_to_choose(const View& view, const Orders& orders);

/// The attacker's chance to win.
using WinChance = std::function<double(const Force& attacker, const Force& defender)>;

/// Why "play on" should stop at `now`, as a line for the player, or nothing after a quiet turn. `before` is the same
/// seat's view a turn earlier, and `given` its orders in that turn. The odds of a few battles may be needed: without
/// `win_chance` they are worked out on the spot, in some milliseconds each for large fleets.
std::optional<std::string> needs_player(const View& before, const Orders& given, const View& now,
                                        const WinChance& win_chance = {});

}  // namespace brawl
