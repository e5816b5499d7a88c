#include "shared/game/concession.hpp"

#include "tests/server/engine/fixtures.hpp"

namespace brawl::test {
namespace {

/// Blue leads Red and Green by one star, and Red can draw level.
Scenario blue_in_the_lead() {
    return with_far_rival({{"Home", 10, 10, Colour::white, blue},
                           {"Second", 12, 10, Colour::white, blue},
                           {"Third", 14, 10, Colour::white, blue},
                           {"Rival", 10, 12, Colour::white, red},
                           {"Neutral", 8, 12, Colour::white},
                           {"Other", 100, 10, Colour::white, green}});
}

}  // namespace

TEST_CASE("A game ends when all the rest have conceded and the leader accepts", "[concession]") {
    Scenario s = blue_in_the_lead();
    s.orders(red).concede = true;
    s.play(2);
    CHECK(s.view(green).concession == Concession{SeatSet::of(blue), SeatSet::of(red)});
    CHECK_FALSE(is_offered_victory(s.view(blue)));
    s.orders(green).concede = true;
    s.play(2);
    CHECK_FALSE(s.game.outcome);
    CHECK(is_offered_victory(s.view(blue)));
    s.orders(blue).concede = true;
    s.play();
    CHECK(s.game.outcome == Outcome{Ending::concession, SeatSet::of(blue), 5});
}

TEST_CASE("A leader's acceptance counts only beside an offer", "[concession]") {
    Scenario s = blue_in_the_lead();
    s.orders(blue).concede = true;
    s.play();
    CHECK(s.game.concession == Concession{});
    s.orders(red).concede = s.orders(green).concede = true;
    s.play();
    CHECK_FALSE(s.game.outcome);
}

TEST_CASE("An offer to concede can be taken back as it is accepted, and a seat that is out need make none",
          "[concession]") {
    Scenario s = blue_in_the_lead();
    s.orders(red).concede = s.orders(green).concede = true;
    s.play();
    s.orders(blue).concede = true;
    s.orders(red).concede = false;
    s.play();
    CHECK_FALSE(s.game.outcome);
    s.orders(red).resign = true;
    s.play();
    CHECK(s.game.outcome == Outcome{Ending::concession, SeatSet::of(blue), 3});
}

TEST_CASE("Offers to concede lapse when the lead is lost, and none can be made in a tie", "[concession]") {
    Scenario s = blue_in_the_lead();
    for (const SeatId seat : {blue, red, green}) s.orders(seat).concede = true;
    s.at("Rival").defending = armada;
    s.send("Rival", "Neutral", armada);
    s.play();
    REQUIRE(s.owner("Neutral") == red);
    CHECK_FALSE(s.game.outcome);
    CHECK(s.game.concession == Concession{});
    s.orders(green).concede = true;
    CHECK_THAT(s.refusal(green), mentions("No one leads"));
}

TEST_CASE("A team leads by its stars together, and each of its seats must accept", "[concession]") {
    Scenario s = blue_in_the_lead();
    s.game[blue].team = s.game[green].team = 1;
    s.orders(red).concede = s.orders(blue).concede = true;
    s.play();
    CHECK_FALSE(s.game.outcome);
    s.orders(green).concede = true;
    s.play();
    CHECK(s.game.outcome == Outcome{Ending::concession, {0b101}, 2});
}

}  // namespace brawl::test
