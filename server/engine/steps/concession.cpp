#include "shared/game/concession.hpp"

#include "server/engine/steps/steps.hpp"

namespace brawl::engine {
namespace {

SeatSet side_in_the_lead(const GameState& game) {
    return leading_side(game, [](const Seat& seat) { return seat.empire.holdings.size(); });
}

}  // namespace

void note_concessions(GameState& game, std::span<const Orders> orders) {
    for (const SeatId seat : seat_ids(game)) {
        const std::optional<bool> agrees = orders[index(seat)].concede;
        if (agrees == true) game.concession.agreed.add(seat);
        if (agrees == false) game.concession.agreed.remove(seat);
    }
    if (!game.concession.agreed.empty()) game.concession.leaders = side_in_the_lead(game);
}

bool settle_concession(GameState& game) {
    Concession& concession = game.concession;
    if (concession == Concession{}) return false;
    bool offered = false;
    for (const SeatId seat : seat_ids(game)) {
        if (game[seat].out) concession.agreed.remove(seat);
        offered |= concession.agreed.contains(seat) && !concession.leaders.contains(seat);
    }
    // An offer is made to one side, so it does not pass to the next that leads.
    if (!offered || concession.leaders.empty() || concession.leaders != side_in_the_lead(game)) concession = {};
    return !concession.leaders.empty() && yet_to_agree(game).empty();
}

}  // namespace brawl::engine
