#include "shared/game/text.hpp"
#include "shared/wire/game_codec.hpp"
#include "shared/wire/replay.hpp"
#include "tests/end_to_end/server/live_server.hpp"
#include "tests/scenarios/replay_views.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

std::vector<View> past_views(Visitor& visitor) {
    std::vector<View> views;
    for (std::uint32_t turn = 1; turn != 0;) {
        const v1::HistoryPage page = visitor.carry_out(history(turn)).history_page();
        for (const auto& view : page.views()) views.push_back(wire::decode(view, visitor.view().rules).value());
        turn = page.next_turn();
    }
    return views;
}

TEST_CASE("A seat's history is the views that it was sent, and a spectator's is only what is public") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    Caller& bob = server.join("Bob");
    start_together({&ann, &bob}, [](auto& settings) { settings.set_seats(2); });
    std::vector<View> sent{ann.view()};
    for (std::uint32_t turn = 1; turn < 55; ++turn) {
        ann.end_turn();
        bob.end_turn();
        for (Caller* player : {&ann, &bob}) player->await_turn(turn + 1);
        sent.push_back(ann.view());
    }
    CHECK((past_views(ann) == sent));
    CHECK_THAT(ann.refusal_of(history(56)), mentions("no turn 56"));
    CHECK_THAT(ann.refusal_of(replay_from(0)), mentions("until the game is over"));
    CHECK_THAT(server.command({"export", "1", server.folder.path() / "early"}).errors, mentions("not over"));

    Caller& eve = server.join("Eve");
    eve.carry_out(watch(1));
    CHECK(eve.info.dice_key().empty());
    std::vector<View> watched = past_views(eve);
    watched.push_back(eve.view());
    CHECK(watched.size() == 56);
    for (const View& view : watched) {
        CHECK((view.stars.empty() && view.fleets.empty() && view.empire == Empire{} && !view.seat));
        CHECK_FALSE(view.seats[0].strength);
    }
}

TEST_CASE("At the end everyone gets the dice key and a replay that verifies, also after a restart") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    ann.carry_out(start_alone(short_game(12)));
    const std::string commitment = ann.info.dice_commitment();
    play_to_the_end({&ann});
    server.kill();
    server.start();

    Caller& eve = server.join("Eve", 1);
    CHECK(eve.view().stars.size() == eve.view().star_count);
    const v1::ReplayPart part = eve.carry_out(replay_from(0)).replay_part();
    REQUIRE(part.data().size() == part.total());
    CHECK(eve.carry_out(replay_from(10)).replay_part().data() == part.data().substr(10));
    const wire::Replay replay = wire::Replay::open(part.data()).value();
    CHECK(replay.dice_commitment() == commitment);
    CHECK(replay.dice_key() == ann.info.dice_key());
    CHECK(replay.seat_names()[0] == "Ann");
    CHECK(views_in(replay, SeatId{0})->back().empire == ann.view().empire);

    const auto file = server.folder.path() / "game.brawl-replay";
    CHECK(server.command({"export", "1", file}).status == 0);
    CHECK((read_file(file, wire::max_replay_bytes) == part.data()));
    CHECK_THAT(run({"brawl-sim", "verify", file, "--json"}).output, mentions("\"ok\":true"));
}

TEST_CASE("A game of AI seats is watched in full, and no one can take a seat in it") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    ann.carry_out(watch_ai_game([](auto& settings) { settings.set_pace_ms(10'000); }));
    ann.carry_out(change([](auto& settings) { settings.set_paused(true); }));
    Caller& bob = server.join("Bob", 1);
    CHECK(bob.view().stars.size() == bob.view().star_count);
    CHECK_THAT(bob.refusal_of(take_seat(0)), mentions("AI seats only"));
    CHECK_THAT(server.command({"hand-seat", "1", "1", "Bob"}).errors, mentions("AI seats only"));
    ann.carry_out(change([](auto& settings) {
        settings.set_pace_ms(20);
        settings.set_paused(false);
    }));
    bob.await_turn(4);
    CHECK(bob.view().stars.size() == bob.view().star_count);
}

}  // namespace
}  // namespace brawl::test
