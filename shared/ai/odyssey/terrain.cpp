#include "shared/ai/odyssey/terrain.hpp"

#include "shared/game/odyssey/exploration.hpp"
#include "shared/game/odyssey/perks.hpp"
#include "shared/game/odyssey/spells.hpp"

namespace brawl::ai {
namespace {

/// A rival is taken to build the latest design that it has shown of each class.
Patterns patterns_of(const View& view, SeatId seat) {
    if (seat == view.seat) return view.empire.odyssey.patterns;
    Patterns patterns{Pattern::stock, Pattern::stock};
    const auto& designs = view[seat].designs;
    for (std::size_t number = 0; number < designs.size(); ++number) {
        if (designs[number]) patterns[index(designs[number]->type.ship_class)] = pattern_of(number);
    }
    return patterns;
}

}  // namespace

void imagine_terrain(const View& view, Setting& setting, Board& board) {
    const Ruleset& rules = *view.rules;
    if (!has_odyssey_systems(rules)) return;
    const int most_stars = std::ranges::max(view.seats, {}, &SeatView::stars).stars;
    std::vector<Perks> perks;
    setting.own_catalogues.reserve(view.seats.size() + 1);
    for (const SeatId seat : first_seats(view.seats.size())) {
        const Perks& own = perks.emplace_back(rules, view[seat].lore);
        Power& power = board.powers[index(seat)];
        power.industry = static_cast<float>(output_percent(own, most_stars - view[seat].stars)) / 100;
        power.mine_ships = static_cast<float>(own[Effect::mine_ships]) / 100;
        setting.own_catalogues.emplace_back(roster_of(view, seat), patterns_of(view, seat));
    }
    board.powers[neutral].arms.own = setting.own_catalogues.emplace_back(neutral_roster(rules)).roster().own();

    setting.terrain.reserve(view.stars.size());
    for (const StarView& star : view.stars) {
        Setting::Terrain& terrain =
            setting.terrain.emplace_back(guard_of(rules, star.body), star.body.job != Job::well);
        if (star.owner) {
            const Force& arms = board.powers[index(*star.owner)].arms;
            Force force = arms;
            add_defence_perks(perks[index(*star.owner)], star.body, star.ward, view.turn, force);
            terrain.attack_bonus = force.attack_chance - arms.attack_chance;
            terrain.defence_bonus = force.defence_chance - arms.defence_chance;
        }
        if (star.owner != view.seat) terrain.defence_bonus -= laid_bare(view.empire, star.id, view.turn);
    }
}

}  // namespace brawl::ai
