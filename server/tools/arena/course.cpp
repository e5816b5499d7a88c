#include "server/tools/arena/course.hpp"

#include <algorithm>

namespace brawl::sim {
namespace {

std::optional<SeatId> sole_leader(const std::vector<int>& stars) {
    const auto most = std::ranges::max_element(stars);
    return std::ranges::count(stars, *most) == 1 ? std::optional(static_cast<SeatId>(most - stars.begin()))
                                                 : std::nullopt;
}

}  // namespace

void GameCourse::note_orders(const engine::GameState& game, std::span<const Orders> orders) {
    if (!game.rules->discoveries.enabled) return;
    casts.resize(game.rules->discoveries.cards.size());
    for (const SeatId seat : seat_ids(game)) {
        const OdysseyOrders& given = orders[index(seat)].odyssey;
        for (const Cast& cast : given.casts) ++casts[index(cast.card)];
        if (!given.keep) continue;
        for (const CardId card : game[seat].empire.odyssey.offer) offers.push_back({seat, card, card == given.keep});
    }
}

void GameCourse::note_turn(const engine::GameState& game) {
    std::vector<int>& counts = stars.emplace_back();
    for (const engine::Seat& seat : game.seats) counts.push_back(seat.empire.holdings.size());
    if (!game.outcome) return;
    hulls.resize(game.rules->designs.hulls.size());
    for (const engine::Seat& seat : game.seats) {
        peoples.push_back(seat.empire.odyssey.lore.people);
        for (const Design& design : seat.empire.odyssey.designs) hulls[design.blueprint.hull] += design.built ? 1 : 0;
    }
}

std::optional<SeatId> GameCourse::leader_at_half_time() const {
    return sole_leader(stars[(stars.size() - 1) / 2]);
}

double GameCourse::share_after_last_change_of_lead() const {
    std::optional<SeatId> leader;
    std::size_t since = 0;
    for (std::size_t turn = 0; turn < stars.size(); ++turn) {
        if (const auto now = sole_leader(stars[turn]); now != std::exchange(leader, now)) since = turn + 1;
    }
    return static_cast<double>(stars.size() - since) / static_cast<double>(stars.size());
}

}  // namespace brawl::sim
