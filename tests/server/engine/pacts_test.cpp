#include "shared/game/order_check.hpp"
#include "tests/server/engine/fixtures.hpp"

namespace brawl::test {
namespace {

Scenario four_powers() {
    return with_far_rival({{"Home", 10, 10, Colour::white, blue},
                           {"Rival", 16, 10, Colour::white, red},
                           {"Third", 100, 10, Colour::white, green},
                           {"Fourth", 150, 10, Colour::white, gold}},
                          "extends = 'frontier'\npacts = { notice_turns = 3, offer_turns = 3 }");
}

void propose(Scenario& s, SeatId from, SeatId to, PactLevel level) {
    s.orders(from).frontier.proposals.push_back({to, level});
}

void agree(Scenario& s, SeatId a, SeatId b, PactLevel level) {
    propose(s, a, b, level);
    propose(s, b, a, level);
    s.play();
}

}  // namespace

TEST_CASE("a pact needs both sides") {
    Scenario s = four_powers();
    propose(s, blue, red, PactLevel::truce);
    s.play();
    CHECK(s.game.pacts.empty());
    CHECK(s.view(red).offers.size() == 1);
    CHECK(s.view(green).offers.empty());

    SECTION("an offer can be accepted, and the pact is public") {
        s.play(2);
        propose(s, red, blue, PactLevel::truce);
        s.play();
        CHECK(pact_between(s.view(green), blue, red) == PactLevel::truce);
    }
    SECTION("or declined") {
        propose(s, red, blue, PactLevel::none);
        s.play();
        CHECK(s.happened(EventKind::offer_declined, blue));
    }
    SECTION("or it lapses") {
        s.play(3);
    }
    CHECK(s.game.offers.empty());
}

TEST_CASE("a truce forbids attacks, and fleets already in flight turn back") {
    Scenario s = four_powers();
    s.at("Home").idle = ships(9);
    s.send("Home", "Rival", ships(5));
    s.play();
    agree(s, blue, red, PactLevel::truce);
    s.send("Home", "Rival", ships(1));
    CHECK(s.refusal(blue) == "Your pact forbids an attack on Rival");
    s.play();
    CHECK(s.happened(EventKind::fleet_turned_back, blue));
    s.play(3);
    CHECK(s.owner("Rival") == red);
    CHECK(s.at("Home").ships() == ships(9));
}

TEST_CASE("leaving a pact takes three turns' public notice") {
    Scenario s = four_powers();
    agree(s, blue, red, PactLevel::truce);
    propose(s, blue, red, PactLevel::none);
    s.play();
    CHECK(s.view(green).report.events.at(0).kind == EventKind::pact_notice);
    s.play(2);
    CHECK(pact_between(s.game, blue, red) == PactLevel::truce);
    s.play();
    CHECK(pact_between(s.game, blue, red) == PactLevel::none);
}

TEST_CASE("no offer stands in the way of notice") {
    const auto [leaver, clinger] = GENERATE(std::pair(blue, red), std::pair(red, blue));
    Scenario s = four_powers();
    agree(s, blue, red, PactLevel::truce);
    SECTION("neither the partner's") {
        propose(s, clinger, leaver, PactLevel::trade);
    }
    SECTION("nor the seat's own") {
        propose(s, leaver, clinger, PactLevel::trade);
    }
    s.play();
    propose(s, leaver, clinger, PactLevel::none);
    for (int turn = 0; turn < 4; ++turn) {
        propose(s, clinger, leaver, PactLevel::trade);
        s.play();
    }
    CHECK(pact_between(s.game, blue, red) == PactLevel::none);
}

TEST_CASE("two seats that would all but win by signing cannot ally") {
    Scenario s = four_powers();
    View view = s.view(blue);
    view.star_count = 60;
    view.seats[index(blue)].stars = view.seats[index(red)].stars = 15;
    propose(s, blue, red, PactLevel::alliance);
    CHECK(check_orders(view, s.orders(blue)));
    ++view.seats[index(red)].stars;
    CHECK_THAT(check_orders(view, s.orders(blue)).error(), mentions("too many to ally"));
}

TEST_CASE("gifts need a trade pact") {
    Scenario s = four_powers();
    s.empire(blue).gold = 100'000;
    s.empire(blue).ore = 5 * one_ton;
    s.orders(blue).frontier.gifts = {{red, 100, 5}};
    CHECK(s.refusal(blue) == "A gift needs a trade pact");
    agree(s, blue, red, PactLevel::trade);
    s.orders(blue).frontier.gifts = {{red, 100, 5}};
    s.play();
    CHECK(s.empire(blue).gold == 0);
    CHECK(s.empire(red).gold == 100'000);
    CHECK(s.empire(red).ore > 5 * one_ton);
}

TEST_CASE("allies play as a team, and a seat has one ally at most") {
    Scenario s = four_powers();
    propose(s, blue, red, PactLevel::alliance);
    s.play();
    propose(s, red, blue, PactLevel::alliance);
    agree(s, blue, green, PactLevel::alliance);
    CHECK(s.game.pacts.size() == 1);
    CHECK(s.view(blue).stars.contains(s["Third"]));
    propose(s, blue, gold, PactLevel::alliance);
    CHECK_THAT(s.refusal(blue), mentions("no other ally"));
    s.orders(red).resign = s.orders(gold).resign = true;
    s.play();
    CHECK(s.game.outcome->winners == SeatSet{0b101});
}

TEST_CASE("a new ally's map does not give a seat back a star that it has lost") {
    Scenario s = with_far_rival({{"Home", 10, 10, Colour::white, blue},
                                 {"Blue post", 60, 10, Colour::white, blue},
                                 {"Red post", 64, 10, Colour::white, red},
                                 {"Third", 62, 12, Colour::white, green},
                                 {"Fourth", 150, 10, Colour::white, gold}},
                                "extends = 'frontier'");
    s.at("Third").idle = ships(2);
    s.send("Third", "Blue post", ships(1));
    s.send("Third", "Red post", ships(1));
    s.play();
    agree(s, blue, red, PactLevel::alliance);
    REQUIRE(pact_between(s.game, blue, red) == PactLevel::alliance);
    CHECK(s.view(blue).stars[s["Blue post"]].owner == green);
    CHECK(s.view(red).stars[s["Red post"]].owner == green);
}

}  // namespace brawl::test
