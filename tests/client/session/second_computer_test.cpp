#include "client/session/keyring.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temp_folder.hpp"

namespace brawl::client {
namespace {

wire::Invite invite_to(char server) {
    return wire::parse_invite("brawl://127.0.0.1:7717/" + std::string(wire::secret_length, 'a') + "/" +
                              std::string(wire::fingerprint_length, server))
        .value();
}

TEST_CASE("a player code reads back however it has been wrapped, and a damaged one says so") {
    const PlayerCode code{.identity = wire::Identity::random(),
                          .name = "Борис",
                          .discord_id = "123456789012345678",
                          .servers = {{invite_to('1'), {}}, {invite_to('2'), wire::Identity::random()}}};
    const std::string text = to_text(code);
    std::string mailed = "\ufeffHere is the code:\r\n> `";
    std::string wide;
    for (std::size_t at = 0; at < text.size(); at += 60) mailed += text.substr(at, 60) + "\r\n>\u00a0";
    for (const char letter : text) wide += {static_cast<char>(std::toupper(letter)), '\0'};
    for (const std::string& pasted : {text, mailed + "` bye", wide}) CHECK(parse_player_code(pasted) == code);

    CHECK_THAT(parse_player_code("brawl://host").error(), test::mentions("no player code"));
    CHECK_THAT(parse_player_code(text.substr(0, 200)).error(), test::mentions("cut short"));
    CHECK_THAT(parse_player_code(text.substr(0, 200) + text.substr(202)).error(), test::mentions("changed"));
}

TEST_CASE("a second computer becomes the same player, and keeps the seats that only it had") {
    const test::TempFolder folder;
    const Profile desk_files{folder.path() / "desk", folder.path() / "desk"};
    const Profile laptop_files{folder.path() / "laptop", folder.path() / "laptop"};
    const Keyring desk = Keyring::open(desk_files).value();
    Keyring before = Keyring::open(laptop_files).value();
    const wire::Identity old = before.for_own_servers();
    const std::vector on_desk{invite_to('1'), invite_to('2')};
    const std::vector on_laptop{invite_to('2'), invite_to('3')};
    REQUIRE(before.adopt(desk.code(on_desk, std::nullopt), on_laptop));

    const Keyring laptop = Keyring::open(laptop_files).value();
    for (const char server : {'1', '2', '4'}) {
        CHECK(laptop.for_server(invite_to(server).fingerprint) == desk.for_own_servers());
    }
    CHECK(laptop.for_server(invite_to('3').fingerprint) == old);
    CHECK(laptop.for_own_servers() == old);
    const PlayerCode passed_on = laptop.code(on_laptop, std::nullopt);
    CHECK_FALSE(passed_on.servers[0].identity);
    CHECK(passed_on.servers[1].identity == old);
}

TEST_CASE("a Discord id is taken bare or as a mention, and a user name is not") {
    CHECK(parse_discord_id("123456789012345678") == 123456789012345678U);
    CHECK(parse_discord_id(" <@123456789012345678>\n") == 123456789012345678U);
    for (const char* wrong : {"", "ada#1234", "1234", "-123456789012345678", "123456789012345678901234"}) {
        CHECK_FALSE(parse_discord_id(wrong));
    }
}

}  // namespace
}  // namespace brawl::client
