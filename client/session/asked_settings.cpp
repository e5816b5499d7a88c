#include "client/session/asked_settings.hpp"

namespace brawl::client {

void show_as_asked(const SettingsChange& change, GameInfo& info) {
    GameSettings& settings = info.settings;
    settings.name = change.name.value_or(settings.name);
    settings.ruleset = change.ruleset.value_or(settings.ruleset);
    settings.stars_per_seat = change.stars_per_seat.value_or(settings.stars_per_seat);
    settings.layout = change.layout.value_or(settings.layout);
    settings.pace = change.pace.value_or(settings.pace);
    settings.allow_spectators = change.allow_spectators.value_or(settings.allow_spectators);
    settings.officers_off = !change.officers.value_or(!settings.officers_off);
    const int seats = change.seats.value_or(info.seat_count());
    if (seats > info.seat_count()) info.seats.resize(std::min(seats, max_seats));
    // Where a player in a seat that goes is moved to is for the server to say.
    while (info.seat_count() > std::max(seats, min_seats) && !info.seats.back().has_player()) info.seats.pop_back();
    for (const SeatChange& asked : change.seat_changes) {
        if (asked.seat < 0 || asked.seat >= info.seat_count()) continue;
        GameSeat& seat = info.seats[asked.seat];
        seat.ai = asked.ai.value_or(seat.ai);
        seat.team = asked.team.value_or(seat.team);
        seat.people = asked.people.value_or(seat.people);
    }
}

}  // namespace brawl::client
