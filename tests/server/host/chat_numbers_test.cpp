#include "tests/server/host/bench.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

TEST_CASE("Each reader's chat is numbered without gaps, and keeps its numbers when old lines go") {
    Bench bench;
    const std::vector<Visitor*> players{&bench.join("Ann"), &bench.join("Bob"), &bench.join("Cat")};
    start_together(players);
    Dice dice(3);
    for (int line = 0; line < 560; ++line) {
        const auto to = dice.succeeds(50) ? v1::Audience::PLAYER : v1::Audience::EVERYONE;
        players[dice.below(3)]->carry_out(say(std::to_string(line), to, players[dice.below(3)]->id));
        bench.pass(std::chrono::seconds(1));
    }
    for (const Visitor* player : players) {
        for (std::size_t line = 0; line < player->chat.size(); ++line) REQUIRE(player->chat[line].number() == line + 1);
    }

    bench.crash();
    Guest& cat = bench.join("Cat");
    cat.carry_out(enter(1));
    REQUIRE(cat.chat.front().number() > 1);
    for (const v1::ChatLine& line : cat.chat) REQUIRE(players[2]->chat.at(line.number() - 1).text() == line.text());
}

}  // namespace
}  // namespace brawl::test
