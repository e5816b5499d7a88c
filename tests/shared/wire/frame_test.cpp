#include "shared/wire/frame.hpp"

#include "proto/session.pb.h"
#include "tests/support/catch.hpp"
#include "tests/visitor/mutation.hpp"

namespace brawl::test {
namespace {

constexpr std::size_t frame_limit = 300;

std::string chat_frame(std::size_t letters) {
    v1::SendChat chat;
    chat.set_text(std::string(letters, 'x'));
    return wire::frame_of(chat);
}

/// The bodies in a stream that comes in pieces of at most `piece` bytes, then "refused" if it was.
std::vector<std::string> bodies_in(std::string_view stream, int piece, Dice& dice) {
    wire::FrameReader reader(frame_limit);
    std::vector<std::string> bodies;
    while (!stream.empty()) {
        const std::string_view bytes = stream.substr(0, dice.between(1, piece));
        stream.remove_prefix(bytes.size());
        reader.feed(bytes);
        auto frame = reader.next();
        for (; frame && *frame; frame = reader.next()) bodies.emplace_back(**frame);
        if (frame) continue;
        bodies.emplace_back("refused");
        break;
    }
    return bodies;
}

TEST_CASE("A frame is a big-endian length and the message") {
    CHECK(chat_frame(256).substr(0, 4) == std::string("\0\0\x01\x03", 4));
    Dice dice(1);
    const std::vector<std::string> expected{"\x12\x02xx", "", "\x12\x01x"};
    CHECK(bodies_in(chat_frame(2) + chat_frame(0) + chat_frame(1), 3, dice) == expected);
}

TEST_CASE("A frame over the limit is refused from its header alone") {
    wire::FrameReader reader(frame_limit);
    reader.feed("\xff\xff\xff\xff");
    CHECK_THAT(reader.next().error(), mentions("4294967295 bytes is over the limit of 300"));
}

TEST_CASE("Fuzz: how a stream is cut into pieces never changes what is read from it") {
    Dice dice(2);
    for (int round = 0; round < 5000; ++round) {
        std::string stream;
        for (int frames = dice.below(5); frames > 0; --frames) stream += chat_frame(dice.below(320));
        stream = mutated(stream, dice);
        const auto whole = bodies_in(stream, 1'000'000, dice);
        REQUIRE(bodies_in(stream, 40, dice) == whole);
        for (const std::string& body : whole) REQUIRE(body.size() <= frame_limit);
    }
}

}  // namespace
}  // namespace brawl::test
