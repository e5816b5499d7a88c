#include "tests/server/host/pair.hpp"
#include "tests/support/catch.hpp"
#include "tests/visitor/days.hpp"

namespace brawl::test {
namespace {

Guest& spectator(Bench& bench, const std::string& name) {
    Guest& guest = bench.join(name);
    guest.carry_out(watch(1));
    return guest;
}

TEST_CASE("A lobby grows with those who come, and shrinks again when they go") {
    Bench bench;
    Guest& ann = bench.join("Ann");
    ann.carry_out(open_lobby([](auto& settings) { settings.set_seats(2); }));
    Guest& bob = come_back(bench, "Bob");
    bob.carry_out(mark_ready());
    Guest& cat = come_back(bench, "Cat");
    Guest& dan = come_back(bench, "Dan");
    CHECK(ann.info.seats_size() == 4);
    CHECK(ann.seat(1).ready());
    cat.carry_out(leave());
    CHECK(ann.info.seats_size() == 3);
    CHECK(dan.info.your_seat() == 2);
    dan.carry_out(leave());
    bob.carry_out(leave());
    CHECK(ann.info.seats_size() == 2);
}

TEST_CASE("A lobby that cannot grow tells its host who was turned away") {
    Bench bench;
    Guest& ann = bench.join("Ann");
    ann.carry_out(open_lobby([](auto& settings) {
        settings.set_seats(2);
        settings.set_stars_per_seat(1000);
    }));
    come_back(bench, "Bob");
    CHECK_THAT(bench.join("Cat").refusal_of(enter(1)), mentions("no seat"));
    CHECK(ann.has_heard("Cat tried to join"));
    CHECK(ann.info.seats_size() == 2);
}

TEST_CASE("The host can start with an AI standing in for someone who has not come") {
    Bench bench;
    Guest& ann = bench.join("Ann");
    ann.carry_out(open_lobby());
    come_back(bench, "Bob").vanish();
    Request request = start();
    request.mutable_start_game()->set_stand_in_for_absent(true);
    ann.carry_out(request);
    ann.end_turn();
    CHECK(ann.turn->turn() == 2);

    Guest& bob = bench.connect();
    bob.greet("Robert", "Bob", Bench::secret);
    bob.carry_out(enter(1));
    CHECK(bob.info.your_seat() == 1);
    CHECK_FALSE(bob.seat(1).stand_in());
    CHECK(ann.has_heard("Bob is now called Robert"));
}

TEST_CASE("A request for a seat stands until it is answered or withdrawn") {
    Pair game(kind_of_game(true));
    game.ann.vanish();
    const std::uint64_t cat = come_back(game.bench, "Cat").id;
    come_back(game.bench, "Dan").carry_out(leave_for_good());
    game.bench.crash();
    CHECK(listed(game.bench.join("Cat"), 1).asked_for_seat());

    Guest& ann = come_back(game.bench, "Ann");
    CHECK(listed(ann, 1).seat_requests() == 1);
    REQUIRE(ann.info.guests_size() == 1);
    CHECK(ann.info.guests(0).absent());
    CHECK(ann.info.guests(0).name() == "Cat");
    ann.carry_out(grant(cat, 2));
    CHECK(ann.info.guests().empty());
    CHECK(listed(game.bench.join("Cat"), 1).your_turn());
    CHECK(come_back(game.bench, "Cat").info.your_seat() == 2);
}

TEST_CASE("A player who leaves for good hands their empire to an AI, and can have no other") {
    Pair game(kind_of_game(true));
    game.ann.carry_out(leave_for_good());
    CHECK(game.bob.has_heard("Ann has left for good"));
    CHECK(game.bob.seat(0).player() == 0);
    CHECK(game.bob.info.host() == game.bob.id);
    game.bob.end_turn();
    CHECK(game.bob.turn->turn() == 2);
    CHECK_THAT(game.bob.refusal_of(leave_for_good()), mentions("only player"));

    game.ann.carry_out(enter(1));
    CHECK_THAT(game.bob.refusal_of(share_view(game.ann.id)), mentions("another seat"));
    CHECK_THAT(game.bob.refusal_of(grant(game.ann.id, 2)), mentions("only that seat"));
    game.bob.carry_out(grant(game.ann.id, 0));
    CHECK(game.ann.info.your_seat() == 0);
}

TEST_CASE("A guest watches through a player's eyes, in sight of all, and never takes a seat") {
    Pair game;
    Guest& cat = spectator(game.bench, "Cat");
    CHECK_THAT(cat.refusal_of(accept_view()), mentions("no open invitation"));
    CHECK_THAT(game.bob.refusal_of(share_view(game.ann.id)), mentions("another seat"));
    game.bob.carry_out(submit(1, tagged_orders(game.bob.view(), 7), false));
    game.bob.carry_out(share_view(cat.id));
    CHECK_FALSE(cat.view().seat);

    cat.carry_out(accept_view());
    CHECK(game.ann.has_heard("Cat watches through the eyes of Bob"));
    CHECK(game.ann.info.guests(0).shares_view());
    CHECK(cat.turn->view().SerializeAsString() == game.bob.turn->view().SerializeAsString());
    CHECK_FALSE(cat.turn->has_draft());
    CHECK_FALSE(cat.info.has_your_seat());
    CHECK_THAT(cat.refusal_of(submit(1, {}, true)), mentions("no seat"));
    game.bob.carry_out(say("Psst", v1::Audience::PLAYER, game.ann.id));
    CHECK_FALSE(cat.has_heard("Psst"));

    SECTION("until the player ends it") {
        game.bob.carry_out(share_view(cat.id, false));
    }
    SECTION("until the seat changes hands") {
        game.bob.carry_out(leave_for_good());
    }
    CHECK_FALSE(cat.view().seat);
    game.bench.crash();
    CHECK_THAT(game.bench.join("Cat").refusal_of(enter(1)), mentions("cannot take a seat"));
    CHECK_THAT(spectator(game.bench, "Cat").refusal_of(take_seat(2)), mentions("cannot take a seat"));
    CHECK_THAT(come_back(game.bench, "Ann").refusal_of(share_view(cat.id)), mentions("watched through one"));
}

TEST_CASE("Whoever watched a game finds its replay afterwards") {
    Pair game(short_game(1));
    spectator(game.bench, "Cat").vanish();
    game.ann.carry_out(change([](auto& settings) {
        settings.set_password("later");
        settings.set_allow_spectators(false);
    }));
    game.ann.end_turn();
    game.bob.end_turn();
    game.bench.crash();

    Guest& cat = game.bench.join("Cat");
    CHECK(listed(cat, 1).watched());
    CHECK_FALSE(listed(cat, 1).yours());
    cat.carry_out(enter(1));
    CHECK(cat.carry_out(replay_from(0)).replay_part().total() > 0);
    Guest& dan = game.bench.join("Dan");
    CHECK_THROWS(listed(dan, 1));
    CHECK_THAT(dan.refusal_of(enter(1, "later")), mentions("no spectators"));
}

}  // namespace
}  // namespace brawl::test
