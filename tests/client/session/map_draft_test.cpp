#include "client/session/map_draft.hpp"

#include <set>

#include "shared/game/dice.hpp"
#include "tests/support/catch.hpp"

namespace brawl::client {
namespace {

void change_a_nebula(MapDraft& draft, Dice& dice, Point place) {
    const std::size_t nebula = dice.below(static_cast<int>(draft.map().nebulae.size()));
    switch (draft.map().nebulae.empty() ? 0 : dice.below(5)) {
        case 1: draft.move_nebula(nebula, place); break;
        case 2: draft.remove_nebula(nebula); break;
        case 3: draft.resize_nebula(nebula, dice.between(-20, 120) * one_square); break;
        default: draft.add_nebula({place, 5 * one_square});
    }
}

void change_at_random(MapDraft& draft, Dice& dice) {
    // A coarse grid makes stars meet each other and the mirror's axes.
    const Point place{dice.between(-1, 6) * 10 * one_square, dice.between(0, 6) * 10 * one_square};
    const std::size_t star = dice.below(static_cast<int>(draft.map().stars.size()));
    if (dice.below(4) == 0) return change_a_nebula(draft, dice, place);
    switch (draft.map().stars.empty() ? 0 : dice.below(8)) {
        case 1: draft.move(star, place); break;
        case 2: draft.remove(star); break;
        case 3: draft.recolour(star, Colour::coral); break;
        case 4: draft.toggle_home(star); break;
        case 5: draft.set_landmark(star, static_cast<Landmark>(dice.below(3))); break;
        case 6: draft.set_find(star, static_cast<Find>(dice.below(5))); break;
        default: draft.add(place, Colour::purple);
    }
}

void check_sound(const Map& map) {
    std::set<std::string> names;
    std::set<std::pair<Length, Length>> places;
    SeatSet homes;
    for (const MapStar& star : map.stars) {
        names.insert(star.name);
        places.emplace(star.position.x, star.position.y);
        if (star.home) homes.add(*star.home);
        REQUIRE((star.landmark != Landmark::lair || star.find == Find::none));
    }
    REQUIRE(names.size() == map.stars.size());
    REQUIRE(places.size() == map.stars.size());
    REQUIRE(homes.bits == (1 << map.seats()) - 1);
}

TEST_CASE("any edits keep names and places distinct and homes numbered, and undo and redo retrace them") {
    for (int seed = 0; seed < 40; ++seed) {
        INFO("seed " << seed);
        Dice dice(seed);
        MapDraft draft{blank_map()};
        draft.mirror = static_cast<Mirror>(seed % 4);
        for (int step = 0; step < 60; ++step) {
            draft.begin_step();
            change_at_random(draft, dice);
            check_sound(draft.map());
        }
        const Map last = draft.map();
        CHECK(parse_map(to_toml(last)) == last);
        while (draft.can_undo()) draft.undo();
        CHECK(draft.map() == blank_map());
        while (draft.can_redo()) draft.redo();
        CHECK(draft.map() == last);
    }
}

TEST_CASE("a mirror repeats each change") {
    MapDraft draft{blank_map()};
    draft.mirror = Mirror::four_ways;
    const std::size_t star = draft.add({10'000, 5'000}, Colour::white).value();
    draft.toggle_home(star);
    draft.move(star, {12'000, 7'000});
    CHECK(draft.map().seats() == 4);
    CHECK(std::ranges::count(draft.map().stars, Point{48'000, 53'000}, &MapStar::position) == 1);
    draft.remove(star);
    CHECK(draft.map().stars.empty());
}

TEST_CASE("stars placed before the mirror get their images, and keep them when the map grows") {
    MapDraft draft{blank_map()};
    draft.toggle_home(draft.add({10'000, 5'000}, Colour::white).value());
    draft.mirror = Mirror::half_turn;
    draft.complete_mirror();
    draft.reshape({.size = {75'000, 60'000}});
    draft.complete_mirror();
    CHECK(draft.map().stars.size() == 2);
    CHECK(draft.map().seats() == 2);
}

TEST_CASE("a mirror repeats marks and nebulae, those from before it too") {
    MapDraft draft{blank_map()};
    const std::size_t star = draft.add({10'000, 5'000}, Colour::white).value();
    draft.set_find(star, Find::ore);
    const std::size_t nebula = draft.add_nebula({{20'000, 20'000}, 4'000}).value();
    draft.mirror = Mirror::half_turn;
    draft.complete_mirror();
    draft.set_landmark(star, Landmark::gate);
    draft.move_nebula(nebula, {15'000, 20'000});
    draft.resize_nebula(nebula, 6'000);
    CHECK(draft.map().stars.at(1).find == Find::ore);
    CHECK(draft.map().stars.at(1).landmark == Landmark::gate);
    CHECK(draft.map().nebulae == std::vector<Nebula>{{{15'000, 20'000}, 6'000}, {{45'000, 40'000}, 6'000}});
    draft.remove_nebula(nebula);
    CHECK(draft.map().nebulae.empty());
}

TEST_CASE("a drag is one step of undo") {
    MapDraft draft{blank_map()};
    draft.add({10'000, 10'000}, Colour::white);
    draft.begin_step();
    for (const Length x : {11'000, 12'000, 13'000}) draft.move(0, {x, 10'000});
    draft.undo();
    CHECK(draft.map().stars[0].position == Point{10'000, 10'000});
}

TEST_CASE("a draft with faults reads back whole, though it is no map file") {
    MapDraft draft{blank_map()};
    draft.add({one_square, 30 * one_square}, Colour::coral);
    draft.add({30 * one_square, 30 * one_square}, Colour::white);
    draft.add_nebula({{one_square, one_square}, one_square});
    draft.reshape({.size = {20 * one_square, 60 * one_square}});
    draft.rename(1, GENERATE("", " ", "a\u202eb"));
    REQUIRE(draft.map().stars[0].position.x < 0);
    CHECK_FALSE(parse_map(to_toml(draft.map())));
    CHECK(parse_map_draft(to_toml(draft.map()), "draft") == draft.map());
}

TEST_CASE("a switch that is thrown and thrown back leaves the map as it was") {
    MapDraft draft{blank_map()};
    draft.reshape({.size = {35 * one_square, 60 * one_square}});
    const std::size_t star = draft.add({10 * one_square, 20 * one_square}, Colour::purple).value();
    draft.set_find(star, static_cast<Find>(1));
    REQUIRE(draft.add_nebula({{20 * one_square, 2 * one_square}, 5 * one_square}));
    const Map before = draft.map();
    const auto throw_switches = [&](bool on) {
        draft.reshape({.size = draft.map().outline.size, .round = on});
        draft.toggle_home(star);
        draft.set_landmark(star, on ? Landmark::lair : Landmark::none);
    };
    throw_switches(true);
    CHECK(draft.map().outline.size.y == 35 * one_square);
    CHECK((draft.map().stars[star].colour == Colour::yellow && draft.map().stars[star].find == Find::none));
    SECTION("at once") {
        throw_switches(false);
        CHECK(draft.map() == before);
    }
    SECTION("and a new star of the same name inherits nothing") {
        draft.remove(star);
        draft.set_landmark(draft.add({10 * one_square, 20 * one_square}, Colour::white).value(), Landmark::gate);
        REQUIRE(draft.map().stars[0].name == before.stars[0].name);
        CHECK(draft.map().stars[0].find == Find::none);
    }
    SECTION("but for what was chosen in between") {
        draft.recolour(star, Colour::orange);
        throw_switches(false);
        CHECK(draft.map().stars[star].colour == Colour::orange);
    }
}

}  // namespace
}  // namespace brawl::client
