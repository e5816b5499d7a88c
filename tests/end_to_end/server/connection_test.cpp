#include "shared/wire/connection.hpp"

#include <thread>

#include "server/app/embedded_server.hpp"
#include "tests/end_to_end/server/live_server.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

using State = wire::ConnectionStatus::State;

/// A visitor behind the connection that the game's window uses.
class Window : public Visitor {
public:
    explicit Window(wire::ConnectionOptions options) : connection(std::move(options)) {}

    void transmit(std::string_view frame) override {
        Request request;
        request.ParseFromString(std::string(frame.substr(4)));
        connection.send(request);
    }
    void await(State state) const {
        wait_for([&] { return connection.status().state == state; });
    }

    wire::Connection connection;

private:
    void pump() override {
        wait_for([&] {
            const auto messages = connection.take();
            for (const auto& message : messages) take(message.SerializeAsString());
            return !messages.empty();
        });
    }
};

TEST_CASE("A client reconnects by itself and finds its draft, even one made while the server was down") {
    LiveServer server;
    Window ann({.invite = server.invite, .identity = wire::Identity::random(), .name = "Ann"});
    ann.carry_out(start_alone());
    Orders orders = tagged_orders(ann.view(), 1);
    ann.carry_out(submit(1, orders, false));
    server.kill();
    ann.await(State::reconnecting);
    if (GENERATE(false, true)) {
        orders = tagged_orders(ann.view(), 2);
        ann.send(submit(1, orders, false));
    }
    ann.turn.reset();
    server.start(true);
    ann.await_turn(1);
    CHECK(ann.draft() == orders);
    ann.carry_out(enter(1));
    CHECK(ann.draft() == orders);
}

TEST_CASE("A second connection replaces the first, which stops and says why") {
    const LiveServer server;
    const wire::ConnectionOptions options{.invite = server.invite, .identity = wire::Identity::random(), .name = "Ann"};
    Window first(options);
    first.carry_out(start_alone());
    Window second(options);
    second.carry_out(enter(1));
    first.await(State::closed);
    CHECK_THAT(first.connection.status().reason, mentions("another window"));
    second.end_turn();
    second.await_turn(2);
}

TEST_CASE("A connection to a server that is not there closes with the cause") {
    LiveServer server;
    server.kill();
    const Window ann({.invite = server.invite, .identity = wire::Identity::random(), .name = "Ann"});
    ann.await(State::closed);
    CHECK_THAT(ann.connection.status().reason, mentions("Is the server running"));
}

TEST_CASE("A game hosted inside the client resumes after it is closed, with the last orders given") {
    const TempFolder folder;
    const auto identity = wire::Identity::random();
    Orders orders;
    for (const bool first : {true, false}) {
        const auto server = app::EmbeddedServer::start({.data = folder.path()}).value();
        CHECK(server->invite().address.host == "127.0.0.1");
        CHECK_THAT(app::EmbeddedServer::start({.data = folder.path()}).error(), mentions("Another server"));
        Window ann({.invite = server->local_invite(), .identity = identity, .name = "Ann"});
        ann.carry_out(first ? start_alone() : enter(1));
        CHECK(ann.draft() == orders);
        orders = tagged_orders(ann.view(), 4);
        ann.send(submit(1, orders, false));
    }
}

TEST_CASE("A client that hosts takes another port if its usual one is busy") {
    const LiveServer other;
    const TempFolder folder;
    const auto port = other.invite.address.port;
    const auto server = app::EmbeddedServer::start({.data = folder.path(), .port = port, .any_port_if_busy = true});
    const int taken = server.value()->invite().address.port;
    CHECK((taken > port && taken <= port + 10));
}

}  // namespace
}  // namespace brawl::test
