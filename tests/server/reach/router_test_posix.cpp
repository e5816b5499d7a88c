#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>
#include <csignal>
#include <fstream>

#include "server/router/port_mapping.hpp"
#include "tests/server/reach/trying.hpp"

namespace brawl::test {
namespace {

using Outcome = router::PortStatus::Outcome;
using Port = lan::HostingStatus::Port;

/// With a short lease, so that it is renewed, and a failure retried, several times a second.
class AskedPort {
public:
    explicit AskedPort(const std::string& machine) {
        const OnMachine there(machine);
        mapping_.emplace(loop_, router::PortWish{.listening = {"", 7717}, .lease = std::chrono::seconds(4)},
                         [this](const router::PortStatus& status) {
                             status_ = status;
                             loop_.stop();
                         });
    }

    /// A slow router may count as silent at first.
    router::PortStatus await(Outcome outcome) {
        wire::Timer patience(loop_);
        patience.set(std::chrono::minutes(2), [] { throw std::runtime_error("the router never said so"); });
        while (!status_ || status_->outcome != outcome) loop_.run();
        return *status_;
    }

private:
    wire::Loop loop_;
    std::optional<router::PortStatus> status_;
    std::optional<router::PortMapping> mapping_;
};

void await_ports(const std::string& ports) {
    wait_until("the router's ports", [&] { return open_router_ports() == ports; });
}

TEST_CASE("A port is opened in either protocol, comes back after the router restarts, and is given back",
          "[.network]") {
    const std::string mode = GENERATE("upnp", "nat-pmp");
    CAPTURE(mode);
    restart_router(mode);
    {
        AskedPort port("host");
        CHECK(port.await(Outcome::open).outside() == wire::Address{"11.0.0.1", 7717});
        restart_router(mode);
        await_ports("7717\n");
    }
    await_ports("");
}

TEST_CASE("A second host in the house gets another outside port", "[.network]") {
    restart_router(GENERATE("upnp", "nat-pmp"));
    AskedPort first("host");
    CHECK(first.await(Outcome::open).outside_port == 7717);
    AskedPort second("guest");
    CHECK(second.await(Outcome::open).outside_port == 7718);
}

TEST_CASE("A router that does not help is named as silent, refusing or behind a second NAT", "[.network]") {
    const auto [mode, outcome, words] = GENERATE(std::tuple("silent", Outcome::no_router, "Turn on UPnP"),
                                                 std::tuple("refusing", Outcome::refused, "refused to open"),
                                                 std::tuple("second-nat", Outcome::second_nat, "second NAT"));
    CAPTURE(mode);
    restart_router(mode);
    const router::PortStatus status = AskedPort("host").await(outcome);
    CHECK_FALSE(status.outside());
    CHECK_THAT(explain(status, {"192.168.77.2", 7717}), mentions(words));
    CHECK(open_router_ports().empty());
}

TEST_CASE("A machine with a public address needs no router", "[.network]") {
    CHECK(AskedPort("outside").await(Outcome::no_router_needed).outside() == wire::Address{"11.0.0.2", 7717});
}

TEST_CASE("The router is asked only while the host wishes it, and one invite works inside and outside", "[.network]") {
    restart_router("both");
    const HostedGame game("host");
    CHECK(game.status().invite.address.host == "192.168.77.2");
    CHECK(failure_to_join_from("guest", game.status().invite).empty());
    CHECK(open_router_ports().empty());

    game.server->hosting().wish({.open_port = true});
    wait_until("the port", [&] { return game.status().port == Port::open; });
    const wire::Invite invite = wire::parse_invite(to_text(game.status().invite)).value();
    CHECK(invite.address == wire::Address{"11.0.0.1", 7717});
    for (const char* machine : {"outside", "guest", "host"}) CHECK(failure_to_join_from(machine, invite).empty());

    SECTION("a name connects although its first address is silent") {
        game.server->hosting().wish({.open_port = true, .public_host = "two.test"});
        wait_until("the name", [&] { return game.status().invite.address.host == "two.test"; });
        CHECK(failure_to_join_from("outside", game.status().invite).empty());
    }
    SECTION("a stranger at one of the addresses does not spoil it") {
        const HostedGame stranger("guest");
        wire::Invite swapped = invite;
        swapped.address = stranger.status().invite.address;
        CHECK(failure_to_join_from("guest", swapped).empty());
    }
    game.server->hosting().wish({});
    await_ports("");
    wait_until("the old invite", [&] { return game.status().invite.address.host == "192.168.77.2"; });
}

TEST_CASE("brawl-server --open-port prints the outside invite, and gives the port back", "[.network]") {
    restart_router("both");
    const TempFolder folder;
    const auto settings = folder.path() / "settings.toml";
    std::ofstream(settings) << "open_port = true\n";
    const std::string way = GENERATE("flag", "variable", "file");
    Words words{"brawl-server", "--data", folder.path() / "data"};
    if (way == "flag") words.emplace_back("--open-port");
    if (way == "file") words.push_back("--config=" + settings.string());
    const OnMachine there("host");
    Process server(words, way == "variable" ? Words{"BRAWL_OPEN_PORT=1"} : Words{});
    std::string line;
    while (!line.starts_with("brawl://11.0.0.1:7717/")) line = server.read_line().value();
    CHECK(failure_to_join_from("outside", wire::parse_invite(line).value()).empty());
    CHECK(run({"brawl-server", "invite", "--data", folder.path() / "data"}).output == line + "\n");
    server.signal(SIGTERM);
    CHECK(server.wait() == 0);
    await_ports("");
}

TEST_CASE("Cancelling does not wait for a name server", "[.network]") {
    const OnMachine there("guest");
    asio::io_context context;
    asio::ip::udp::socket silent_name_server(context, {asio::ip::address_v4::loopback(), 53});
    {
        const wire::Connection connection({{.address = {"hangs.test"}}, wire::Identity::random(), "Friend"});
        wait_until("the question", [&] { return silent_name_server.available() > 0; });
    }
    // A look-up that had run its course would have asked five times or more, for each of two kinds of address.
    int questions = 0;
    std::array<char, 512> bytes{};
    for (; silent_name_server.available() > 0; ++questions) silent_name_server.receive(asio::buffer(bytes));
    CHECK(questions < 5);
}

}  // namespace
}  // namespace brawl::test
