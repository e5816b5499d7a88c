#include <set>

#include "client/map/battle_formation.hpp"
#include "client/map/descriptions.hpp"
#include "shared/game/odyssey/designs.hpp"
#include "shared/game/odyssey/exploration.hpp"
#include "tests/client/session/small_galaxy.hpp"
#include "tests/support/catch.hpp"

namespace brawl::client {
namespace {

/// Vega and Naos are gates, and Hush lies in the Veil between their mouths.
struct GatedGalaxy : test::SmallGalaxy {
    static constexpr StarId hush{5};

    GatedGalaxy() : SmallGalaxy("odyssey") {
        view.space = {
            .gates = {{view.stars[vega].position, {72'000, 10'000}}, {view.stars[naos].position, {80'000, 2'000}}},
            .veil_centre = {80'000, 10'000},
            .veil_radius = 10'000};
        add_star(hush, "Hush", 80, std::nullopt, {});
        view.stars[hush].body.job = Job::well;
        for (const StarId gate : {vega, naos}) view.stars[gate].body.landmark = Landmark::gate;
    }

    CardId card(std::string_view key) const {
        const auto& cards = view.rules->discoveries.cards;
        return static_cast<CardId>(std::ranges::find(cards, key, &Card::key) - cards.begin());
    }
    Ships add_design(std::size_t hull, std::string_view module, int count) {
        auto& designs = view.empire.odyssey.designs;
        Ships built;
        built[view.rules->ships.size() + designs.size()] = count;
        designs.push_back(design_of(*view.rules, {.name = "Kite", .hull = hull, .modules = {card(module)}}));
        return built;
    }
    BattleReport attack(const Ships& force, const Force& defence) const {
        Dice dice(3);
        return {.star = spica, .attacker = me, .battle = fight(*view.rules, force_of(view, me, force), defence, dice)};
    }
};

TEST_CASE_METHOD(GatedGalaxy, "a fleet's line leads through the gate, unless it is flying straight") {
    FleetView fleet{.position = {12'000, 10'000}, .heading = {one_square, 0}};
    const std::vector<Leg> legs = legs_ahead(view, fleet, view.stars[hush].position);
    REQUIRE(legs.size() == 2);
    CHECK(legs[0].to == view.stars[vega].position);
    CHECK(legs[1].from == view.space.gates[0].mouth);

    fleet.position = {16'000, 10'000};
    CHECK(legs_ahead(view, fleet, view.stars[naos].position).size() == 1);
    fleet.heading = {-one_square, 0};
    CHECK(legs_ahead(view, fleet, view.stars[naos].position).size() == 2);
}

TEST_CASE_METHOD(GatedGalaxy, "a fleet that passes a gate never glides between the planes") {
    add_fleet(me, "wasp=9", hush, 12);
    view.fleets[0].position = {12'000, 10'000};
    Playback playback;
    playback.show(std::make_shared<View>(view), {});
    next_turn();
    view.fleets[0].position = {75'000, 10'000};
    playback.show(std::make_shared<View>(view), {});
    std::set<bool> planes;
    for (; playback.gliding(); playback.advance(0.02F, false)) {
        const Point place = playback.flights().at(0).fleet.position;
        CHECK((place.x <= 14'000 || place.x >= 72'000));
        planes.insert(view.space.in_veil(place));
    }
    CHECK(planes.size() == 2);
}

TEST_CASE_METHOD(GatedGalaxy, "a gate scans from its mouth, and no scan crosses between the planes") {
    const auto patches = patches_of(view);
    CHECK(std::ranges::count(patches, Patch{Patch::Kind::scanned, view.space.gates[0].mouth,
                                            view.rules->veil.scan * one_square}) == 1);

    const SpacePicture picture(view.outline, view.space);
    const Vec texel = (Vec{74, 10} - picture.extent().min) * (picture.width() / picture.extent().size().x);
    const auto ink_with = [&](Point base, Length scan) {
        return picture.paint({{Patch::Kind::scanned, base,
                               scan}})[static_cast<int>(texel.y) * picture.width() + static_cast<int>(texel.x)];
    };
    CHECK(ink_with({59'000, 10'000}, 30'000) == ink_with({}, 0));
    CHECK(ink_with({72'000, 10'000}, 7'000) != ink_with({}, 0));
}

TEST_CASE_METHOD(GatedGalaxy, "tooltips name designs, gates, finds and wards") {
    view.stars[vega].ships = add_design(0, "gun", 1);
    view.stars[vega].ward = {.until = 12, .amount = 30};
    view.stars[spica].body.find = Find::charts;
    const SeatNames names{"Ada", "Bo"};
    const std::string gate = describe_pick(view, names, {.star = vega});
    for (const char* words : {"1 Kite", "Gate A", "gain 30 through turn 12"}) CHECK(gate.contains(words));
    CHECK(describe_pick(view, names, {.star = spica}).contains("Charts"));
    CHECK(describe_pick(view, names, {.terrain = view.space.veil_centre}).contains("Hold 2 of the 3"));
}

TEST_CASE_METHOD(GatedGalaxy, "a design leads its fleet and shows its parts") {
    const Ships fleet = ships("wasp=30") + add_design(2, "lance", 1);
    const ShipLook look = look_of(view, me, flagship_of(roster_of(view, me), fleet));
    CHECK(look.body == ShipLook::Body::titan);
    CHECK(look.parts == std::vector{Part::lance});
}

TEST_CASE_METHOD(GatedGalaxy, "only lances fire in the opening volley, and a guardian falls with its last hit") {
    const BattleReport report =
        attack(ships("wasp=30") + add_design(0, "lance", 2),
               neutral_defence(*view.rules, {.find = Find::guardian, .landmark = Landmark::lair}));
    REQUIRE(report.battle.result == BattleResult::captured);
    const BattleScript script = stage_battle(*view.rules, report.battle);
    REQUIRE(script.is_opening(0));
    CHECK(script.acts() == std::ssize(report.battle.rounds) + 1);
    for (const BattleScript::Shot& shot : script.shots) {
        if (shot.fired < 1) CHECK(script.marks[0].at(shot.shooter.value()).type == view.rules->ships.size());
    }
    const BattleScript::Mark& guardian = script.marks[1].at(0);
    for (int act = 0; act < script.acts(); ++act) {
        CHECK((script.hits_taken[act][1] >= guardian.hits) == (guardian.falls.value() < act + 1));
    }
}

TEST_CASE_METHOD(GatedGalaxy, "every fleet fits on the stage, and a larger one has smaller ships") {
    const Ships titan = add_design(2, "gun", 1);
    float last_radius = 1000;
    for (const int count : {10, 60, 500}) {
        const BattleReport report = attack(Ships{{count}} + titan, plain_force({{count}}, 60));
        const BattleScript script = stage_battle(*view.rules, report.battle);
        const BattleStage stage = stage_for(view, report, {{0, 0}, {900, 280}}, 0);
        const Formation formation(script, stage);
        for (const int side : {0, 1}) {
            for (std::size_t mark = 0; mark < script.marks[side].size(); ++mark) {
                CHECK(stage.box.contains(formation.place_of(side, mark, 0.5F)));
            }
        }
        CHECK(formation.radius_of(0, 0) < last_radius);
        last_radius = formation.radius_of(0, 0);
    }
}

}  // namespace
}  // namespace brawl::client
