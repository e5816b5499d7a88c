#include "client/session/words/sides.hpp"

#include "client/session/words/rival_words.hpp"
#include "tests/client/session/small_galaxy.hpp"
#include "tests/support/catch.hpp"

using namespace brawl;
using namespace brawl::client;
using test::SmallGalaxy;

TEST_CASE_METHOD(SmallGalaxy, "a rival team near victory is a warning, and the seat's own is none") {
    const SeatNames names{"Ada", "Commander Sirocco", "Commander Rook", "Bob"};
    view.star_count = 60;
    view.seats = {
        {.team = 1, .stars = 10}, {.team = 2, .stars = 17}, {.team = 1, .stars = 10}, {.team = 2, .stars = 14}};
    REQUIRE(stars_to_win(view) == 40);
    CHECK(victory_warnings(view, names).empty());
    ++view.seats[3].stars;
    const std::vector<NewsItem> warnings = victory_warnings(view, names);
    REQUIRE(warnings.size() == 1);
    CHECK(warnings[0].title == "Sirocco and Bob are near victory");
    CHECK(warnings[0].detail == "32 of the 40 stars that win");
    view.seat = rival;
    CHECK(victory_warnings(view, names).empty());
}

TEST_CASE_METHOD(SmallGalaxy, "the news tells of a star that an ally lost, even if it is out of scan now") {
    const SeatNames names{"Ada", "Captain Rook", "Cy"};
    view.seats = {{.team = 1}, {.team = 1}, {}};
    const View before = view;
    next_turn();
    CHECK(news_of(view, names, &before).empty());
    view.stars[rigel].owner = SeatId{2};
    view.stars[naos].seen = before.turn;
    const std::vector<NewsItem> news = news_of(view, names, &before);
    REQUIRE(news.size() == 2);
    CHECK((news[0].title == "Rook lost Rigel" && news[0].detail == "To Cy"));
    CHECK(news[1].title == "Rook lost Naos");
}

TEST_CASE("only a rival has a rank to drop") {
    CHECK(without_rank("Lieutenant Quill") == "Quill");
    CHECK(without_rank("Ada Lovelace") == "Ada Lovelace");
}
