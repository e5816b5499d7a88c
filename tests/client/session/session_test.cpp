#include "client/session/game_history.hpp"
#include "client/session/known_servers.hpp"
#include "client/session/own_servers.hpp"
#include "client/session/review/measures.hpp"
#include "client/session/review/review.hpp"
#include "client/session/review/standings.hpp"
#include "tests/client/session/table.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temp_folder.hpp"

namespace brawl::client {
namespace {

using test::poll_until;
using test::poll_until_turn;
using test::Table;

TEST_CASE("the last of many quick changes to a draft is the one that counts") {
    Table table;
    test::start_game(table.host);
    Orders orders = table.attack();
    for (int ships = 6; ships >= 2; --ships) {
        orders.moves[0].ships[0] = ships;
        table.host.send_orders(orders, false);
    }
    CHECK_FALSE(table.host.state().saved);
    poll_until(table.host, "the acknowledgement", [&] { return table.host.state().saved; });
    table.restart_server([] {});
    CHECK(table.host.state().draft == orders);
}

TEST_CASE("orders given while the server is away reach it on its return, and chat is not repeated") {
    Table table;
    test::start_game(table.host);
    table.host.say({.text = "100% ## ready"});
    const auto said = [&] { return std::ranges::count(table.host.state().chat, "100% ## ready", &ChatLine::text); };
    poll_until(table.host, "the line", [&] { return said() == 1; });
    const Orders orders = table.attack();
    table.restart_server([&] { table.host.send_orders(orders, false); });
    CHECK(table.host.state().draft == orders);
    CHECK(said() == 1);
    table.play_until(2);
    CHECK(table.host.state().view->empire.holdings[orders.moves[0].from].ships().total() < 12);
}

TEST_CASE("orders given before leaving a server that is down count on the return, or their loss is told") {
    const bool turn_passes = GENERATE(false, true);
    Table table;
    const test::TempFolder drafts;
    const wire::ConnectionOptions boris{table.invite, wire::Identity::random(), "Boris"};
    const Orders orders{.buy_garrisons = true};
    {
        Session earlier_run{boris, drafts.path()};
        table.start_with(earlier_run);
        poll_until_turn(earlier_run, 1);
        earlier_run.send_orders({}, true);
        poll_until(earlier_run, "the acknowledgement", [&] { return earlier_run.state().saved; });
        table.server.reset();
        poll_until(earlier_run, "the break", [&] { return !earlier_run.state().connected; });
        earlier_run.send_orders(orders, true);
        earlier_run.leave_game();
    }
    table.restart_server([] {});
    if (turn_passes) table.play_until(2);
    Session next_run{boris, drafts.path()};
    next_run.enter_game({.game = table.host.game().id});
    poll_until(next_run, "the game", [&] { return next_run.state().view && next_run.state().saved; });
    CHECK(next_run.state().draft == (turn_passes ? Orders{} : orders));
    const std::vector<std::string> told = next_run.take_complaints();
    REQUIRE(told.size() == (turn_passes ? 1 : 0));
    if (turn_passes) CHECK_THAT(told[0], test::mentions("Turn 1 ended before"));
}

TEST_CASE("a server that only lists games resolves no turn, while another resolves many") {
    const test::TempFolder data;
    const auto server = app::EmbeddedServer::start({.data = data.path(), .lists_only = true}).value();
    Session listed{{server->local_invite(), wire::Identity::random(), "Ada"}};
    test::create_short_game(listed, 8);
    test::start_game(listed);
    listed.send_orders({}, true);
    poll_until(listed, "the acknowledgement", [&] { return listed.state().saved; });
    Table table;
    test::start_game(table.host);
    table.play_until(8);
    listed.poll();
    CHECK(listed.state().view->turn == 1);
}

TEST_CASE("a turn that is ended during a break is played with no word of lost orders") {
    Table table;
    test::start_game(table.host);
    table.restart_server([&] { table.host.send_orders(table.attack(), true); });
    poll_until_turn(table.host, 2);
    CHECK(table.host.take_complaints().empty());
    CHECK_FALSE(table.host.state().view->fleets.empty());
}

TEST_CASE("the view that comes after a break equals the one before, so that the steps to undo are kept") {
    Table table;
    test::start_game(table.host);
    table.host.send_orders(table.attack(), false);
    table.play_until(3);
    const ViewPtr before = table.host.state().view;
    table.restart_server([] {});
    CHECK(*table.host.state().view == *before);
}

TEST_CASE("a choice shows before it is answered, and one that a break swallows is told") {
    Table table;
    const bool allowed = table.host.game().info.settings.allow_spectators;
    table.server.reset();
    table.host.change_settings({.name = "Friday", .allow_spectators = !allowed});
    CHECK(table.host.game().info.settings.name == "Friday");
    CHECK(table.host.game().info.settings.allow_spectators != allowed);
    poll_until(table.host, "the break", [&] { return !table.host.state().connected; });
    CHECK(table.host.game().info.settings.allow_spectators == allowed);
    CHECK_THAT(table.host.take_complaints().at(0), test::mentions("before the server confirmed"));
}

TEST_CASE("a player's people outlasts the host's look at other rules") {
    Table table;
    table.host.change_settings({.ruleset = "odyssey", .seat_changes = {{.seat = 0, .people = "seers"}}});
    table.host.change_settings({.ruleset = "blitz"});
    table.host.change_settings({.ruleset = "odyssey"});
    test::start_game(table.host);
    const View& view = *table.host.state().view;
    CHECK(view.rules->peoples[view.seats[0].lore.people.value()].key == "seers");
}

TEST_CASE("the people that a game is opened with is its founder's") {
    Table table;
    table.host.leave_game(Leaving::for_good);
    table.host.create_game({.settings = {.ruleset = "odyssey", .seat_changes = {{.seat = 0, .people = "seers"}}}});
    poll_until(table.host, "the lobby", [&] { return table.host.game().info.id == 2; });
    CHECK(table.host.game().info.seats[0].people == "seers");
}

TEST_CASE("the people chosen for a seat's AI outlasts a friend who sits there for a while") {
    Table table;
    table.host.change_settings(
        {.ruleset = "odyssey", .seat_changes = {{.seat = 1, .people = "hive"}, {.seat = 2, .people = "seers"}}});
    const auto seat = [&](int number) { return table.host.game().info.seats[number]; };
    Session guest{{table.invite, wire::Identity::random(), "Boris"}};
    poll_until(table.host, "the rules", [&] { return table.host.game().rules->peoples.enabled; });
    guest.enter_game({.game = table.host.game().id});
    guest.take_seat(2);
    poll_until(table.host, "the move", [&] { return seat(2).has_player(); });
    CHECK(seat(1).people == "hive");
    CHECK(seat(2).people.empty());
    guest.leave_game(Leaving::for_good);
    poll_until(table.host, "the friend to go", [&] { return !seat(2).has_player(); });
    CHECK(seat(2).people == "seers");
}

TEST_CASE("a new name needs no new connection, and outlasts a break") {
    Table table;
    test::start_game(table.host);
    table.host.set_name("Zoe");
    poll_until(table.host, "the name", [&] { return table.host.state().seats[0].name == "Zoe"; });
    table.restart_server([] {});
    CHECK(table.host.state().seats[0].name == "Zoe");
    CHECK(table.host.player_name() == "Zoe");
}

TEST_CASE("refused orders take back the end of the turn and give the reason") {
    Table table;
    test::start_game(table.host);
    Orders orders = table.attack();
    orders.moves[0].ships[0] = 500;
    table.host.send_orders(orders, true);
    poll_until(table.host, "the refusal", [&] { return !table.host.state().refusal.empty(); });
    CHECK_FALSE(table.host.state().ready);
    CHECK_FALSE(table.host.state().saved);
}

TEST_CASE("a friend sees who is ready, private chat and pings") {
    Table table;
    Session guest{{table.invite, wire::Identity::random(), "Борис"}};
    guest.enter_game({.game = table.host.game().id});
    guest.set_ready(true);
    poll_until(table.host, "the friend", [&] { return test::is_ready(table.host, 1); });
    test::start_game(table.host);
    poll_until_turn(guest, 1);

    table.host.say({.audience = Audience::one, .to = SeatId{1}, .text = "psst"});
    table.host.say({.place = Point{4000, 5000}});
    table.host.send_orders({}, true);
    const MatchState& seen = guest.state();
    poll_until(guest, "the chat", [&] { return std::ranges::count(seen.chat, SeatId{0}, &ChatLine::from) == 2; });
    poll_until(guest, "the ready mark", [&] { return seen.seats[0].status == SeatStatus::ready; });
    CHECK(seen.seats[1].name == "Борис");
    CHECK(seen.seats[1].status == SeatStatus::planning);
    CHECK(seen.seats[2].status == SeatStatus::ai);
    const auto whisper = std::ranges::find(seen.chat, "psst", &ChatLine::text);
    REQUIRE(whisper != seen.chat.end());
    CHECK(whisper->audience == Audience::one);
    CHECK(whisper->to == SeatId{1});
    CHECK(std::ranges::count(seen.chat, Point{4000, 5000}, &ChatLine::place) == 1);
}

TEST_CASE("the history gives a seat's own past while the game runs, and everything afterwards") {
    Table table;
    test::start_game(table.host);
    table.host.send_orders(table.attack(), false);
    table.play_until(4);
    GameHistory past{table.host};
    poll_until(table.host, "the history", [&] { return past.views() != nullptr; });
    const Views history = *past.views();
    REQUIRE(history.size() == 4);
    CHECK(*history.back() == *table.host.state().view);
    CHECK(measure_of(figures_of(*history[0]), SeatId{0}, Measure::ships) == 12);
    CHECK_FALSE(measure_of(figures_of(*history[0]), SeatId{1}, Measure::ships));

    table.play_until(9);
    poll_until(table.host, "the replay", [&] { return past.replay() != nullptr; });
    Review review{wire::Replay::open(*past.replay()).value()};
    test::wait_until("the review",
                     [&] { return review.chronicle() != nullptr && review.view(SeatId{0}, 3).has_value(); });
    CHECK(review.names()[0] == "Ada");
    View replayed = *review.view(SeatId{0}, 3)->value();
    replayed.rules = history[2]->rules;
    CHECK(replayed == *history[2]);
    test::wait_until("the first turn", [&] { return review.view({}, 1).has_value(); });
    CHECK(measure_of(figures_of(*review.view({}, 1)->value()), SeatId{1}, Measure::ships) == 12);
    CHECK(review.chronicle()->value().seats[0].battles == 1);
}

TEST_CASE("friends are told that the host has left, for as long as the server stays away") {
    Table table;
    table.server.reset();
    poll_until(table.host, "the break", [&] { return !table.host.state().connected; });
    // Time for several attempts to reconnect, each of which fails for a reason of its own.
    std::this_thread::sleep_for(std::chrono::milliseconds{400});
    table.host.poll();
    CHECK_THAT(table.host.status().reason, test::mentions("The host has left"));
}

TEST_CASE("a player who has chosen no name keeps the one that the server knows") {
    Table table;
    const auto identity = wire::Identity::random();
    const auto name_after = [&](const std::string& name, bool is_default) {
        Session session{{.invite = table.invite, .identity = identity, .name = name, .name_is_default = is_default}};
        session.follow_games();
        poll_until(session, "the games", [&] { return session.games().has_value(); });
        return session.player_name();
    };
    CHECK(name_after("Commander", true) == "Commander");
    CHECK(name_after("Zoe", false) == "Zoe");
    CHECK(name_after("Commander", true) == "Zoe");
}

TEST_CASE("a finished game's standings need no replay, and its chronicle ends with its last turn") {
    Table table;
    test::start_game(table.host);
    table.play_until(9);
    const View& last = *table.host.state().view;
    const std::vector<Standing> at_once = standings_of(last, nullptr, table.host.game().info);
    GameHistory past{table.host};
    poll_until(table.host, "the chronicle", [&] { return past.chronicle() != nullptr; });
    const TurnFigures& end = past.chronicle()->turns.back();
    CHECK(end.turn == last.outcome->turns);
    REQUIRE(at_once.size() == 4);
    for (const Standing& standing : at_once) {
        CHECK(standing.strength.production > 0);
        CHECK(standing.strength.ships == end.seats[index(standing.seat)].ships);
    }
}

TEST_CASE("a resignation is not undone by later changes to the draft") {
    Table table;
    test::start_game(table.host);
    table.host.resign();
    table.host.send_orders({}, false);
    poll_until(table.host, "the turn", [&] { return table.host.state().view->turn > 1; });
    CHECK_FALSE(table.host.state().can_order());
}

TEST_CASE("a server is remembered once, by its fingerprint, with its latest invite first") {
    const test::TempFolder folder;
    const auto invite = [](const std::string& host, char digit) {
        return wire::Invite{
            {host}, std::string(wire::secret_length, 'a'), std::string(wire::fingerprint_length, digit)};
    };
    KnownServers servers{folder.path() / "servers.txt"};
    for (const auto& joined : {invite("old", '1'), invite("other", '2'), invite("moved", '1')}) {
        REQUIRE(servers.remember(joined));
    }
    CHECK(KnownServers{folder.path() / "servers.txt"}.invites() ==
          std::vector{invite("moved", '1'), invite("other", '2')});
    REQUIRE(servers.forget(servers.invites()[0].fingerprint));
    CHECK(KnownServers{folder.path() / "servers.txt"}.invites() == std::vector{invite("other", '2')});
}

TEST_CASE("only hosting listens beyond loopback, and hosted games that are only listed have no clocks") {
    std::vector<std::pair<std::string, ServerUse>> starts;
    OwnServers servers{"data", [&](const std::filesystem::path& folder, ServerUse use) -> Result<OwnServer> {
                           starts.emplace_back(folder.filename().string(), use);
                           return OwnServer{.open_to_friends = use == ServerUse::hosting};
                       }};
    REQUIRE(servers.open(Home::solo));
    REQUIRE(servers.peek(Home::hosted));
    CHECK(servers.hosting() == nullptr);
    REQUIRE(servers.open(Home::hosted));
    REQUIRE(servers.peek(Home::hosted));
    CHECK(servers.hosting() != nullptr);
    CHECK(starts ==
          decltype(starts){{"solo", ServerUse::alone}, {"hosted", ServerUse::listing}, {"hosted", ServerUse::hosting}});
}

}  // namespace
}  // namespace brawl::client
