#include <asio/io_context.hpp>

#include "proto/lan.pb.h"
#include "server/net/listener.hpp"
#include "shared/lan/join_code.hpp"
#include "shared/lan/join_request.hpp"
#include "shared/wire/certificate.hpp"
#include "shared/wire/frame.hpp"
#include "tests/server/reach/trying.hpp"

namespace brawl::test {
namespace {

struct House {
    lan::FoundGame found() const {
        return {"192.168.77.2", {.port = lan::discovery_port, .fingerprint = game.status().invite.fingerprint}};
    }
    lan::Asker await_asker() const {
        wait_until("the asker", [&] { return !game.status().askers.empty(); });
        return game.status().askers.front();
    }

    HostedGame game{"host"};
    OnMachine there{"guest"};
};

Result<wire::Invite> outcome_of(const lan::JoinRequest& request) {
    wait_until("the outcome", [&] { return request.progress().outcome.has_value(); });
    return *request.progress().outcome;
}

TEST_CASE("No invite is handed over until the host and the asker have both agreed", "[.network]") {
    const House house;
    std::optional<lan::JoinRequest> request(std::in_place, house.found(), "Boris");
    const lan::Asker asker = house.await_asker();
    SECTION("the host refuses") {
        request->confirm();
        house.game.server->hosting().answer(asker.id, false);
        CHECK_THAT(outcome_of(*request).error(), mentions("not let you in"));
    }
    SECTION("the host agrees first") {
        house.game.server->hosting().answer(asker.id, true);
        wait_until("the host's yes", [&] { return house.await_asker().admitted; });
        CHECK_FALSE(request->progress().outcome);
        request->confirm();
        CHECK(outcome_of(*request) == house.game.status().invite);
    }
    request.reset();
    wait_until("no askers", [&] { return house.game.status().askers.empty(); });
}

TEST_CASE("An asker who changes their bytes after seeing the host's gets no code", "[.network]") {
    const House house;
    wire::Loop loop;
    std::shared_ptr<wire::Channel> channel;
    v1::JoinQuestion question;
    v1::JoinAnswer answer;
    const auto knock = [&] {
        question.mutable_knock()->set_name("Boris");
        question.mutable_knock()->set_commitment(lan::commitment_to(std::string(32, 'a')));
        channel->write(wire::frame_of(question));
    };
    const auto cheat = [&](std::string_view body) {
        answer.ParseFromString(std::string(body));
        if (!answer.has_challenge()) return loop.stop();
        question.set_reveal(std::string(32, 'b'));
        channel->write(wire::frame_of(question));
    };
    const auto stop = [&](const std::string&) { loop.stop(); };
    wire::Invite door = house.game.status().invite;
    door.address.port = lan::discovery_port;
    channel = wire::dial(loop, door, {.opened = knock, .received = cheat, .refused = stop, .lost = stop});
    loop.run();
    CHECK_THAT(answer.refusal(), mentions("promised"));
    CHECK(house.game.status().askers.empty());
}

TEST_CASE("Someone in the middle who passes on every message gets different codes on the two screens", "[.network]") {
    const House house;
    wire::Loop loop;
    const std::string certificate = wire::make_certificate();
    const auto listener = net::Listener::open(loop, {.host = "192.168.77.3", .port = 0}, certificate).value();
    std::shared_ptr<wire::Channel> to_host;
    std::shared_ptr<wire::Channel> to_asker;
    const auto passing = []<class Message>(std::shared_ptr<wire::Channel>& onward, const Message&) {
        return wire::ChannelEvents{.opened = [] {},
                                   .received =
                                       [&onward](std::string_view body) {
                                           Message message;
                                           message.ParseFromString(std::string(body));
                                           onward->write(wire::frame_of(message));
                                       },
                                   .refused = [](const std::string&) {},
                                   .lost = [](const std::string&) {}};
    };
    wire::ChannelEvents from_host = passing(to_asker, v1::JoinAnswer{});
    from_host.opened = [&] {
        listener->start(
            {.called = [&](const std::string&,
                           const net::Answer& take) { to_asker = take(passing(to_host, v1::JoinQuestion{})); },
             .make_room = [] { return false; }});
    };
    wire::Invite door = house.game.status().invite;
    door.address.port = lan::discovery_port;
    to_host = wire::dial(loop, door, from_host);

    const lan::JoinRequest request(
        {"192.168.77.3", {.port = listener->address().port, .fingerprint = wire::fingerprint_of(certificate).value()}},
        "Boris");
    wait_until("the codes", [&] {
        loop.context().poll();
        return !house.game.status().askers.empty() && !request.progress().code.empty();
    });
    CHECK(house.await_asker().code != request.progress().code);
}

}  // namespace
}  // namespace brawl::test
