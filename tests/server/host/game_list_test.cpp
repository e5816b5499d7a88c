#include "tests/server/host/bench.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

std::vector<std::uint64_t> listed_ids(Guest& reader) {
    const v1::ServerMessage answer = reader.carry_out(list_games());
    std::vector<std::uint64_t> ids;
    for (const v1::GameSummary& game : answer.game_list().games()) ids.push_back(game.id());
    return ids;
}

TEST_CASE("The list has the reader's own games, then 200 others with lobbies first, then their finished ones") {
    Bench bench;
    Guest& ann = bench.join("Ann");
    ann.carry_out(start_alone(short_game(1)));
    ann.end_turn();
    ann.carry_out(open_lobby());
    bench.join("Bob").carry_out(open_lobby());
    bench.join("Cat").carry_out(start_alone());
    CHECK(listed_ids(ann) == std::vector<std::uint64_t>{2, 3, 4, 1});
    ann.carry_out(enter(3));
    CHECK(listed_ids(ann) == std::vector<std::uint64_t>{3, 2, 4, 1});
    ann.carry_out(leave());
    CHECK(listed_ids(ann) == std::vector<std::uint64_t>{2, 3, 4, 1});

    for (int lobby = 0; lobby < 200; ++lobby) bench.join(std::to_string(lobby)).carry_out(open_lobby());
    bench.crash();
    const auto ids = listed_ids(bench.join("Ann"));
    REQUIRE(ids.size() == 202);
    CHECK(std::vector{ids[0], ids[1], ids[200], ids[201]} == std::vector<std::uint64_t>{2, 204, 5, 1});
}

TEST_CASE("Followers are served a few at a time, and all come to the latest list") {
    Bench bench;
    std::vector<Guest*> followers;
    for (int number = 0; number < 40; ++number) {
        followers.emplace_back(&bench.join(std::to_string(number)))->carry_out(list_games(true));
    }
    const auto shown = [&](int games) {
        return std::ranges::count_if(followers, [&](const Guest* each) { return each->list.games_size() == games; });
    };
    bench.pass(std::chrono::seconds(2));
    bench.join("Ann").carry_out(open_lobby());
    CHECK(shown(1) > 0);
    CHECK(shown(1) < 10);
    followers[20]->vanish();
    bench.join("Bob").carry_out(open_lobby());
    bench.pass(std::chrono::seconds(2));
    CHECK(shown(2) == 39);
}

}  // namespace
}  // namespace brawl::test
