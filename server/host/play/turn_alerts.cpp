#include "server/host/play/turn_alerts.hpp"

#include "server/host/play/turn_clock.hpp"

namespace brawl::host {
namespace {

using Kind = alerts::Alert::Kind;

constexpr Time longest_reminder_lead = std::chrono::hours(3);
constexpr Time shortest_useful_lead = std::chrono::minutes(30);
constexpr Time time_before_bed = std::chrono::hours(1);
/// A host tries several settings in a row, and only the last is news.
constexpr Time time_to_settle = std::chrono::minutes(2);
constexpr Time retry_when_chatty = std::chrono::minutes(10);

alerts::Alert alert_about(const Game& game, Kind kind, const std::vector<SeatId>& seats) {
    alerts::Alert alert{
        .kind = kind, .game = game.id(), .game_name = game.settings().name(), .turn = game.saved().turn()};
    for (const SeatId seat : seats) {
        alert.people.push_back({.name = game.seat(seat).name(), .discord_id = game.record(seat).discord_id()});
    }
    if (deadline_of(game)) alert.time_left = std::chrono::round<std::chrono::seconds>(*time_left(game));
    return alert;
}

/// Nothing outside quiet hours.
std::optional<Time> end_of_quiet(const Game& game) {
    const wire::Date today = game.clock().date();
    const wire::Date morning = wire::after_quiet_hours(game.settings().schedule(), today);
    return morning > today ? std::optional(game.clock().time_at(morning)) : std::nullopt;
}

/// Some hours before the deadline, or before bed if the morning would be too late.
Time reminder_time(const Game& game, Time deadline) {
    const Time usual = deadline - std::min(period_of(game) / 4, longest_reminder_lead);
    const wire::Date date = game.clock().date() + std::chrono::round<std::chrono::seconds>(usual - game.clock().now());
    const auto quiet = wire::next_quiet_hours(game.settings().schedule(), date);
    if (!quiet || quiet->from > date || game.clock().time_at(quiet->until) + shortest_useful_lead <= deadline) {
        return usual;
    }
    return game.clock().time_at(quiet->from) - time_before_bed;
}

std::optional<Time> tell_of_turn(Game& game, std::vector<alerts::Alert>& raised) {
    const std::vector<SeatId> awaited = awaited_seats(game.saved());
    if (awaited.empty()) return std::nullopt;
    const Time now = game.clock().now();
    const std::uint32_t turn = game.saved().turn();
    const bool is_new = game.saved().alerts().announced_turn() != turn;
    const auto deadline = deadline_of(game);
    const auto reminder = deadline && game.saved().alerts().reminded_turn() != turn
                              ? std::optional(reminder_time(game, *deadline))
                              : std::nullopt;
    const bool remind = reminder && *reminder <= now;
    const v1::SavedAlerts& told = game.saved().alerts();
    const auto next = earlier(reminder, told.has_repeat_at() ? std::optional(Time(told.repeat_at())) : std::nullopt);
    if (!is_new && (!next || *next > now)) return next;
    // A turn whose deadline has come is resolving, and no one can act on the news.
    if (deadline && *deadline <= now) return std::nullopt;

    // Friends who happen to be online together may play many turns, and need no post for each.
    const auto is_here = [&](SeatId seat) { return game.client_of(game.seat(seat).player()) != nullptr; };
    if (std::ranges::all_of(awaited, is_here) && !game.posts.spend(1, now)) return now + retry_when_chatty;
    raised.push_back(alert_about(game, is_new ? Kind::new_turn : Kind::near_deadline, awaited));
    game.edit().mutable_alerts()->set_announced_turn(turn);
    game.edit().mutable_alerts()->clear_repeat_at();
    if (remind) game.edit().mutable_alerts()->set_reminded_turn(turn);
    return remind ? std::nullopt : reminder;
}

std::optional<Time> tell_of_seat_requests(Game& game, std::vector<alerts::Alert>& raised) {
    const auto host = game.seat_of(game.saved().host());
    for (int number = 0; host && number < game.saved().guests_size(); ++number) {
        const v1::SavedGuest& guest = game.saved().guests(number);
        if (!guest.has_request() || guest.request().alerted()) continue;
        if (!game.posts.spend(1, game.clock().now())) return game.clock().now() + retry_when_chatty;
        raised.push_back(alert_about(game, Kind::seat_request, {*host}));
        raised.back().asker = guest.name();
        game.edit().mutable_guests(number)->mutable_request()->set_alerted(true);
    }
    return std::nullopt;
}

void tell_of_end(Game& game, std::vector<alerts::Alert>& raised) {
    // A game that ended before the webhook was set is no news when someone opens it.
    const bool recent = game.clock().date() - wire::date_of(game.saved().changed_at()) < std::chrono::minutes(1);
    if (!recent || game.saved().alerts().ended()) return;
    std::vector<SeatId> winners;
    for (const SeatId seat : game.seat_ids()) {
        if (std::ranges::count(game.saved().winners(), game.seat(seat).name()) > 0) winners.push_back(seat);
    }
    raised.push_back(alert_about(game, Kind::game_over, winners));
    --raised.back().turn;
    // A finished game leaves memory and cannot wait for the morning, so it is posted without waking anyone.
    if (end_of_quiet(game)) {
        for (alerts::Person& person : raised.back().people) person.discord_id = 0;
    }
    game.edit().mutable_alerts()->set_ended(true);
}

}  // namespace

std::optional<Time> raise_alerts(Game& game, std::vector<alerts::Alert>& raised) {
    if (!game.is_over_days() || game.in_lobby()) return std::nullopt;
    if (game.is_over()) {
        tell_of_end(game, raised);
        return std::nullopt;
    }
    if (const auto morning = end_of_quiet(game)) return morning;
    const auto next_of_turn = tell_of_turn(game, raised);
    return earlier(next_of_turn, tell_of_seat_requests(game, raised));
}

void repeat_turn_alert(Game& game) {
    if (!game.is_over_days() || !game.saved().has_alerts()) return;
    game.edit().mutable_alerts()->set_repeat_at((game.clock().now() + time_to_settle).count());
}

}  // namespace brawl::host
