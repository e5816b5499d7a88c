#include "client/map/battle_script.hpp"
#include "client/map/label_placer.hpp"
#include "client/map/line_thinner.hpp"
#include "client/map/playback.hpp"
#include "client/map/space_picture.hpp"
#include "client/map/strokes.hpp"
#include "tests/client/session/small_galaxy.hpp"
#include "tests/support/property.hpp"

using namespace brawl;
using namespace brawl::client;
using test::SmallGalaxy;

TEST_CASE("no label overlaps another, or a star") {
    test::check_property(50, [](const std::vector<std::array<std::uint8_t, 3>>& stars) {
        LabelPlacer placer;
        placer.reset({{0, 0}, {400, 400}});
        const auto disc_of = [](const auto& star) { return around(Vec(star[0] * 2, star[1] * 2), 10); };
        std::vector<Rect> taken;
        for (const auto& star : stars) placer.take(taken.emplace_back(disc_of(star)));
        for (const auto& star : stars) {
            const auto box = placer.place(disc_of(star), Vec(20 + static_cast<float>(star[2]) / 3, 32));
            if (!box) continue;
            RC_ASSERT(std::ranges::none_of(taken, [&](Rect other) { return overlap(*box, other); }));
            taken.push_back(*box);
        }
    });
}

TEST_CASE("a crowded label finds room further off, but never outside its bounds") {
    LabelPlacer placer;
    placer.reset({{0, 0}, {400, 400}});
    const Rect subject = around({200, 60}, 2);
    const Rect crowd{{0, 50}, {400, 110}};
    const Vec size{70, 18};
    placer.take(crowd);
    REQUIRE_FALSE(placer.place(subject, size));

    // The nearest room is above the crowd, where a panel would hide it.
    const Rect box = placer.place_near(subject, size, {crowd.min, {400, 400}}, 100).value_or(Rect{});
    CHECK(box.min.y >= crowd.max.y);
    CHECK(box.min.y < crowd.max.y + 20);
    CHECK_FALSE(placer.is_free(box));
    CHECK_FALSE(placer.place_near(subject, size, crowd, 100));
    CHECK_FALSE(placer.place_near(subject, size, {crowd.min, {400, 400}}, 30));
}

TEST_CASE("a label at the edge of its bounds goes to the inner side") {
    LabelPlacer placer;
    placer.reset({{0, 0}, {400, 400}});
    const Rect subject = around({280, 60}, 5);
    const auto box = placer.place(subject, {70, 18}, Rect{{0, 0}, {300, 400}});
    REQUIRE(box);
    CHECK(box->max.x <= subject.min.x);
}

TEST_CASE("a pinned number lies over a crowd, but not over another such number") {
    LabelPlacer placer;
    placer.reset({{0, 0}, {400, 400}});
    placer.take({{0, 0}, {400, 400}});
    CHECK(placer.pin({100, 100}, {30, 16}));
    CHECK_FALSE(placer.pin({110, 104}, {30, 16}));
    CHECK(placer.pin({140, 100}, {30, 16}));
}

TEST_CASE("the range boundary runs round the outside of the discs") {
    const std::vector<Vec> centres{{0, 0}, {10, 0}, {50, 0}};
    float turned = 0;
    for (const Arc& arc : outline_of_discs(centres, 10)) {
        turned += arc.to - arc.from;
        const Vec middle = arc.centre + at_angle((arc.from + arc.to) / 2) * 10;
        for (const Vec centre : centres) CHECK(length_of(middle - centre) > 9.999F);
    }
    // Two discs a radius apart each hide a third of the other's rim.
    CHECK(turned == test::Approx(full_circle * (1 + 2 * 2.0 / 3)));
}

TEST_CASE_METHOD(SmallGalaxy, "live, remembered and unknown space differ, and the edge fades to nothing") {
    view.stars[naos].seen = 2;
    view.stars[naos].owner.reset();
    const SpacePicture picture(view.outline);
    const std::vector<Ink> fogged = picture.paint(patches_of(view));
    const std::vector<Ink> clear = picture.paint({});
    const auto light = [&](const std::vector<Ink>& pixels, Vec squares) {
        const Vec texel = (squares - picture.extent().min) * (picture.width() / picture.extent().size().x);
        const Ink ink = pixels[static_cast<int>(texel.y) * picture.width() + static_cast<int>(texel.x)];
        return (ink & 255) + (ink >> 8 & 255) + (ink >> 16 & 255);
    };
    CHECK(light(fogged, {10, 21}) == light(clear, {10, 21}));
    CHECK(light(fogged, {40, 40}) + 20 < light(clear, {40, 40}));
    CHECK(light(fogged, {40, 10}) > light(picture.paint({{Patch::Kind::scanned}}), {40, 10}) + 15);
    CHECK(clear.front() == ui::ink::space);
}

TEST_CASE_METHOD(SmallGalaxy, "a fleet glides to its target before the star changes hands") {
    add_fleet(me, "wasp=9", rigel, 10);
    view.fleets[0].position = {16 * one_square, 10 * one_square};
    Playback playback;
    playback.show(std::make_shared<View>(view), {});
    ++view.turn;
    view.fleets.clear();
    view.stars[rigel].owner = me;
    playback.show(std::make_shared<View>(view), {});

    playback.advance(0.2F, false);
    CHECK(playback.flights().at(0).fleet.position.x > 16 * one_square);
    CHECK(playback.flights().at(0).fleet.position.x < 18 * one_square);
    playback.advance(5, true);
    CHECK(playback.stars_view().stars[rigel].owner == rival);
    playback.advance(0, false);
    CHECK(playback.stars_view().stars[rigel].owner == me);
    CHECK(playback.flashes().size() == 1);
}

TEST_CASE_METHOD(SmallGalaxy, "a staged battle leaves standing the marks of the ships that survived") {
    test::check_property(60, [&](std::array<std::uint8_t, 4> counts, std::uint64_t seed) {
        const Force attacker = plain_force({{counts[0] + 1, counts[1]}}, 70);
        const Force defender = plain_force({{counts[2], counts[3]}}, 70);
        Dice dice(seed);
        const Battle battle = fight(*view.rules, attacker, defender, dice);
        const BattleScript script = stage_battle(*view.rules, battle);
        RC_ASSERT(script.acts() == std::ssize(battle.rounds));
        RC_ASSERT(std::ssize(script.marks[0]) <= BattleScript::max_marks);
        Ships standing;
        for (const BattleScript::Mark& mark : script.marks[1]) standing[mark.type] += mark.falls ? 0 : 1;
        for (ShipTypeIndex type = 0; type < max_ship_types; ++type) {
            RC_ASSERT(standing[type] ==
                      (battle.defenders_left[type] + script.ships_per_mark - 1) / script.ships_per_mark);
        }
    });
}

TEST_CASE("a retreat from the minefields is staged as one act") {
    const SmallGalaxy galaxy("frontier");
    Force attacker = plain_force(galaxy.ships("wasp=4"), 70);
    attacker.retreat_percent = 10;
    Force defender = plain_force(galaxy.ships("bee=30"), 100);
    defender.minefields = 2;
    Dice dice(1);
    const Battle battle = fight(*galaxy.view.rules, attacker, defender, dice);
    REQUIRE(battle.result == BattleResult::retreated);
    REQUIRE(battle.rounds.empty());
    const BattleScript script = stage_battle(*galaxy.view.rules, battle);
    REQUIRE(script.acts() == 1);
    CHECK(script.losses[0][0] == attacker.ships - battle.attackers_left);
    CHECK(std::ranges::none_of(script.shots, [](const BattleScript::Shot& shot) { return shot.shooter.has_value(); }));
}

TEST_CASE("every line to a star is drawn, up to a number that no crowd exceeds") {
    const std::size_t lines = GENERATE(1U, 24U, 25U, 900U);
    LineThinner thinner;
    for (std::size_t line = 0; line < lines; ++line) thinner.count(SmallGalaxy::sol);
    std::size_t drawn = 0;
    for (std::size_t line = 0; line < lines; ++line) drawn += thinner.draws_next(SmallGalaxy::sol) ? 1 : 0;
    CHECK(drawn == std::min(lines, most_lines_to_one_place));
}
