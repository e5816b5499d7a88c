#include <limits>
#include <thread>

#include "shared/game/map.hpp"
#include "shared/game/order_check.hpp"
#include "shared/wire/frame.hpp"
#include "tests/end_to_end/server/live_server.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

/// A frame with `marker` swapped for bytes that protobuf would not have written.
std::string with_bad_text(const Request& request, const std::string& marker) {
    std::string frame = wire::frame_of(request);
    return frame.replace(frame.find(marker), marker.size(), marker.size(), '\xc3');
}

Move first_move(const View& view) {
    for (const StarView& star : view.stars) {
        if (check_route(view, view.home, star.id)) {
            return {.from = view.home, .to = star.id, .ships = view.empire.holdings[view.home].ships()};
        }
    }
    throw std::runtime_error("no star is in range");
}

/// About 200 KiB as text.
Map bulky_map() {
    constexpr int side = 40;
    constexpr Length spacing = 6 * one_square;
    Map map{.name = "Grid", .outline = {.size = {side * spacing, side * spacing}}};
    for (int star = 0; star < side * side; ++star) {
        map.stars.push_back({.name = "星星星星星星星星星星星星星星星星星星星星" + std::to_string(star),
                             .position = {star % side * spacing + one_square, star / side * spacing + one_square},
                             .colour = Colour::yellow});
    }
    map.stars.front().home = SeatId{0};
    map.stars.back().home = SeatId{1};
    return map;
}

TEST_CASE("Garbage and a web request get a clear refusal") {
    LiveServer server;
    const auto port = server.invite.address.port;
    CHECK_THAT(PlainSocket(port).exchange("GET / HTTP/1.1\r\nHost: x\r\n\r\n"), mentions("Interstellar Brawl server"));
    CHECK_THAT(PlainSocket(port).exchange(std::string(100, '\xff')), mentions("TLS 1.3"));
    const auto farewell_to = [&](const std::string& bytes) {
        Caller& caller = server.connect();
        caller.transmit(bytes);
        return caller.await_goodbye();
    };
    CHECK_THAT(farewell_to("GET / HTTP/1.1\r\n\r\n"), mentions("over the limit of 4096"));
    CHECK_THAT(farewell_to(std::string("\0\0\0\3\xff\xff\xff", 7)), mentions("not a message"));
    CHECK_THAT(farewell_to(with_bad_text(hello("NAME", "key", server.invite.secret), "NAME")), mentions("UTF-8"));
    Caller& ann = server.join("Ann");
    ann.transmit("\x7f\xff\xff\xff");
    CHECK_THAT(ann.await_goodbye(), mentions("over the limit of 1048576"));
    CHECK(server.command({"health"}).status == 0);
}

TEST_CASE("A wrong version is told both") {
    LiveServer server;
    Request request = hello("Ann", "Ann", server.invite.secret);
    request.mutable_hello()->set_protocol(99);
    CHECK_THAT(server.connect().ask(request).goodbye().reason(), mentions("version 1") && mentions("version 99"));
}

TEST_CASE("Names in any script work, and control characters forge no line") {
    LiveServer server;
    Caller& host = server.join("星の王 %s {}");
    host.carry_out(open_lobby());
    CHECK(server.join("Зоя'); --", 1).seat(1).name() == "Зоя'); --");
    for (const std::string& name : Words{"Eve\ngame 1: forged", "\x1b[2J", "", "  ", std::string(25, 'x')}) {
        CHECK(server.connect().greet(name, "Eve", server.invite.secret).goodbye().cause() == v1::Goodbye::BAD_MESSAGE);
    }
    CHECK_THAT(host.refusal_of(say("hi\nAnn: forged")), mentions("control"));
    CHECK_THAT(host.refusal_of(say(std::string(501, 'x'))), mentions("500"));
    CHECK_THAT(host.refusal_of(change([](auto& settings) { settings.set_name("a\rforged"); })), mentions("control"));
    host.transmit(with_bad_text(say("forged"), "forged"));
    host.catch_up();
    CHECK_FALSE(host.has_heard("\xc3"));
    CHECK_THAT(server.process->errors(),
               mentions("星の王 %s {} has opened") && !mentions("forged") && !mentions("protobuf"));
    CHECK_THAT(server.command({"games", "--json"}).output, mentions("Зоя'); --"));
}

TEST_CASE("Stale, zero, huge and jointly excessive orders are refused, and repeated ones count once") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    Caller& bob = server.join("Bob");
    start_together({&ann, &bob});
    const Move move = first_move(ann.view());
    const Orders sound{.moves = {move}};
    ann.end_turn(sound);
    ann.end_turn(sound);

    Move empty = move;
    empty.ships = {};
    Move huge = move;
    huge.ships[0] = std::numeric_limits<int>::max();
    for (const auto& moves :
         {std::vector{empty}, {huge}, {huge, huge}, {move, move}, std::vector(max_moves + 1, move)}) {
        CHECK_FALSE(ann.refusal_of(submit(1, {.moves = moves}, false)).empty());
    }
    for (const std::uint32_t turn : {0U, 2U, ~0U}) {
        CHECK(ann.ask(submit(turn, {}, false)).refusal().cause() == v1::Refusal::WRONG_TURN);
    }
    ann.carry_out(enter(1));
    CHECK(ann.draft() == sound);
    CHECK(ann.turn->ready());

    bob.end_turn();
    ann.await_turn(2);
    CHECK(ann.view().fleets.size() == 1);
    CHECK_THAT(ann.refusal_of(submit(1, sound, true)), mentions("it is turn 2"));
}

TEST_CASE("Sixteen friends behind one address get in past 300 silent connections") {
    LiveServer server;
    std::deque<PlainSocket> silent;
    while (silent.size() < 300) silent.emplace_back(server.invite.address.port);
    std::vector<Visitor*> friends;
    while (friends.size() < 16) friends.push_back(&server.join(std::to_string(friends.size())));
    start_together(friends, [](auto& settings) { settings.set_seats(16); });
    CHECK(friends.back()->view().seat == SeatId{15});
}

TEST_CASE("Silent connections are closed, before the handshake and after") {
    const LiveServer hasty({"--handshake-seconds", "1"});
    const PlainSocket silent(hasty.invite.address.port);
    LiveServer server({"--silence-seconds", "1"});
    CHECK_THAT(server.join("Ann").await_goodbye(), mentions("heard nothing"));
    CHECK(silent.exchange("").empty());
}

TEST_CASE("A flood of messages ends its connection") {
    LiveServer server;
    Caller& eve = server.join("Eve");
    std::string flood;
    for (int count = 0; count < 20'000; ++count) flood += wire::frame_of(list_games());
    eve.transmit(flood);
    CHECK_THAT(eve.await_goodbye(), mentions("too fast"));
}

TEST_CASE("Games and players are capped") {
    LiveServer server({"--max-games", "2", "--max-games-per-host", "1", "--max-clients", "3"});
    Caller& ann = server.join("Ann");
    ann.carry_out(open_lobby());
    CHECK_THAT(ann.refusal_of(open_lobby()), mentions("already host 1"));
    server.join("Bob").carry_out(open_lobby());
    CHECK_THAT(server.join("Cat").refusal_of(open_lobby()), mentions("limit of 2"));
    CHECK(server.join("Dan").goodbye->cause() == v1::Goodbye::SERVER_FULL);
    CHECK(server.command({"health"}).status == 0);
}

TEST_CASE("A client that stops reading is dropped and holds up no one") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    ann.carry_out(open_lobby([](auto& settings) { settings.set_map_toml(to_toml(bulky_map())); }));
    Caller& eve = server.join("Eve");
    eve.carry_out(watch(1));
    ann.until([&] { return !ann.info.guests().empty(); });
    // She asks for the map again and again, within her message rate, and reads next to nothing.
    for (int requests = 0; !ann.info.guests().empty(); ++requests) {
        REQUIRE(requests < 1000);
        if (requests > 40) std::this_thread::sleep_for(std::chrono::milliseconds(60));
        eve.send(watch(1));
        ann.catch_up();
    }
    CHECK(eve.await_goodbye().empty());
}

}  // namespace
}  // namespace brawl::test
