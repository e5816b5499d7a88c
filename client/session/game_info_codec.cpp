#include "client/session/game_info_codec.hpp"

#include <utility>

#include "shared/game/text.hpp"
#include "shared/wire/limits.hpp"
#include "shared/wire/schedule.hpp"

namespace brawl::client {
namespace {

/// Beyond any true count or turn, and small enough to do sums with.
int bounded(std::int64_t number) {
    return static_cast<int>(std::clamp<std::int64_t>(number, 0, 1'000'000'000));
}

Date date_in(std::int64_t seconds) {
    return wire::date_of(std::clamp<std::int64_t>(seconds, 0, 30'000'000'000));
}

std::optional<Date> date_if_set(std::int64_t seconds) {
    return seconds > 0 ? std::optional{date_in(seconds)} : std::nullopt;
}

GamePhase phase_of(v1::GameState state) {
    switch (state) {
        case v1::GAME_STATE_LOBBY: return GamePhase::lobby;
        case v1::GAME_STATE_PAUSED: return GamePhase::paused;
        case v1::GAME_STATE_OVER: return GamePhase::over;
        default: return GamePhase::playing;
    }
}

std::vector<std::string> names_in(const google::protobuf::RepeatedPtrField<std::string>& names) {
    std::vector<std::string> safe;
    safe.reserve(names.size());
    for (const std::string& name : names) safe.push_back(printable(name));
    return safe;
}

GameSummary summary_in(const v1::GameSummary& game) {
    return {.id = game.id(),
            .name = printable(game.name(), wire::max_game_name),
            .phase = phase_of(game.state()),
            .turn = bounded(game.turn()),
            .ruleset = printable(game.ruleset()),
            .seats = bounded(game.seats()),
            .players = names_in(game.players()),
            .turn_seconds = game.turn_seconds(),
            .has_password = game.has_password(),
            .allow_spectators = game.allow_spectators(),
            .ai_only = game.ai_only(),
            .yours = game.yours(),
            .your_turn = game.your_turn(),
            .changed_at = date_in(game.changed_at()),
            .damaged = game.damaged(),
            .over_days = game.over_days(),
            .deadline = date_if_set(game.deadline()),
            .waiting_for = names_in(game.waiting_for()),
            .winners = names_in(game.winners()),
            .seat_requests = bounded(game.seat_requests()),
            .asked_for_seat = game.asked_for_seat(),
            .watched = game.watched(),
            .challenge = printable(game.challenge())};
}

GameSettings settings_in(const v1::GameSettings& settings, Date now) {
    return {.name = printable(settings.name(), wire::max_game_name),
            .ruleset = printable(settings.ruleset()),
            .custom_ruleset = settings.custom_ruleset(),
            .stars_per_seat = std::min(bounded(settings.stars_per_seat()), max_stars),
            .layout = printable(settings.layout()),
            .map_name = printable(settings.map_name()),
            .pace = pace_of(settings, now),
            .pace_ms = settings.pace_ms(),
            .has_password = settings.has_password(),
            .allow_spectators = settings.allow_spectators(),
            .officers_off = settings.officers_off(),
            .ai_only = settings.ai_only(),
            .challenge = printable(settings.challenge())};
}

GameSeat seat_in(const v1::SeatInfo& seat) {
    return {.player = seat.player(),
            .name = printable(seat.name()),
            .ai = printable(seat.ai()),
            .team = bounded(seat.team()),
            .ready = seat.ready(),
            .connected = seat.connected(),
            .stand_in = seat.stand_in(),
            .out = seat.out(),
            .people = printable(seat.people()),
            .character = printable(seat.character()),
            .away_until = date_if_set(seat.away_until()),
            .out_in_turn = bounded(seat.out_in_turn()),
            .production = seat.production(),
            .ships = seat.ships()};
}

/// Empty unless all of it fits the seats.
Score score_in(const v1::Score& message, const std::vector<GameSeat>& seats) {
    if (message.entries_size() > std::ssize(seats)) return {};
    Score score{.games = bounded(message.games()), .won_by_none = bounded(message.won_by_none())};
    for (const v1::Score::Entry& entry : message.entries()) {
        const auto seat = std::ranges::find(seats, entry.player(), &GameSeat::player);
        if (seat == seats.end() || entry.wins_over_size() != message.entries_size()) return {};
        score.entries.push_back({.seat = static_cast<SeatId>(seat - seats.begin()),
                                 .games = bounded(entry.games()),
                                 .wins = bounded(entry.wins()),
                                 .streak = bounded(entry.streak())});
        for (const std::uint32_t wins : entry.wins_over()) score.entries.back().wins_over.push_back(bounded(wins));
    }
    return score;
}

}  // namespace

GameList decode(const v1::GameList& message) {
    GameList list;
    list.reserve(message.games_size());
    for (const v1::GameSummary& game : message.games()) list.push_back(summary_in(game));
    return list;
}

GameInfo decode(const v1::GameInfo& message, Date now) {
    const int seats = std::min(message.seats_size(), max_seats);
    const auto seat_if = [&](bool set, std::uint32_t seat) {
        return set && std::cmp_less(seat, seats) ? std::optional{static_cast<SeatId>(seat)} : std::nullopt;
    };
    GameInfo info{.id = message.id(),
                  .phase = phase_of(message.state()),
                  .turn = bounded(message.turn()),
                  .settings = settings_in(message.settings(), now),
                  .host = message.host(),
                  .your_seat = seat_if(message.has_your_seat(), message.your_seat()),
                  .dice_commitment = printable(message.dice_commitment()),
                  .dice_key = printable(message.dice_key()),
                  .rematch = message.rematch(),
                  .seats_closed = message.seats_closed(),
                  .finishing = message.finishing(),
                  .practice = message.practice(),
                  .can_go_back = message.can_go_back()};
    for (int seat = 0; seat < seats; ++seat) info.seats.push_back(seat_in(message.seats(seat)));
    info.score = score_in(message.score(), info.seats);
    for (const v1::Guest& guest : message.guests()) {
        info.guests.push_back({.player = guest.player(),
                               .name = printable(guest.name()),
                               .wants_seat = guest.wants_seat(),
                               .wanted_seat = seat_if(guest.has_wanted_seat(), guest.wanted_seat()),
                               .absent = guest.absent(),
                               .invited_by = seat_if(guest.has_invited_by(), guest.invited_by()),
                               .shares_view = guest.shares_view()});
    }
    return info;
}

Absence decode(const v1::Absence& message) {
    Absence absence{.last_seen_turn = bounded(message.last_seen_turn())};
    for (const std::uint32_t turn : message.stand_in_turns()) absence.stand_in_turns.push_back(bounded(turn));
    return absence;
}

Managed decode(const v1::Managed& message) {
    Managed answer{.summary = printable(message.summary(), 300)};
    for (const v1::Managed::Player& player : message.players()) {
        answer.players.push_back({player.id(), printable(player.name()), player.connected(), player.banned()});
    }
    return answer;
}

Pace pace_of(const v1::GameSettings& settings, Date now) {
    Pace pace{.over_days = settings.over_days(), .turn_seconds = settings.turn_seconds()};
    const auto schedule = wire::checked_schedule(settings.schedule());
    if (!pace.over_days || !schedule) return pace;
    if (schedule->has_daily_at()) {
        pace.turn_seconds = 0;
        pace.daily_at = local_time_of_day(
            wire::next_time_of_day(schedule->zone(), std::chrono::minutes{schedule->daily_at()}, now));
    }
    if (const auto quiet = wire::next_quiet_hours(*schedule, now)) {
        pace.quiet = Pace::QuietHours{local_time_of_day(quiet->from), local_time_of_day(quiet->until)};
    }
    return pace;
}

void write_pace(const Pace& pace, Date now, v1::ChangeSettings& message) {
    message.set_over_days(pace.over_days);
    if (!pace.daily_at) message.set_turn_seconds(pace.turn_seconds);
    if (!pace.over_days) return;
    v1::Schedule& schedule = *message.mutable_schedule();
    *schedule.mutable_zone() = wire::local_time_zone(now);
    if (pace.daily_at) schedule.set_daily_at(pace.daily_at->count());
    if (!pace.quiet) return;
    schedule.mutable_quiet()->set_from(pace.quiet->from.count());
    schedule.mutable_quiet()->set_until(pace.quiet->until.count());
}

}  // namespace brawl::client
