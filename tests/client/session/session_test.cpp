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

struct Table {
    test::TempFolder data;
    std::unique_ptr<app::EmbeddedServer> server = test::start_server(data.path());
    wire::Invite invite = server->local_invite();
    Session host{{invite, wire::Identity::random(), "Ada"}};

    Table() { test::create_short_game(host, 8); }

    /// All of the home's ships to the nearest star.
    Orders attack() const {
        const View& view = *host.state().view;
        const auto target = std::ranges::min_element(view.stars, {}, [&](const StarView& star) {
            return star.id == view.home ? INT_MAX : distance(star.position, view.stars[view.home].position);
        });
        return {.moves = {{view.home, target->id, view.empire.holdings[view.home].ships()}}};
    }

    void play_until(Turn turn) {
        for (Turn now = host.state().view->turn; now < turn; ++now) {
            host.send_orders(host.state().draft, true);
            poll_until_turn(host, now + 1);
        }
    }

    void restart_server(const std::function<void()>& meanwhile) {
        server.reset();
        poll_until(host, "the break", [&] { return !host.state().connected; });
        meanwhile();
        const ViewPtr before = host.state().view;
        server = test::start_server(data.path(), invite.address.port);
        poll_until(host, "the return", [&] { return host.state().view != before && host.state().saved; });
    }
};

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

TEST_CASE("each line of chat arrives once and in order, wherever a break falls") {
    Table table;
    const auto said = [&] {
        std::vector<std::string> lines;
        for (const ChatLine& line : table.host.state().chat) {
            if (line.from) lines.push_back(line.text);
        }
        return lines;
    };
    Session guest{{table.invite, wire::Identity::random(), "Boris"}};
    guest.enter_game({.game = table.host.game().id});
    table.host.say({.text = "one"});
    poll_until(guest, "the line", [&] { return std::ranges::count(guest.state().chat, "one", &ChatLine::text) == 1; });
    table.server.reset();
    table.host.say({.text = "two"});
    poll_until(table.host, "the break", [&] { return !table.host.state().connected; });
    table.host.say({.text = "two"});
    table.host.say({.text = "three"});
    CHECK(table.host.state().unsent_chat.size() == 3);
    table.server = test::start_server(table.data.path(), table.invite.address.port);
    poll_until(table.host, "the lines", [&] { return table.host.state().unsent_chat.empty() && said().size() >= 4; });
    CHECK(said() == std::vector<std::string>{"one", "two", "two", "three"});
}

TEST_CASE("a line that no server took is sent by the next run") {
    Table table;
    const test::TempFolder drafts;
    const wire::ConnectionOptions boris{table.invite, wire::Identity::random(), "Boris"};
    const GameEntry entry{.game = table.host.game().id};
    {
        Session earlier_run{boris, drafts.path()};
        earlier_run.enter_game(entry);
        poll_until(earlier_run, "the seat", [&] { return earlier_run.seat().has_value(); });
        table.server.reset();
        earlier_run.say({.text = "back soon"});
    }
    table.server = test::start_server(table.data.path(), table.invite.address.port);
    {
        Session next_run{boris, drafts.path()};
        next_run.enter_game(entry);
        poll_until(next_run, "the line", [&] {
            const MatchState& match = next_run.state();
            return match.unsent_chat.empty() && std::ranges::count(match.chat, "back soon", &ChatLine::text) == 1;
        });
    }
    CHECK(std::filesystem::is_empty(drafts.path()));
}

TEST_CASE("a line that is begun waits in its own game, through a restart") {
    Table table;
    const test::TempFolder drafts;
    const wire::ConnectionOptions boris{table.invite, wire::Identity::random(), "Boris"};
    const auto enter = [&](Session& session) {
        session.enter_game({.game = table.host.game().id});
        poll_until(session, "the seat", [&] { return session.seat().has_value(); });
    };
    {
        Session earlier_run{boris, drafts.path()};
        enter(earlier_run);
        earlier_run.keep_chat_drafts({{.text = "as I was say"}});
        earlier_run.leave_game();
        earlier_run.create_game({});
        poll_until(earlier_run, "another game", [&] { return earlier_run.is_host(); });
        CHECK(earlier_run.chat_drafts().empty());
    }
    Session next_run{boris, drafts.path()};
    enter(next_run);
    CHECK(next_run.chat_drafts().at(0).text == "as I was say");
}

TEST_CASE("a line begun for everyone goes along to the rematch, and a private one does not") {
    Table table;
    test::start_game(table.host);
    table.play_until(9);
    table.host.keep_chat_drafts({{.audience = Audience::team, .text = "psst"}, {.text = "once mo"}});
    table.host.rematch();
    poll_until(table.host, "the lobby", [&] { return table.host.game().id == 2; });
    REQUIRE(table.host.chat_drafts().size() == 1);
    CHECK(table.host.chat_drafts()[0].text == "once mo");
    CHECK_THAT(table.host.take_complaints().at(0), test::mentions("private line"));
}

TEST_CASE("a line that goes along to a rematch joins one that was begun there") {
    Table table;
    const test::TempFolder drafts;
    Session alone{{table.invite, wire::Identity::random(), "Boris"}, drafts.path()};
    const auto reach = [&](std::uint64_t game) {
        poll_until(alone, "a game", [&] { return alone.game().id == game; });
    };
    test::create_short_game(alone, 1);
    test::start_game(alone);
    alone.send_orders({}, true);
    poll_until_turn(alone, 2);
    alone.rematch();
    reach(3);
    alone.keep_chat_drafts({{.text = "good luck"}});
    alone.leave_game();
    alone.enter_game({.game = 2});
    reach(2);
    alone.keep_chat_drafts({{.text = "gg"}});
    alone.rematch();
    reach(3);
    CHECK(alone.chat_drafts().at(0).text == "good luck gg");

    alone.leave_game();
    alone.delete_game(3);
    poll_until(alone, "a deleted game's drafts to go", [&] { return alone.game().id == 0 && is_empty(drafts.path()); });
}

TEST_CASE("a choice shows before it is answered, and one that a break swallows is told") {
    Table table;
    const bool allowed = table.host.game().info.settings.allow_spectators;
    table.server.reset();
    table.host.change_settings({.allow_spectators = !allowed});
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

TEST_CASE("a player who pings is told who is not there to see it") {
    Table table;
    {
        Session guest{{table.invite, wire::Identity::random(), "Boris"}};
        guest.enter_game({.game = table.host.game().id});
        guest.set_ready(true);
        poll_until(table.host, "the friend", [&] { return test::is_ready(table.host, 1); });
        test::start_game(table.host);
    }
    poll_until(table.host, "the friend to go", [&] { return !table.host.game().info.seats[1].connected; });
    table.host.say({.place = Point{}});
    CHECK_THAT(table.host.take_complaints().at(0), test::mentions("Boris will not see it"));
    table.host.say({.text = "it is kept for him"});
    CHECK(table.host.take_complaints().empty());
}

TEST_CASE("after the end, a writer is told who has gone, unless the line reaches them in the rematch") {
    Table table;
    Session guest{{table.invite, wire::Identity::random(), "Boris"}};
    guest.enter_game({.game = table.host.game().id});
    guest.set_ready(true);
    poll_until(table.host, "the friend", [&] { return test::is_ready(table.host, 1); });
    test::start_game(table.host);
    poll_until_turn(guest, 1);
    guest.resign();
    table.play_until(9);
    table.host.rematch();
    poll_until(guest, "the offer",
               [&] { return guest.game().info.rematch != 0 && !guest.game().info.seats[0].connected; });
    guest.say({.text = "coming"});
    CHECK(guest.take_complaints().empty());
    guest.say({.audience = Audience::one, .text = "psst"});
    CHECK_THAT(guest.take_complaints().at(0), test::mentions("no longer reaches Ada"));
}

TEST_CASE("a line that is refused comes back to its writer, with the reason") {
    Table table;
    table.host.say({.audience = Audience::team, .text = "charge"});
    poll_until(table.host, "the answer", [&] { return table.host.state().unsent_chat.empty(); });
    const ChatLine& line = table.host.state().chat.back();
    CHECK((line.text == "charge" && line.audience == Audience::team));
    CHECK_THAT(line.refusal, test::mentions("not in a team"));
    CHECK_THAT(table.host.take_complaints().at(0), test::mentions("not sent"));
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
