#include "shared/wire/parsing.hpp"

#include "proto/session.pb.h"
#include "tests/support/catch.hpp"
#include "tests/visitor/mutation.hpp"

namespace brawl::test {
namespace {

constexpr std::size_t one_mebibyte = 1024 * 1024;

std::string page_of_empty_views(int count) {
    v1::HistoryPage page;
    page.add_views();
    const std::string one = page.SerializeAsString();
    std::string bytes;
    while (count-- > 0) bytes += one;
    return bytes;
}

TEST_CASE("Parsing gives up on a message that takes too much memory, however few its bytes") {
    CHECK(wire::parse_within<v1::HistoryPage>(page_of_empty_views(1000), one_mebibyte).value()->views_size() == 1000);
    CHECK(wire::parse_within<v1::HistoryPage>(page_of_empty_views(10'000), one_mebibyte).error() == "too large");
    // It stops before it comes to the damage.
    CHECK(wire::parse_within<v1::HistoryPage>(page_of_empty_views(100'000) + "\xff", one_mebibyte).error() ==
          "too large");
    CHECK(wire::parse_within<v1::HistoryPage>(page_of_empty_views(10) + "\xff", one_mebibyte).error() == "damaged");
}

TEST_CASE("Fuzz: below its limit, parsing in pieces reads what plain parsing does") {
    v1::GameList list;
    while (list.games_size() < 300) list.add_games()->set_name(std::string(list.games_size() % 60, 'x'));
    Dice dice(3);
    int sound = 0;
    for (int round = 0; round < 1000; ++round) {
        const std::string whole = list.SerializeAsString();
        const std::string bytes = mutated(round % 2 == 0 ? whole : whole.substr(0, dice.below(40)), dice);
        v1::GameList plain;
        const auto parsed = wire::parse_within<v1::GameList>(bytes, one_mebibyte);
        REQUIRE(parsed.has_value() == wire::parse_message(bytes, plain));
        if (!parsed) continue;
        ++sound;
        REQUIRE((*parsed)->SerializeAsString() == plain.SerializeAsString());
    }
    CHECK(sound > 10);
}

}  // namespace
}  // namespace brawl::test
