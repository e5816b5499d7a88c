// What comes over the network, and what only a whole host reads.
#include "server/engine/turn.hpp"
#include "server/engine/views.hpp"
#include "shared/game/order_check.hpp"
#include "shared/lan/announcement.hpp"
#include "shared/wire/chronicle_codec.hpp"
#include "shared/wire/frame.hpp"
#include "shared/wire/game_codec.hpp"
#include "shared/wire/pacer.hpp"
#include "shared/wire/parsing.hpp"
#include "shared/wire/schedule.hpp"
#include "shared/wire/unpacker.hpp"
#include "tests/fuzz/targets/sample_game.hpp"
#include "tests/fuzz/targets/targets.hpp"
#include "tests/server/host/bench.hpp"

namespace brawl::fuzz {
namespace {

/// Two players take turns to send the frames to a real host, which is then restarted.
bool try_requests(std::string_view bytes) {
    test::Bench bench;
    const std::array guests{&bench.connect(), &bench.connect()};
    std::size_t sent = 0;
    for_each_frame(bytes, [&](std::string_view body) {
        guests[sent++ % 2]->transmit("size" + std::string(body));
        bench.pass(std::chrono::milliseconds(100));
        return sent < 40;
    });
    const bool accepted = guests[1]->id != 0;
    bench.crash();
    for (const std::string& line : bench.lines_logged) expect(!line.contains("damaged: "), line.c_str());
    return accepted;
}

Seeds request_seeds() {
    using namespace test;
    const auto small = [](v1::ChangeSettings& settings) {
        short_game(2)(settings);
        settings.set_seats(2);
        settings.set_stars_per_seat(5);
    };
    const auto timed = [](v1::ChangeSettings& settings) { settings.set_turn_seconds(3600); };
    const std::vector<std::vector<Request>> talks{
        {open_lobby(small), enter(1), change(timed), mark_ready(), start(), submit(1, {}, true), submit(1, {}, true),
         say("hello"), submit(2, {}, true), submit(2, {}, true), history(1), replay_from(0)},
        {start_alone(small), enter(1), grant(2, 1), list_games(true), remove_player(2), watch(1), leave()},
        {open_lobby(small), enter(1), take_seat(1), leave()}};
    Seeds seeds;
    for (const std::vector<Request>& talk : talks) {
        std::string& bytes = seeds.emplace_back();
        for (const char* name : {"Ann", "Bob"}) bytes += wire::frame_of(hello(name, name, Bench::secret));
        for (const Request& request : talk) bytes += wire::frame_of(request);
    }
    return seeds;
}

/// A host with a game of two in its first turn.
void start_game(test::Bench& bench) {
    test::start_together({&bench.join("Ann"), &bench.join("Bob")}, [](v1::ChangeSettings& settings) {
        settings.set_seats(3);
        settings.set_stars_per_seat(5);
        settings.set_turn_seconds(60);
    });
}

/// The host finds these bytes as the game's record when it starts again.
bool try_saved_game(std::string_view bytes) {
    test::Bench bench;
    start_game(bench);
    bench.database().write({.games = {{1, {.record = std::string(bytes)}}}});
    bench.crash();
    test::Guest& ann = bench.join("Ann");
    const bool entered = ann.refusal_of(test::enter(1)).empty();
    for (const test::Request& request :
         {test::list_games(), test::submit(1, {}, true), test::start(), test::history(1)}) {
        ann.ask(request);
    }
    bench.pass(std::chrono::seconds(61));
    return entered;
}

Seeds saved_game_seeds() {
    test::Bench bench;
    start_game(bench);
    return {bench.database().game(1).value()};
}

bool try_orders(std::string_view bytes) {
    v1::Orders message;
    if (!wire::parse_message(bytes, message)) return false;
    const auto orders = wire::decode(message);
    static const View view = view_for(sample_game().midway(), SeatId{0});
    if (!orders || !check_orders(view, *orders)) return false;
    engine::GameState game = sample_game().midway();
    std::vector<Orders> all(game.seats.size());
    all.front() = *orders;
    resolve_turn(game, all);
    return true;
}

Seeds order_seeds() {
    Seeds seeds;
    for (const std::vector<Orders>& turn : sample_game().orders) {
        v1::Orders message;
        if (!turn.empty()) wire::encode(turn.front(), message);
        seeds.push_back(message.SerializeAsString());
    }
    return seeds;
}

bool try_server_messages(std::string_view bytes) {
    wire::Unpacker unpacker;
    return for_each_frame(bytes, [&](std::string_view body) {
        const auto message = unpacker.take(body);
        if (!message || *message == nullptr) return message.has_value();
        const engine::GameState& game = sample_game().midway();
        if ((*message)->has_chronicle()) return wire::decode((*message)->chronicle(), game.seats.size()).has_value();
        if (!(*message)->has_turn_view()) return true;
        const auto view = wire::decode((*message)->turn_view().view(), game.rules);
        const auto draft = wire::decode((*message)->turn_view().draft());
        if (view && draft && view->seat) std::ignore = check_orders(*view, *draft);
        return view && draft;
    });
}

Seeds server_message_seeds() {
    Seeds seeds(1);
    wire::Pacer pacer([&](std::string_view frame) { seeds.front() += frame; });
    ChronicleWriter chronicle;
    v1::ServerMessage message;
    for (const engine::GameState& game : sample_game().states) {
        chronicle.add(full_view(game));
        if (game.turn % 4 != 1) continue;
        wire::encode(view_for(game, SeatId{0}), *message.mutable_turn_view()->mutable_view());
        if (!game.outcome)
            wire::encode(sample_game().orders[game.turn].front(), *message.mutable_turn_view()->mutable_draft());
        pacer.write(seeds.emplace_back(wire::frame_of(message)), {});
    }
    message.mutable_history_page()->set_from_turn(1);
    pacer.write(wire::frame_of(message), {});
    wire::encode(chronicle.chronicle(), *message.mutable_chronicle());
    seeds.push_back(wire::frame_of(message));
    return seeds;
}

bool try_announcement(std::string_view bytes) {
    return lan::parse_announcement(bytes).has_value();
}

Seeds announcement_seeds() {
    return {lan::to_datagram({.listing = {"Ann", "Friday", 2, 4}, .port = 7716, .fingerprint = std::string(64, 'a')})};
}

bool try_schedule(std::string_view bytes) {
    v1::GameSettings settings;
    if (!wire::parse_message(bytes, *settings.mutable_schedule())) return false;
    const auto checked = wire::checked_schedule(settings.schedule());
    if (!checked) return false;
    *settings.mutable_schedule() = *checked;
    settings.set_turn_seconds(86'400);
    const wire::Date now = wire::date_of(1'800'000'000);
    expect(wire::deadline_of_new_turn(settings, now) > now, "a turn ends before it begins");
    wire::deadline_after_break(settings, now, std::chrono::hours(1), now - std::chrono::hours(5));
    return true;
}

Seeds schedule_seeds() {
    v1::Schedule schedule;
    schedule.mutable_zone()->set_minutes_east(60);
    v1::TimeZone::Change& change = *schedule.mutable_zone()->add_changes();
    change.set_at(1'800'040'000);
    change.set_minutes_east(120);
    schedule.set_daily_at(20 * 60);
    schedule.mutable_quiet()->set_from(23 * 60);
    schedule.mutable_quiet()->set_until(7 * 60);
    return {schedule.SerializeAsString()};
}

}  // namespace

std::vector<Target> message_targets() {
    return {{"requests", try_requests, request_seeds},
            {"saved_game", try_saved_game, saved_game_seeds},
            {"orders", try_orders, order_seeds},
            {"server_messages", try_server_messages, server_message_seeds},
            {"announcement", try_announcement, announcement_seeds},
            {"schedule", try_schedule, schedule_seeds}};
}

}  // namespace brawl::fuzz
