#include "shared/lan/join_request.hpp"
#include "tests/server/reach/trying.hpp"

namespace brawl::test {
namespace {

lan::FoundGame find_game(const lan::GameFinder& finder) {
    wait_until("a game", [&] { return !finder.games().empty(); });
    return finder.games().front();
}

TEST_CASE("A game is found in the house, joined by comparing codes, and gone once its host leaves", "[.network]") {
    HostedGame game("host");
    const lan::Listing listing{"Ada", "Friday", 1, 4};
    game.server->hosting().wish({.listing = listing});
    const OnMachine there("guest");
    const lan::GameFinder finder;
    const lan::FoundGame found = find_game(finder);
    CHECK(found.host == "192.168.77.2");
    CHECK(found.announcement.listing == listing);
    CHECK_FALSE(to_datagram(found.announcement).contains(game.status().invite.secret));

    lan::JoinRequest request(found, "Boris");
    wait_until("the codes", [&] { return !game.status().askers.empty() && !request.progress().code.empty(); });
    const lan::Asker asker = game.status().askers.front();
    CHECK(asker.name == "Boris");
    CHECK(asker.code == request.progress().code);
    request.confirm();
    game.server->hosting().answer(asker.id, true);
    wait_until("the invite", [&] { return request.progress().outcome.has_value(); });
    CHECK(failure_to_join(request.progress().outcome->value()).empty());

    game.server.reset();
    wait_until("an empty list", [&] { return finder.games().empty(); });
}

TEST_CASE("With BRAWL_NO_DISCOVERY, hosting and searching open no socket but the game's", "[.network]") {
    const OnMachine there("host");
    ::setenv("BRAWL_NO_DISCOVERY", "1", 1);
    const TempFolder folder;
    const auto server =
        app::EmbeddedServer::start({.data = folder.path(), .loopback_only = false, .announce = true}).value();
    const lan::GameFinder finder;
    server->hosting().wish({.open_port = true});
    wait_until("the advice", [&] { return server->hosting().status().advice.contains("BRAWL_NO_DISCOVERY"); });
    CHECK(std::ranges::count(run({"ss", "-Hlntu"}).output, '\n') == 1);
}

}  // namespace
}  // namespace brawl::test
