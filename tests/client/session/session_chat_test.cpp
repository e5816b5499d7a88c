#include "tests/client/session/table.hpp"
#include "tests/support/catch.hpp"

namespace brawl::client {
namespace {

using test::poll_until;
using test::poll_until_turn;
using test::Table;

/// A friend whose program is run twice on one profile.
struct TwoRuns {
    Table table;
    test::TempFolder drafts;
    wire::ConnectionOptions boris{table.invite, wire::Identity::random(), "Boris"};

    void enter(Session& session) const {
        session.enter_game({.game = table.host.game().id});
        poll_until(session, "the seat", [&] { return session.seat().has_value(); });
    }
};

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

TEST_CASE_METHOD(TwoRuns, "a line that no server took is sent by the next run") {
    {
        Session earlier_run{boris, drafts.path()};
        enter(earlier_run);
        table.server.reset();
        earlier_run.say({.text = "back soon"});
    }
    table.server = test::start_server(table.data.path(), table.invite.address.port);
    {
        Session next_run{boris, drafts.path()};
        enter(next_run);
        poll_until(next_run, "the line", [&] {
            const MatchState& match = next_run.state();
            return match.unsent_chat.empty() && std::ranges::count(match.chat, "back soon", &ChatLine::text) == 1;
        });
    }
    CHECK(std::filesystem::is_empty(drafts.path()));
}

TEST_CASE_METHOD(TwoRuns, "a line that is begun waits in its own game, through a restart") {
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

TEST_CASE("a player who pings is told who is not there to see it") {
    Table table;
    {
        Session guest{{table.invite, wire::Identity::random(), "Boris"}};
        table.start_with(guest);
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
    table.start_with(guest);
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

}  // namespace
}  // namespace brawl::client
