#include <fmt/ranges.h>

#include "server/store/sql.hpp"
#include "tests/server/host/bench.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

/// The first of them wins, because the others resign.
void play_won_by_first(const std::vector<Visitor*>& players) {
    start_together(players, [&](auto& settings) {
        settings.set_seats(players.size());
        settings.set_stars_per_seat(5);
    });
    for (Visitor* player : players) player->end_turn({.resign = player != players.front()});
    REQUIRE(players.front()->info.state() == v1::GAME_STATE_OVER);
}

void meet_in_lobby(const std::vector<Visitor*>& players) {
    const std::uint64_t lobby = players.front()->carry_out(open_lobby()).entered().game();
    for (Visitor* player : std::span(players).subspan(1)) player->carry_out(enter(lobby));
}

/// Such as "Ann 2/3 [0, 2] +1": wins, games, wins over each, and the streak.
std::string score_seen_by(const Visitor& player) {
    std::vector<std::string> lines;
    for (const v1::Score::Entry& entry : player.info.score().entries()) {
        const auto seat = std::ranges::find(player.info.seats(), entry.player(), &v1::SeatInfo::player);
        lines.push_back(fmt::format("{} {}/{} [{}] +{}", seat->name(), entry.wins(), entry.games(),
                                    fmt::join(entry.wins_over(), ", "), entry.streak()));
    }
    return fmt::format("{}", fmt::join(lines, "; "));
}

TEST_CASE("The score counts a game as it ends, and shows in the rematch's lobby but not during play", "[score]") {
    Bench bench;
    Guest& ann = bench.join("Ann");
    Guest& bob = bench.join("Bob");
    meet_in_lobby({&ann, &bob});
    CHECK_FALSE(ann.info.has_score());
    play_won_by_first({&bob, &ann});
    CHECK(score_seen_by(ann) == "Bob 1/1 [0, 1] +1; Ann 0/1 [0, 0] +0");
    play_won_by_first({&ann, &bob});
    play_won_by_first({&ann, &bob});
    Request rematch;
    rematch.mutable_rematch();
    bob.carry_out(rematch);
    CHECK(bob.info.state() == v1::GAME_STATE_LOBBY);
    CHECK(score_seen_by(bob) == "Ann 2/3 [0, 2] +2; Bob 1/3 [1, 0] +0");
    bob.carry_out(start());
    CHECK_FALSE(bob.info.has_score());
}

TEST_CASE("The score is between those who are seated, whoever else played", "[score]") {
    Bench bench;
    Guest& ann = bench.join("Ann");
    Guest& bob = bench.join("Bob");
    Guest& cat = bench.join("Cat");
    play_won_by_first({&cat, &ann, &bob});
    play_won_by_first({&ann, &cat});
    play_won_by_first({&bob, &ann});
    ann.carry_out(start_alone(short_game(1)));
    ann.end_turn();
    CHECK_FALSE(ann.info.has_score());

    meet_in_lobby({&ann, &bob});
    CHECK(score_seen_by(ann) == "Bob 1/2 [0, 1] +1; Ann 0/2 [0, 0] +0");
    CHECK((ann.info.score().games() == 2 && ann.info.score().won_by_none() == 1));
    cat.carry_out(enter(ann.info.id()));
    CHECK(score_seen_by(ann) == "Ann 1/3 [0, 0, 1] +0; Bob 1/2 [1, 0, 0] +1; Cat 1/2 [1, 1, 0] +0");
    bench.join("Dan").carry_out(enter(ann.info.id()));
    CHECK_THAT(score_seen_by(ann), mentions("Dan 0/0"));
}

TEST_CASE("Team mates both win, and neither over the other", "[score]") {
    Bench bench;
    Guest& ann = bench.join("Ann");
    Guest& bob = bench.join("Bob");
    Guest& cat = bench.join("Cat");
    start_together({&ann, &bob, &cat}, [](auto& settings) {
        settings.set_seats(3);
        for (const std::uint32_t seat : {0, 1}) {
            v1::SeatChange& change = *settings.add_seat_changes();
            change.set_seat(seat);
            change.set_team(1);
        }
    });
    for (Guest* player : {&ann, &bob, &cat}) player->end_turn({.resign = player == &cat});
    CHECK(score_seen_by(cat) == "Ann 1/1 [0, 0, 1] +1; Bob 1/1 [0, 0, 1] +1; Cat 0/1 [0, 0, 0] +0");
}

TEST_CASE("A score that cannot be read keeps no one from playing", "[score]") {
    Bench bench;
    bench.database().sql().database.exec("DROP TABLE results; DROP TABLE spare_results");
    Guest& ann = bench.join("Ann");
    start_together({&ann, &bench.join("Bob")});
    CHECK(ann.turn->turn() == 1);
    CHECK(bench.logged("the score cannot be read") > 0);
}

}  // namespace
}  // namespace brawl::test
