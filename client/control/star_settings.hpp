#pragma once

#include "client/control/controller.hpp"

// Production and rally settings for any number of the seat's stars. Each function changes one setting at every star,
// and leaves each star's others as they are.
namespace brawl::client {

/// One setting over several stars.
struct SettingRange {
    int low = 0;
    int high = 0;

    bool mixed() const { return low != high; }
    bool operator==(const SettingRange&) const = default;
};

/// Under the draft. `stars` must not be empty.
SettingRange range_of(const GameController& control, const std::vector<StarId>& stars,
                      const std::function<int(const Holding&)>& setting);
std::vector<StarId> shipyards_among(const View& view, std::vector<StarId> stars);

/// Gives defence ships `part` in `whole` of what each shipyard does not turn into gold.
void set_defence_share(GameController& control, const std::vector<StarId>& stars, int part, int whole);
/// Attack and defence keep the proportions that were last chosen for them, even through a time of all gold.
void set_gold_share(GameController& control, const std::vector<StarId>& stars, int percent);
/// Moves this much of each shipyard's output from defence to attack, as far as it goes.
void shift_to_attack(GameController& control, const std::vector<StarId>& stars, int percent);

void set_rally_mode(GameController& control, const std::vector<StarId>& stars, Rally::Mode mode);
void set_ships_kept(GameController& control, const std::vector<StarId>& stars, int keep);
/// Says whether the order was taken.
bool rally_at(GameController& control, const std::vector<StarId>& stars, StarId target);
/// Makes this the empire's rally point, or clears it if it is.
void toggle_empire_rally(GameController& control, StarId star);

}  // namespace brawl::client
