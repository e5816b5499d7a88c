#include <thread>

#include "server/app/server.hpp"
#include "tests/end_to_end/server/live_server.hpp"
#include "tests/endpoint/endpoint.hpp"
#include "tests/support/catch.hpp"
#include "tests/visitor/days.hpp"

namespace brawl::test {
namespace {

using namespace std::chrono_literals;

/// The whole server, with TLS, its database and a webhook, on a calendar that the test moves.
class Week {
public:
    Week() { start(monday + 17h); }
    ~Week() { stop(); }
    Week(const Week&) = delete;
    Week& operator=(const Week&) = delete;

    void start(wire::Date date) {
        server_ = app::Server::open({.data = folder_.path(),
                                     .binding = {.host = "127.0.0.1", .port = 0},
                                     .webhook = alerts::parse_webhook(chat.url(), "ntfy").value(),
                                     .first_date = date})
                      .value();
        thread_ = std::jthread([this] { server_->run(); });
    }
    void stop() {
        callers_.clear();
        server_->stop();
        thread_.join();
        server_.reset();
    }
    /// Everyone closes their window, and time passes until this hour, UTC, of this day. Monday is day 0.
    void until(int day, std::chrono::hours time) {
        callers_.clear();
        server_->skip_to(monday + std::chrono::days(day) + time);
    }
    Caller& join(const std::string& name) {
        Caller& caller = callers_.emplace_back(server_->first_local_invite());
        caller.greet(name, name, server_->first_local_invite().secret);
        return caller;
    }
    Caller& look_in(const std::string& name, std::uint32_t turn) {
        Caller& caller = join(name);
        caller.carry_out(enter(1));
        REQUIRE(caller.turn->turn() == turn);
        return caller;
    }
    void play(const std::vector<std::string>& names, std::uint32_t turn) {
        for (const std::string& name : names) look_in(name, turn).end_turn();
    }
    /// Waits for the post that has this text, and gives it.
    std::string post(const std::string& text) {
        const auto all = chat.await(text);
        return std::ranges::find_if(all, [&](const auto& each) { return each.body.contains(text); })->body;
    }

    Endpoint chat;

private:
    TempFolder folder_;
    std::unique_ptr<app::Server> server_;
    std::jthread thread_;
    std::deque<Caller> callers_;
};

TEST_CASE("Four friends play through a week with absences, a holiday, a restart and a change of the clocks") {
    Week week;
    start_together({&week.join("Ann"), &week.join("Bob"), &week.join("Cat"), &week.join("Dan")}, daily_at(20h));
    CHECK_THAT(week.post("Turn 1 of"), mentions("26 hours. To move: Ann, Bob, Cat, Dan"));

    // Tuesday: Dan forgets, and is reminded in vain.
    week.until(1, 9h);
    week.play({"Ann", "Bob", "Cat"}, 1);
    week.until(1, 16h);
    CHECK_THAT(week.post("Turn 1 of “Ann's game” ends"), mentions("3 hours. Still to move: Dan"));
    week.until(1, 19h);
    week.post("Turn 2 of");

    // Wednesday: he misses a second deadline, and an AI stands in.
    week.until(2, 9h);
    week.play({"Ann", "Bob", "Cat"}, 2);
    week.until(2, 19h);
    CHECK(week.post("Turn 3 of").ends_with("To move: Ann, Bob, Cat"));

    // Thursday: the others meet online, but cannot run away with the game.
    week.until(3, 10h);
    for (std::uint32_t turn = 3; turn <= 5; ++turn) {
        week.play({"Ann", "Bob"}, turn);
        Caller& cat = week.look_in("Cat", turn);
        cat.end_turn();
        cat.await_turn(turn + 1);
    }
    week.play({"Ann", "Bob", "Cat"}, 6);
    CHECK(week.look_in("Ann", 6).info.ms_held() > host::Time(23h).count());
    week.until(3, 18h);
    Caller& dan = week.look_in("Dan", 6);
    CHECK(dan.turn->absence().last_seen_turn() == 1);
    CHECK(dan.turn->absence().stand_in_turns_size() == 3);
    dan.end_turn();
    week.post("Turn 7 of");

    // Friday: the server is down from morning until after the deadline, which costs no one the turn.
    week.until(4, 8h);
    week.play({"Ann"}, 7);
    week.stop();
    week.start(monday + 4 * 24h + 21h);
    const v1::GameSummary summary = listed(week.join("Bob"), 1);
    CHECK(wire::date_of(summary.deadline()) == monday + 5 * 24h + 19h);
    CHECK(summary.waiting_for_size() == 3);

    // Saturday: the host turns the timer off for a holiday, and no one loses their seat.
    week.until(5, 9h);
    week.look_in("Ann", 7).carry_out(change(timer_of(0s)));
    week.until(6, 12h);
    Caller& ann = week.look_in("Ann", 7);
    CHECK(std::ranges::none_of(ann.info.seats(), &v1::SeatInfo::stand_in));

    // Sunday: the deadline is back, at 20:00 of the new summer time. Cat stays away for longer.
    ann.carry_out(change(daily_at(20h)));
    CHECK(wire::date_of(listed(ann, 1).deadline()) == monday + 7 * 24h + 18h);
    week.look_in("Cat", 7).carry_out(away_until(monday + 10 * 24h));
    week.play({"Bob"}, 7);
    week.until(7, 15h);
    CHECK(week.post("Turn 7 of “Ann's game” ends in 3 hours").ends_with("Still to move: Dan"));
    week.until(7, 18h);
    CHECK(week.post("Turn 8 of").ends_with("To move: Ann, Bob, Dan"));

    std::set<std::string> bodies;
    for (const auto& request : week.chat.await(1)) CHECK(bodies.insert(request.body).second);
}

TEST_CASE("The command line sets the webhook, tests it and says who is awaited") {
    Endpoint chat({204, 404});
    LiveServer server({"--webhook", chat.url(), "--webhook-format", "Slack"});
    CHECK(server.command({"test-webhook", "--webhook", chat.url()}).status == 0);
    CHECK_THAT(chat.await(1).front().body, mentions("\"content\""));
    const Finished refused = server.command({"test-webhook", "--webhook", chat.url()});
    CHECK(refused.status != 0);
    CHECK_THAT(refused.errors, mentions("404"));
    CHECK_FALSE(refused.errors.contains("SecretToken"));

    // An endpoint that never answers delays no turn.
    chat.hold(true);
    Caller& ann = server.join("Ann");
    Caller& bob = server.join("Bob");
    start_together({&ann, &bob}, timer_of(24h));
    CHECK_THAT(chat.await("Turn 1 of").back().body, mentions("\"text\""));
    ann.end_turn();
    bob.end_turn();
    ann.await_turn(2);
    ann.end_turn();
    const std::string line = server.command({"games", "--json"}).output;
    CHECK_THAT(line, mentions(R"("waiting_for":["Bob"])"));
    CHECK_THAT(line, mentions(fmt::format(R"("deadline":{},)", listed(ann, 1).deadline())));
    CHECK(server.stop() == 0);
}

}  // namespace
}  // namespace brawl::test
