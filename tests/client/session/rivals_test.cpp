#include "client/session/match_news.hpp"
#include "client/session/words/rival_words.hpp"
#include "shared/game/attention.hpp"
#include "tests/scenarios/scenario.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

/// Blue leads.
Scenario three_seats_at_peace() {
    std::vector<Scenario::Star> stars = rows_of_stars(12);
    stars[2].owner = green;
    stars[3].owner = blue;
    return Scenario(stars);
}

TEST_CASE("Offers to concede are news as they come and go, and the last one stops playing on", "[rivals]") {
    Scenario s = three_seats_at_peace();
    std::optional<std::string> stop;
    const auto news_after = [&](SeatId seat, bool concedes) {
        const View before = s.view(blue);
        s.orders(seat).concede = concedes;
        s.play();
        std::vector<client::NewsItem> news;
        client::add_concession_news(before, s.view(blue), {"Ada", "Bob", "Cy"}, news);
        stop = needs_player(before, {}, s.view(blue), {});
        return news.size() == 1 ? fmt::format("{}: {}", news[0].title, news[0].detail) : "";
    };
    CHECK(news_after(red, true) == "Concession offered to you: By Bob");
    CHECK(news_after(red, true).empty());
    CHECK(client::concession_text(s.view(green), {"Ada", "Bob", "Cy"}) ==
          "Conceding to Ada: Bob. Yet to agree: Ada and you.");
    CHECK(news_after(green, true) == "Concession offered to you: By Cy");
    CHECK(stop == "All your rivals concede");
    CHECK(news_after(red, false) == "An offer to concede is withdrawn: By Bob");
}

TEST_CASE("A first contact is news in its turn, and one with a seat that does not exist is dropped", "[rivals]") {
    client::MatchState match{.view = std::make_shared<const View>(three_seats_at_peace().view(blue)),
                             .seats = {{"Ada"}, {"Captain Vex", client::SeatStatus::ai, "vex", "captain"}, {"Cy"}}};
    v1::TurnView message;
    for (const std::uint32_t seat : {1, 7}) {
        v1::Contact& contact = *message.add_contacts();
        contact.set_seat(seat);
        contact.set_turn(4);
        message.add_attitudes()->set_seat(seat);
    }
    client::apply_rivals(match, message);
    CHECK(match.attitudes.size() == 1);
    CHECK(client::contact_news(match, 5).empty());
    const std::vector<client::NewsItem> news = client::contact_news(match, 4);
    REQUIRE(news.size() == 1);
    CHECK(news[0].title == "First contact: Captain Vex");
    CHECK_THAT(news[0].detail, mentions("Raider"));
}

}  // namespace
}  // namespace brawl::test
