#include "client/session/review/standings.hpp"

#include <algorithm>
#include <tuple>

namespace brawl::client {

std::vector<Standing> standings_of(const View& last, const Chronicle* chronicle, const GameInfo& info) {
    std::vector<Standing> standings;
    for (const SeatId seat : first_seats(last.seats.size())) {
        const GameSeat told = index(seat) < info.seats.size() ? info.seats[index(seat)] : GameSeat{};
        standings.push_back(
            {.seat = seat,
             .won = last.outcome && last.outcome->winners.contains(seat),
             .stars = last[seat].stars,
             .strength = last[seat].strength.value_or(Strength{told.production, told.ships}),
             .out = last[seat].out,
             .out_in_turn = chronicle != nullptr ? chronicle->seats[index(seat)].out_in_turn : told.out_in_turn});
        if (!info.seats.empty()) standings.back().character = told.character;
    }
    const auto merit = [](const Standing& seat) {
        return std::tuple{seat.won, !seat.out, seat.stars, seat.strength.production, seat.out_in_turn};
    };
    std::ranges::stable_sort(standings, std::greater{}, merit);
    for (std::size_t row = 0; row < standings.size(); ++row) {
        const bool level = row > 0 && merit(standings[row]) == merit(standings[row - 1]);
        standings[row].place = level ? standings[row - 1].place : static_cast<int>(row) + 1;
    }
    return standings;
}

}  // namespace brawl::client
