#include "shared/game/embedded.hpp"
#include "shared/game/map.hpp"
#include "tests/end_to_end/server/live_server.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

Settings team_of(std::uint32_t seat, std::uint32_t team) {
    return [=](v1::ChangeSettings& settings) {
        v1::SeatChange& changed = *settings.add_seat_changes();
        changed.set_seat(seat);
        changed.set_team(team);
    };
}

TEST_CASE("A lobby's settings become the game, and its empty seats become AI") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    Caller& bob = server.join("Bob");
    bob.carry_out(list_games(true));
    ann.carry_out(open_lobby([](v1::ChangeSettings& settings) {
        settings.set_name("Friday");
        settings.set_ruleset("Classic");
        settings.set_stars_per_seat(10);
        settings.set_layout("ring");
        settings.set_password("owl");
        settings.set_turn_seconds(600);
        settings.add_seat_changes()->set_seat(3);
        settings.mutable_seat_changes(0)->set_ai("ensign");
    }));
    bob.until([&] { return bob.list.games_size() == 1; });
    CHECK(bob.list.games(0).name() == "Friday");
    CHECK(bob.list.games(0).has_password());
    CHECK(bob.ask(enter(1, "cat")).refusal().cause() == v1::Refusal::WRONG_PASSWORD);
    bob.carry_out(enter(1, " owl "));
    bob.carry_out(take_seat(2));
    CHECK_THAT(bob.refusal_of(take_seat(0)), mentions("Ann's"));
    CHECK_THAT(bob.refusal_of(start()), mentions("host"));
    CHECK_THAT(ann.refusal_of(start()), mentions("Bob is not ready"));
    bob.carry_out(mark_ready());
    ann.carry_out(start());

    bob.await_turn(1);
    const View view = bob.view();
    CHECK(view.seat == SeatId{2});
    CHECK(view.rules->name == "classic");
    CHECK(view.star_count == 40);
    CHECK(view.outline.round);
    CHECK(bob.info.clock_running());
    CHECK(bob.seat(1).name().starts_with("Captain"));
    CHECK(bob.seat(3).name().starts_with("Ensign"));
    CHECK(bob.ask(list_games()).game_list().games(0).your_turn());
    bob.end_turn();
    CHECK_FALSE(bob.ask(list_games()).game_list().games(0).your_turn());
}

TEST_CASE("A change of settings applies whole or not at all, and clears the ready marks") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    ann.carry_out(open_lobby());
    Caller& bob = server.join("Bob", 1);
    bob.carry_out(take_seat(3));
    bob.carry_out(mark_ready());
    CHECK_THAT(ann.refusal_of(change([](auto& settings) {
        settings.set_name("Half done");
        settings.set_ruleset_toml("extends = \"blitz\"\n[victory]\nturn_limt = 5\n");
    })),
               mentions(":3: victory.turn_limt"));
    CHECK_THAT(ann.refusal_of(change([](auto& settings) { settings.set_ruleset("/etc/passwd"); })), mentions("blitz"));
    CHECK(ann.info.settings().name() == "Ann's game");
    CHECK(ann.seat(3).ready());
    ann.carry_out(change([](auto& settings) { settings.set_seats(2); }));
    CHECK(ann.seat(1).name() == "Bob");
    CHECK_FALSE(ann.seat(1).ready());
}

TEST_CASE("The server checks a host's own map, and plays on it") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    const Map map = parse_map(built_in_maps()[0].text).value();
    Map crowded = map;
    crowded.stars[1].position = crowded.stars[0].position;
    CHECK_THAT(ann.refusal_of(open_lobby([&](auto& settings) { settings.set_map_toml(to_toml(crowded)); })),
               mentions(map.stars[0].name));
    ann.carry_out(open_lobby([&](auto& settings) { settings.set_map_toml(to_toml(map)); }));
    CHECK(parse_map(ann.rules.map_toml()) == map);
    ann.carry_out(start());
    CHECK(ann.info.seats_size() == map.seats());
    CHECK(std::cmp_equal(ann.view().star_count, map.stars.size()));
}

TEST_CASE("Host rights pass on when the host leaves, and the last to leave closes the lobby") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    ann.carry_out(open_lobby());
    Caller& bob = server.join("Bob", 1);
    Caller& eve = server.join("Eve", 1);
    ann.carry_out(leave());
    bob.carry_out(remove_player(eve.id));
    CHECK_THAT(eve.refusal_of(enter(1)), mentions("removed"));
    CHECK(eve.left);
    bob.carry_out(leave());
    CHECK(ann.ask(list_games()).game_list().games().empty());
}

TEST_CASE("A friend who has dropped out of the lobby holds up no start, and keeps their seat") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    ann.carry_out(open_lobby());
    server.join("Bob", 1).vanish();
    ann.until([&] { return ann.seat(1).player() != 0 && !ann.seat(1).connected(); });
    ann.carry_out(start());
    CHECK(server.join("Bob", 1).view().seat == SeatId{1});
}

TEST_CASE("Chat and pings reach everyone, the team or one player, now and after a reconnect") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    ann.carry_out(open_lobby(team_of(0, 1)));
    Caller& bob = server.join("Bob", 1);
    Caller& cat = server.join("Cat", 1);
    CHECK_THAT(bob.refusal_of(change(team_of(2, 1))), mentions("host"));
    bob.carry_out(change(team_of(1, 1)));
    for (Caller* player : {&bob, &cat}) player->carry_out(mark_ready());
    ann.carry_out(start());
    CHECK(is_allied(ann.view(), SeatId{1}));

    ann.carry_out(say("to all"));
    ann.carry_out(say("to the team", v1::Audience::TEAM));
    ann.carry_out(say("to Cat", v1::Audience::PLAYER, cat.id));
    Request ping;
    ping.mutable_map_ping()->mutable_to()->set_kind(v1::Audience::TEAM);
    ping.mutable_map_ping()->set_x(4000);
    ann.carry_out(ping);
    for (Caller* player : {&bob, &cat}) player->catch_up();
    CHECK(bob.pings.at(0).x() == 4000);
    CHECK(cat.pings.empty());

    const auto heard = [](const Visitor& who) {
        return std::array{who.has_heard("to all"), who.has_heard("to the team"), who.has_heard("to Cat")};
    };
    CHECK(heard(ann) == std::array{true, true, true});
    CHECK(heard(bob) == std::array{true, true, false});
    CHECK(heard(cat) == std::array{true, false, true});
    CHECK(heard(server.join("Cat", 1)) == heard(cat));
    CHECK(heard(server.join("Eve", 1)) == std::array{true, false, false});
}

TEST_CASE("A rematch keeps the friends and the settings") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    Caller& bob = server.join("Bob");
    start_together({&ann, &bob}, short_game(2));
    Request rematch;
    rematch.mutable_rematch();
    CHECK_THAT(bob.refusal_of(rematch), mentions("not over"));
    play_to_the_end({&ann, &bob});
    const std::string commitment = ann.info.dice_commitment();
    bob.carry_out(rematch);
    ann.until([&] { return ann.info.rematch() == 2; });
    ann.carry_out(rematch);
    ann.carry_out(mark_ready());
    bob.carry_out(start());
    ann.await_turn(1);
    CHECK(ann.info.id() == 2);
    CHECK(ann.view().seat == SeatId{0});
    CHECK(ann.view().rules->turn_limit == 2);
    CHECK(ann.info.dice_commitment() != commitment);
    const v1::GameList list = ann.ask(list_games()).game_list();
    REQUIRE(list.games_size() == 2);
    CHECK(list.games(1).state() == v1::GAME_STATE_OVER);
}

}  // namespace
}  // namespace brawl::test
