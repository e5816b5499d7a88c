#include "shared/lan/join_code.hpp"

#include <set>

#include "server/lan/join_tries.hpp"
#include "server/router/port_status.hpp"
#include "shared/lan/announcement.hpp"
#include "shared/wire/limits.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

using namespace std::chrono_literals;

TEST_CASE("The code depends on the certificate, the name and both sides' bytes") {
    const lan::JoinTranscript honest{std::string(64, 'a'), "Boris", std::string(32, 'x'), std::string(32, 'y')};
    std::set codes{lan::join_code(honest)};
    for (const auto part : {&lan::JoinTranscript::fingerprint, &lan::JoinTranscript::asker_name,
                            &lan::JoinTranscript::asker_nonce, &lan::JoinTranscript::host_nonce}) {
        lan::JoinTranscript forged = honest;
        (forged.*part).back() = 'b';
        codes.insert(lan::join_code(forged));
    }
    CHECK(codes.size() == 5);
    CHECK(codes.begin()->size() == 7);
}

TEST_CASE("Codes can be drawn only so often, from one address and from all") {
    lan::JoinTries tries;
    const lan::JoinTries::Time start;
    std::uint64_t allowed = 0;
    while (tries.allow(allowed, "one", start)) ++allowed;
    CHECK(allowed == 5);
    while (tries.allow(allowed, std::to_string(allowed), start + 9min)) ++allowed;
    CHECK(allowed == 40);
    tries.forget(0);
    CHECK(tries.allow(100, "one", start + 9min));
    CHECK(tries.allow(101, "one", start + 10min));
}

TEST_CASE("The longest announcement is no longer than a query, and a damaged one is ignored") {
    const auto widest = [](std::size_t length) {
        std::string name;
        while (length-- > 0) name += "\U00020000";
        return name;
    };
    lan::Announcement announcement{
        {widest(wire::max_player_name), widest(wire::max_game_name), 16, 16}, 65535, std::string(64, 'a')};
    const std::string datagram = to_datagram(announcement);
    CHECK(datagram.size() <= lan::query_datagram().size());
    CHECK(lan::parse_announcement(datagram) == announcement);
    for (std::size_t size = 0; size < datagram.size(); ++size) {
        CHECK_FALSE(lan::parse_announcement(datagram.substr(0, size)));
    }
    announcement.listing.players = 17;
    CHECK_FALSE(lan::parse_announcement(to_datagram(announcement)));
}

TEST_CASE("A second NAT at the provider is told from one in the house") {
    const auto words_for = [](std::uint32_t address) {
        CHECK_FALSE(router::is_public(address));
        return explain(router::PortStatus{router::PortStatus::Outcome::second_nat, address}, {"192.168.1.2", 7717});
    };
    CHECK_THAT(words_for(0x64400007), mentions("at your provider (100.64.0.7)"));
    CHECK_THAT(words_for(0xc0a80002), mentions("bridge mode"));
    CHECK_THAT(words_for(0), mentions("or offline"));
}

}  // namespace
}  // namespace brawl::test
