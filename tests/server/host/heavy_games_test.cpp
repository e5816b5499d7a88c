#include "shared/game/embedded.hpp"
#include "tests/server/host/bench.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

void large_galaxy(v1::ChangeSettings& settings) {
    settings.set_stars_per_seat(100);
}

/// Two players in a large galaxy, whose first turn has ended and waits for a worker.
struct Resolving {
    Resolving() {
        start_together({&ann, &bob}, large_galaxy);
        bench.heavy_queue_busy = true;
        ann.end_turn(orders());
        bob.end_turn();
    }

    Orders orders() const { return tagged_orders(ann.view(), 7); }
    void let_it_finish() {
        bench.heavy_queue_busy = false;
        bench.work();
    }

    Bench bench;
    Guest& ann = bench.join("Ann");
    Guest& bob = bench.join("Bob");
};

int tag_seen_by(const Guest& guest) {
    const View view = guest.view();
    return view.empire.holdings[view.home].rally.keep;
}

TEST_CASE("An ordinary game goes on while a heavy one resolves") {
    Resolving game;
    Guest& cat = game.bench.join("Cat");
    cat.carry_out(start_alone());
    cat.end_turn();
    CHECK(cat.turn->turn() == 2);
    CHECK(game.ann.turn->turn() == 1);
    game.let_it_finish();
    CHECK(game.ann.turn->turn() == 2);
    CHECK(tag_seen_by(game.ann) == 7);
}

TEST_CASE("What a turn may cost decides where it resolves, whoever wrote its rules or map") {
    Bench bench;
    Guest& ann = bench.join("Ann");
    std::uint32_t turn_reached = 2;
    SECTION("a built-in map") {
        ann.carry_out(start_alone([](auto& settings) { settings.set_map_toml(std::string(built_in_maps()[0].text)); }));
    }
    SECTION("a host's own mild rules") {
        ann.carry_out(start_alone(short_game(9)));
    }
    SECTION("rules that allow a long battle in a small galaxy") {
        ann.carry_out(start_alone([](auto& settings) {
            settings.set_ruleset_toml("combat = { max_rounds = 50, neutral_ships = { bee = 1000 } }");
        }));
        turn_reached = 1;
    }
    bench.heavy_queue_busy = true;
    ann.send(submit(1, {}, true));
    CHECK(ann.turn->turn() == turn_reached);
}

TEST_CASE("An exception while a turn resolves pauses that game alone, and loses no orders") {
    bool failing = true;
    Bench bench({.resolve = [&](engine::GameState& state, std::span<const Orders> orders) {
        engine::resolve_turn(state, orders);
        if (failing && !orders[0].rallies.empty()) throw std::bad_alloc();
    }});
    Guest& ann = bench.join("Ann");
    ann.carry_out(start_alone(GENERATE(Settings{}, Settings{large_galaxy})));
    ann.carry_out(submit(1, tagged_orders(ann.view(), 7), true));
    CHECK(ann.info.state() == v1::GAME_STATE_PAUSED);
    CHECK(ann.has_heard("failed to resolve turn 1"));
    CHECK(bench.logged("game 1: turn 1 failed") == 1);

    Guest& bob = bench.join("Bob");
    bob.carry_out(start_alone());
    bob.end_turn();
    CHECK(bob.turn->turn() == 2);

    failing = false;
    ann.carry_out(change([](auto& settings) { settings.set_paused(false); }));
    CHECK(ann.turn->turn() == 2);
    CHECK(tag_seen_by(ann) == 7);
}

TEST_CASE("While a turn resolves") {
    Resolving game;
    SECTION("its orders are shown but cannot be changed") {
        CHECK(game.ann.ask(submit(1, {}, false)).refusal().cause() == v1::Refusal::WRONG_TURN);
        game.ann.carry_out(enter(1));
        CHECK(game.ann.draft() == game.orders());
    }
    SECTION("a pause holds from the next turn") {
        game.ann.carry_out(change([](auto& settings) { settings.set_paused(true); }));
        game.let_it_finish();
        CHECK(game.bob.turn->turn() == 2);
        CHECK(game.bob.info.state() == v1::GAME_STATE_PAUSED);
    }
    SECTION("everyone may leave, or the server crash, and it still resolves once") {
        game.ann.vanish();
        game.bob.vanish();
        if (GENERATE(false, true)) game.bench.crash();
        game.let_it_finish();
        Guest& ann = game.bench.join("Ann");
        ann.carry_out(enter(1));
        CHECK(ann.turn->turn() == 2);
        CHECK(tag_seen_by(ann) == 7);
    }
    SECTION("a game that is deleted saves nothing more") {
        Guest& manager = game.bench.connect();
        manager.greet("", "manager", "", Bench::manager_key);
        Request request;
        request.mutable_delete_game()->set_game(1);
        manager.carry_out(request);
        const auto batches = game.bench.batches;
        game.let_it_finish();
        CHECK(game.bench.batches == batches);
    }
}

TEST_CASE("A heavy game is brought back from the disk by a worker") {
    Bench bench;
    bench.join("Ann").carry_out(start_alone(large_galaxy));
    bench.crash();
    bench.heavy_queue_busy = true;
    Guest& ann = bench.join("Ann");
    ann.send(enter(1));
    const auto request = ann.send(submit(1, {}, false));
    CHECK_FALSE(ann.turn);
    bench.heavy_queue_busy = false;
    ann.await_turn(1);
    CHECK(ann.answers.at(request).has_orders_saved());
}

TEST_CASE("A heavy game that no one attends is brought back by a worker for its deadline") {
    constexpr std::chrono::seconds day = std::chrono::hours(24);
    Bench bench;
    Guest& ann = bench.join("Ann");
    Guest& bob = bench.join("Bob");
    start_together({&ann, &bob}, [&](v1::ChangeSettings& settings) {
        large_galaxy(settings);
        settings.set_turn_seconds(day.count());
    });
    bench.crash();
    bench.heavy_queue_busy = true;
    bench.pass(day);
    Guest& back = bench.join("Ann");
    const auto listed_turn = [&] { return back.carry_out(list_games()).game_list().games(0).turn(); };
    CHECK(listed_turn() == 1);
    bench.heavy_queue_busy = false;
    bench.work();
    CHECK(listed_turn() == 2);
}

TEST_CASE("While a large galaxy is drawn") {
    Bench bench({.max_games = 1});
    Guest& ann = bench.join("Ann");
    Guest& bob = bench.join("Bob");
    const auto answer_to = [&](std::uint32_t request) {
        REQUIRE_FALSE(ann.answers.contains(request));
        bench.heavy_queue_busy = false;
        bench.work();
        return ann.answers.at(request);
    };
    bench.heavy_queue_busy = true;

    SECTION("its host's later requests wait, and keep their order") {
        ann.send(start_alone(large_galaxy));
        CHECK(answer_to(ann.send(submit(1, {}, false))).has_orders_saved());
    }
    SECTION("they cannot pile up") {
        ann.send(start_alone(large_galaxy));
        for (int sent = 0; sent < 1000; ++sent) ann.send({});
        CHECK(ann.goodbye.value().cause() == v1::Goodbye::TOO_FAST);
        bench.heavy_queue_busy = false;
        CHECK(bob.carry_out(list_games()).game_list().games().empty());
    }
    SECTION("another game may take the last place") {
        const auto request = ann.send(start_alone(large_galaxy));
        bob.carry_out(start_alone());
        CHECK(answer_to(request).refusal().cause() == v1::Refusal::LIMIT);
    }
    SECTION("a change of team stops the start") {
        ann.carry_out(open_lobby(large_galaxy));
        bob.carry_out(enter(1));
        bob.carry_out(mark_ready());
        const auto request = ann.send(start());
        bob.carry_out(change([](auto& settings) {
            v1::SeatChange& seat = *settings.add_seat_changes();
            seat.set_seat(1);
            seat.set_team(2);
        }));
        bob.carry_out(mark_ready());
        CHECK_THAT(answer_to(request).refusal().reason(), mentions("just changed"));
        ann.carry_out(start());
        CHECK(bob.view().seats[1].team == 2);
    }
}

}  // namespace
}  // namespace brawl::test
