#include "client/session/launch_target.hpp"

#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

TEST_CASE("a link opens a server or a replay, and a brawl link never opens a file") {
    using client::LaunchTarget;
    const auto opens = [](const std::string& text, const LaunchTarget& target) {
        return client::parse_launch_target(text).value() == target;
    };
    const wire::Invite invite{{"example.org"}, std::string(32, 'a'), std::string(64, 'b')};
    CHECK(opens("", {}));
    CHECK(opens(to_text(invite) + "/", invite));
    CHECK(opens(to_text(invite) + "/../x.brawl-replay", invite));
    CHECK(opens("100%25.BRAWL-REPLAY", std::filesystem::path{"100%25.BRAWL-REPLAY"}));
    CHECK(opens("file:///Zo%C3%AB/a%20b%.brawl-replay", std::filesystem::path{"/Zoë/a b%.brawl-replay"}));
    CHECK_FALSE(client::parse_launch_target("brawl:/../x.brawl-replay"));
    CHECK_FALSE(client::parse_launch_target("--quick-play"));
}

TEST_CASE("a path is taken as people paste it") {
    CHECK(client::typed_path("  '/maps/my map.toml' \r\n") == "/maps/my map.toml");
    CHECK(client::typed_path("file:///maps/my%20map.toml") == "/maps/my map.toml");
    CHECK(client::typed_path("FILE://localhost/maps/my%20map.toml") == "/maps/my map.toml");
    CHECK(client::typed_path("/maps/100%20.toml") == "/maps/100%20.toml");
    CHECK(client::typed_path("  ").empty());
}

}  // namespace
}  // namespace brawl::test
