#include "client/session/defeat.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace brawl::client {

std::optional<Defeat> defeat_in(const GameInfo& info) {
    if (!info.your_seat || !info.own()->out || info.phase == GamePhase::over) return std::nullopt;
    const GameSeat& own = *info.own();
    std::vector<std::string> people;
    int ahead = 0;
    bool team_fights_on = false;
    for (const GameSeat& seat : info.seats) {
        if (!seat.out && seat.has_player()) people.push_back(seat.name);
        if (!seat.out || seat.out_in_turn > own.out_in_turn) ++ahead;
        team_fights_on = team_fights_on || (!seat.out && own.team != 0 && seat.team == own.team);
    }
    Defeat defeat{.story = "Your empire has fallen.", .only_ai_is_left = people.empty()};
    if (own.out_in_turn > 0) defeat.story = fmt::format("Your empire fell in turn {}.", own.out_in_turn);
    defeat.story += team_fights_on ? " Your team fights on."
                                   : fmt::format(" You take place {} of {}.", ahead + 1, info.seat_count());
    defeat.outlook = people.empty()
                         ? "Only AI plays on. Once you finish the game or lift the fog, no one can join it any more."
                         : fmt::format("The fog stays while people play on: {}.", fmt::join(people, ", "));
    return defeat;
}

}  // namespace brawl::client
