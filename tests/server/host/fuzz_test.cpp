#include "shared/ai/bot.hpp"
#include "shared/game/embedded.hpp"
#include "shared/wire/frame.hpp"
#include "tests/server/host/bench.hpp"
#include "tests/support/catch.hpp"
#include "tests/visitor/mutation.hpp"

namespace brawl::test {
namespace {

void random_setting(v1::ChangeSettings& settings, Dice& dice, std::uint64_t someone) {
    switch (dice.below(11)) {
        case 0: return settings.set_seats(dice.below(6));
        case 1: return settings.set_turn_seconds(std::array{0, 10, 3600}[dice.below(3)]);
        case 2: return settings.set_paused(dice.succeeds(30));
        case 3: return settings.set_allow_spectators(dice.succeeds(70));
        case 4: return settings.set_host(someone);
        case 5: return settings.set_ruleset("frontier");
        case 6: return settings.set_map_toml(std::string(built_in_maps()[0].text));
        case 7: return settings.set_password(dice.succeeds(30) ? "owl" : "");
        case 8: return settings.set_stars_per_seat(dice.below(4) * 5);
        default:
            v1::SeatChange& seat = *settings.add_seat_changes();
            seat.set_seat(dice.below(5));
            seat.set_team(dice.below(3));
    }
}

Request random_orders(const Guest& guest, Dice& dice) {
    if (!guest.turn || guest.turn->over()) return submit(1, {}, true);
    const View view = guest.view();
    std::string memory;
    Orders orders = view.seat && !view[*view.seat].out ? ai::think({.level = "captain"}, view, 1, memory) : Orders{};
    orders.resign = dice.succeeds(5);
    return submit(view.turn, orders, dice.succeeds(85));
}

/// Likely enough to be accepted that games get far.
Request random_request(const Guest& guest, const Guest& other, Dice& dice) {
    const std::uint64_t game = other.info.id();
    Request request;
    switch (dice.below(30)) {
        case 0: return open_lobby(short_game(4));
        case 1: return dice.succeeds(30) ? watch_ai_game(short_game(4)) : start_alone(short_game(4));
        case 2:
        case 3:
        case 4: return enter(game, "owl");
        case 5: return watch(game);
        case 6: return leave();
        case 7:
        case 8: return change([&](auto& settings) { random_setting(settings, dice, other.id); });
        case 9:
        case 10: return mark_ready();
        case 11: return start();
        case 12: return say("hello", static_cast<v1::Audience::Kind>(dice.below(3)), other.id);
        case 13: return take_seat(dice.below(5));
        case 14: return grant(other.id, dice.below(5));
        case 15: return remove_player(other.id);
        case 16: return history(dice.below(4));
        case 17: return replay_from(0);
        case 18: return list_games(true);
        case 19: request.mutable_rematch(); return request;
        case 20: request.mutable_delete_game()->set_game(game); return request;
        case 21: request.mutable_map_ping()->set_x(5); return request;
        case 22: request.mutable_manage()->set_remove(other.id); return request;
        case 23: {
            auto& hand = *request.mutable_manage()->mutable_hand_seat();
            hand.set_game(guest.info.id());
            hand.set_seat(dice.below(5));
            hand.set_player(other.id);
            return request;
        }
        case 24: request.mutable_watch_to_end()->set_finish(dice.succeeds(30)); return request;
        case 25: request.mutable_go_back()->set_turn(dice.below(4)); return request;
        default: return random_orders(guest, dice);
    }
}

/// No one holds two seats, and no one is shown more than their place allows.
void check_what_is_shown(const Guest& guest) {
    std::set<std::uint64_t> players;
    for (const auto& seat : guest.info.seats()) REQUIRE((seat.player() == 0 || players.insert(seat.player()).second));
    if (!guest.turn || guest.left) return;
    const View view = guest.view();
    if (view.seat) {
        REQUIRE(guest.seat(static_cast<int>(*view.seat)).player() == guest.id);
    } else if (!guest.turn->over() && !guest.info.settings().ai_only()) {
        const bool none_left = std::ranges::all_of(
            guest.info.seats(), [](const v1::SeatInfo& seat) { return seat.player() == 0 || seat.out(); });
        REQUIRE((view.stars.empty() || (none_left && guest.info.seats_closed() && guest.info.has_your_seat())));
    }
}

TEST_CASE("Fuzz: whatever clients send, each request is answered once, nothing leaks and every game still loads") {
    Dice dice(GENERATE(1, 2, 3));
    Bench bench({.random = [&] { return dice.next(); }});
    std::array<Guest*, 5> guests{};
    const auto guest_at = [&](int place) -> Guest& {
        if (guests[place] == nullptr || guests[place]->hung_up) {
            guests[place] = &bench.connect();
            guests[place]->greet("Same name", std::to_string(place), Bench::secret,
                                 place == 0 ? Bench::manager_key : "");
        }
        return *guests[place];
    };
    int accepted = 0;
    for (int step = 0; step < 2500; ++step) {
        Guest& guest = guest_at(dice.below(guests.size()));
        const Request request = random_request(guest, guest_at(dice.below(guests.size())), dice);
        if (dice.succeeds(25)) {
            guest.transmit("size" + mutated(request.SerializeAsString(), dice));
            bench.heavy_queue_busy = false;
            bench.work();
            guest.answers.clear();
        } else {
            const std::uint32_t number = guest.send(request);
            // Some answers need the heavy queue, and so does every answer that waits behind one.
            if (!guest.answers.contains(number)) bench.heavy_queue_busy = false;
            guest.until([&] { return guest.answers.contains(number); });
            accepted += guest.answers.extract(number).mapped().has_refusal() ? 0 : 1;
        }
        if (!guest.hung_up) check_what_is_shown(guest);
        bench.pass(std::chrono::milliseconds(dice.succeeds(3) ? 70'000 : 50));
        if (dice.succeeds(1) && !guest.hung_up) guest.vanish();
        if (dice.below(300) == 0) bench.crash();
        if (dice.succeeds(40)) bench.heavy_queue_busy = true;
    }
    CHECK(accepted > 500);
    CHECK(bench.logged("over after") > 0);
    CHECK(bench.logged("failed") + bench.logged("damaged") + bench.logged("passes") == 0);
}

TEST_CASE("Fuzz: a damaged Hello lets no one in without the secret") {
    Dice dice(4);
    Bench bench;
    const std::string sound = hello("Ann", "Ann", Bench::secret).SerializeAsString();
    for (int round = 0; round < 3000; ++round) {
        Guest& guest = bench.connect();
        const std::string bytes = mutated(sound, dice);
        guest.transmit("size" + bytes);
        REQUIRE((guest.id == 0 ? guest.hung_up && !guest.goodbye->reason().empty() : bytes.contains(Bench::secret)));
    }
}

}  // namespace
}  // namespace brawl::test
