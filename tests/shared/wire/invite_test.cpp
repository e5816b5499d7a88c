#include "shared/wire/invite.hpp"

#include "tests/support/catch.hpp"
#include "tests/visitor/mutation.hpp"

namespace brawl::test {
namespace {

const wire::Invite sample{.address = {.host = "brawl.example.org", .port = 7717},
                          .secret = "0123456789abcdef0123456789abcdef",
                          .fingerprint = std::string(32, 'a') + std::string(32, '5')};

TEST_CASE("An invite names its server by name, IPv4 or IPv6") {
    wire::Invite invite = sample;
    invite.address =
        GENERATE(wire::Address{"localhost", 1}, wire::Address{"10.0.0.2", 65535}, wire::Address{"::1", 7717});
    CHECK(wire::parse_invite(to_text(invite)) == invite);
    CHECK(to_text(wire::Address{"::1", 7717}) == "[::1]:7717");
}

TEST_CASE("An address without a port takes the usual one") {
    CHECK(wire::parse_address("::1", 9) == wire::Address{"::1", 9});
    CHECK(wire::parse_address("[::1]", 9) == wire::Address{"::1", 9});
    CHECK(wire::parse_address(" Example.ORG ") == wire::Address{"example.org", 7717});
}

TEST_CASE("An invite is read as people paste it") {
    const std::string text = to_text(sample);
    std::string shouted = text;
    for (char& letter : shouted) letter = static_cast<char>(std::toupper(letter));
    for (const std::string& pasted :
         {" " + text + "\r\n", "<" + text + ">", "Join me: \"" + text + "\". Be quick", text + "/",
          text.substr(0, 50) + "\n  " + text.substr(50), "> " + text.substr(0, 70) + "\r\n> " + text.substr(70),
          text.substr(0, 6) + "\u2060" + text.substr(6), "\ufeff" + text + "\u00a0", shouted}) {
        INFO(pasted);
        CHECK(wire::parse_invite(pasted) == sample);
    }
}

TEST_CASE("An invite's LAN address follows all that an invite held before, and survives pasting") {
    wire::Invite invite = sample;
    invite.lan = GENERATE(wire::Address{"192.168.1.20", 7717}, wire::Address{"fd00::2", 80});
    const std::string text = to_text(invite);
    CHECK(text.starts_with(to_text(sample) + "#"));
    for (const std::string& pasted : {text, text + " 8 o'clock, and/or later", "<" + text + ">.",
                                      text.substr(0, text.size() - 9) + "\r\n> " + text.substr(text.size() - 9)}) {
        INFO(pasted);
        CHECK(wire::parse_invite(pasted) == invite);
    }
    CHECK(wire::parse_invite(to_text(sample) + "/%23lan%3D%5Bfd00::2%5d:80/")->lan == wire::Address{"fd00::2", 80});
    CHECK_THAT(wire::parse_invite(text.substr(0, text.size() - 2)).error(), mentions("cut short"));
    CHECK_THAT(wire::parse_invite(to_text(sample) + "#lan=a$b/").error(), mentions("LAN address"));
    CHECK(wire::parse_invite(to_text(sample) + " #gamenight") == sample);
}

TEST_CASE("A bad invite is refused with its cause") {
    const std::string text = to_text(sample);
    const std::string keys = "/" + sample.secret + "/" + sample.fingerprint;
    CHECK_THAT(wire::parse_invite("https://example.org").error(), mentions("starts with brawl://"));
    CHECK_THAT(wire::parse_invite(text.substr(0, text.size() - 1)).error(), mentions("cut short"));
    CHECK_THAT(wire::parse_invite("brawl://host:65536" + keys).error(), mentions("port"));
    CHECK_THAT(wire::parse_invite("brawl://ho$t:1" + keys).error(), mentions("not a host"));
    CHECK_THAT(wire::parse_address("https://example.org/").error(), mentions("not a host"));
    CHECK_THAT(wire::parse_invite("brawl://host/abc/" + sample.fingerprint).error(), mentions("secret"));
    CHECK_THAT(wire::parse_invite(std::string(100'000, ' ') + text).error(), mentions("too long"));
}

TEST_CASE("Fuzz: any text is refused in one line, or is an invite that survives being written out") {
    Dice dice(1);
    wire::Invite ipv6 = sample;
    ipv6.address.host = "2001:db8::1";
    ipv6.lan = wire::Address{"10.0.0.2"};
    int accepted = 0;
    for (int round = 0; round < 10'000; ++round) {
        const auto invite = wire::parse_invite(mutated(to_text(round % 2 == 0 ? sample : ipv6), dice));
        accepted += invite ? 1 : 0;
        REQUIRE((invite ? wire::parse_invite(to_text(*invite)) == *invite : !invite.error().contains('\n')));
    }
    CHECK(accepted > 100);
}

}  // namespace
}  // namespace brawl::test
