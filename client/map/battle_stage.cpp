#include "client/map/battle_stage.hpp"

#include "client/map/battle_formation.hpp"
#include "client/map/odyssey/creature.hpp"
#include "client/map/odyssey/pictures.hpp"

namespace brawl::client {
namespace {

/// In acts.
constexpr float effect_time = 0.42F;
/// Smaller ships come in swarms, where sparks and shards would cost more than they show.
constexpr float radius_for_debris = 13;
constexpr Ink ember = ui::rgb(0xff8a3c);
constexpr Ink blaze = ui::rgb(0xffe2a8);

/// The star lies behind those who defend it.
void draw_battle_sky(ui::Canvas& on, const BattleStage& stage) {
    const Rect box = stage.box;
    for (int star = 0; star < 110; ++star) {
        const Vec at = box.at({scatter(star, 1), scatter(star, 2)});
        on.AddRectFilled(at, at + Vec{1, 1}, ui::faded(ui::rgb(0xcfdcff), 0.1F + 0.6F * scatter(star, 3)));
    }
    const Brush sun{on, box.at({stage.left_side == 0 ? 0.95F : 0.05F, 0.16F}), box.size().y};
    sun.glow({}, 1.3F, ui::faded(stage.sun, 0.22F));
    sun.glow({}, 0.34F, stage.sun);
    for (int ray = 0; ray < 8; ++ray) {
        sun.at({}, ray % 2 == 0 ? 0.4F : 0.22F, full_circle * ray / 8)
            .fill({{0, -0.05F}, {1, 0}, {0, 0.05F}}, lighter(stage.sun, 0.5F), ui::faded(stage.sun, 0));
    }
    sun.glow({}, 0.16F, ui::ink::white);
    sun.disc({}, 0.035F, ui::ink::white);
}

void draw_explosion(const Brush& blast, float age, int seed) {
    const float left = 1 - age;
    if (blast.radius < radius_for_debris)
        return blast.glow({}, 1.6F + age, ui::faded(ui::mixed(blaze, ember, age), 1.5F * left));
    blast.glow({}, 1.9F + age, ui::faded(ember, left));
    blast.glow({}, 1.3F, ui::faded(blaze, 1 - age * age));
    blast.disc({}, 0.5F * left * left, ui::ink::white);
    blast.ring({}, 0.6F + 1.3F * age, ui::faded(blaze, 0.5F * left * left), 0.05F);
    for (int spark = 0; spark < 9; ++spark) {
        const Vec way =
            at_angle(full_circle * (spark + scatter(seed, spark)) / 9) * (1.2F + 1.4F * scatter(spark, seed));
        blast.line({way * age, way * std::sqrt(age)}, ui::faded(blaze, left), 0.05F);
    }
}

void draw_shield(const Brush& ship, float age) {
    const Brush bubble = ship.at({}, 1.2F).faded(1 - age * age);
    if (bubble.radius < 60) bubble.disc({}, 1, ui::faded(ui::ink::accent, 0.13F));
    bubble.glow({1, 0}, std::min(0.7F, 24 / bubble.radius), ui::faded(ui::ink::ore, 0.8F));
    bubble.arc(1, -1.5F, 1.5F, ui::faded(ui::ink::accent, 0.4F), 0);
    bubble.arc(1, -0.5F - 0.5F * age, 0.5F + 0.5F * age, ui::ink::ore, std::min(0.09F, 3 / bubble.radius));
}

void draw_debris(const Brush& wreck, float spread, int seed) {
    for (int shard = 0; shard < 4; ++shard) {
        const Vec way = at_angle(full_circle * scatter(seed, shard + 9)) * (0.5F + 0.6F * spread);
        wreck.at(way, 0.14F, 6 * scatter(shard, seed)).fill({{1, 0}, {-0.6F, 0.6F}, {-0.4F, -0.5F}}, ui::rgb(0x39425a));
    }
    wreck.glow({0.1F, 0}, 0.45F, ui::faded(ember, 0.9F - 0.5F * spread));
}

/// One frame of a battle.
class BattleScene {
public:
    BattleScene(ui::Canvas& on, const BattleScript& script, const BattleStage& stage, float time)
        : on_(on), script_(script), stage_(stage), formation_(script, stage), time_(time) {}

    void draw_mark(int side, std::size_t place) const {
        const BattleScript::Mark& mark = script_.marks[side][place];
        const int seed = static_cast<int>(place) + 500 * side;
        const float wrecked = mark.falls ? smooth_step(*mark.falls, *mark.falls + 0.15F, time_) : 0;
        const float adrift = mark.falls ? smooth_step(*mark.falls - 0.5F, *mark.falls + 1, time_) * wrecked : 0;
        const auto acts = static_cast<float>(script_.acts());
        const bool flees = side == 0 && script_.ends_in_retreat && !mark.falls;
        const float turn = flees ? full_circle / 2 * smooth_step(acts, acts + 0.6F, time_)
                                 : adrift * (scatter(seed, 4) - 0.5F) * (is_guardian(side, place) ? 0.5F : 2.4F);
        const Brush ship = brush_of(side, place).at({}, 1, turn);
        if (wrecked > 0 && ship.radius >= radius_for_debris) draw_debris(ship, adrift, seed);
        // A mark that stands for several ships has wingmen.
        const bool squadron = script_.ships_per_mark > 1 && !is_guardian(side, place);
        for (int wing = 1; squadron && wrecked < 1 && wing < std::min(script_.ships_per_mark, 3); ++wing) {
            ship.at({-0.5F, wing == 1 ? -0.75F : 0.75F}, 0.45F)
                .fill({{1, 0}, {-0.8F, 0.6F}, {-0.8F, -0.6F}}, ui::faded(ui::seat_ink(stage_.seats[side]), 0.8F));
        }
        draw_ship_art(on_, ship.centre, ship.radius * (squadron ? 0.85F : 1), stage_.looks[side][mark.type],
                      stage_.seats[side],
                      {.heading = ship.heading,
                       .opacity = 1 - 0.2F * wrecked,
                       .thrust = side == 0 ? 0.5F + smooth_step(0.5F, -0.4F, time_) : 0.4F,
                       .wrecked = wrecked,
                       .time = std::min(time_, acts + 1)});
        if (is_guardian(side, place) && wrecked < 1) draw_guardian_life(ship);
    }

    void draw_shot(const BattleScript::Shot& shot, int seed) const {
        using enum BattleScript::Shot::Effect;
        const Brush target = brush_of(1 - shot.side, shot.target);
        const Vec stray = Vec{scatter(seed, 5) - 0.5F, (scatter(seed, 6) - 0.5F) * 0.4F};
        const Vec from = shot.shooter ? brush_of(shot.side, *shot.shooter).place({0.9F, 0})
                                      : target.centre + target.heading * 110 + Vec{0, 90 * scatter(seed, 2) - 45};
        Vec to = target.place(shot.effect == blocked ? Vec{1.2F, 0} : shot.effect == wound ? stray : Vec{});
        if (shot.effect == miss) to = between(from, target.place({0, seed % 2 == 0 ? 1.1F : -1.1F}), 1.25F);
        const float flown = (time_ - shot.fired) / BattleScript::flight;
        if (!shot.shooter && flown < 1) on_.AddNgonFilled(from, 5, ui::ink::warning, 6);
        if (flown > 0 && flown < 1.7F) draw_beam(shot, from, to, flown, std::clamp(target.radius / 20, 0.45F, 1.3F));

        const float age = (time_ - shot.lands()) / effect_time;
        if (age < 0 || age >= 1) return;
        if (shot.effect == blocked) draw_shield(target, age);
        if (shot.effect == wound) draw_explosion({on_, to, std::min(14.0F, target.radius * 0.4F)}, age, seed);
        if (shot.effect == hit) draw_explosion({on_, to, std::min(48.0F, target.radius)}, age, seed);
    }

private:
    Brush brush_of(int side, std::size_t mark) const {
        return {on_, formation_.place_of(side, mark, time_), formation_.radius_of(side, mark), 1,
                formation_.facing(side)};
    }

    bool is_guardian(int side, std::size_t mark) const {
        return stage_.looks[side][script_.marks[side][mark].type].body == ShipLook::Body::creature;
    }

    /// It stands at the head of its line, so every hit on its side is on it.
    void draw_guardian_life(const Brush& guardian) const {
        const int landed = script_.acts_landed(time_);
        const int life = script_.marks[1].front().hits;
        const int left = life - (landed > 0 ? script_.hits_taken[landed - 1][1] : 0);
        const Brush row{on_, guardian.centre + Vec{0, guardian.radius * 0.62F}, std::min(13.0F, 150.0F / life)};
        for (int pip = 0; pip < life; ++pip) {
            row.polygon({pip - (life - 1) * 0.5F, 0}, 0.4F, 4, pip < left ? guardian_ink : ui::ink::track);
        }
    }

    void draw_beam(const BattleScript::Shot& shot, Vec from, Vec to, float flown, float width) const {
        const bool breath = shot.shooter && is_guardian(shot.side, *shot.shooter);
        const bool opening = script_.is_opening(static_cast<int>(shot.fired));
        const Ink ink = breath ? guardian_ink : opening ? ui::ink::warning : ui::seat_ink(stage_.seats[shot.side]);
        const float strength =
            (shot.effect == BattleScript::Shot::Effect::miss ? 0.35F : 1) * std::min(1.0F, 0.25F + width);
        const Vec head = between(from, to, std::min(flown, 1.0F));
        // A lance holds its whole length for a moment, and a gun's bolt flies.
        const Vec tail = opening || breath ? from : between(from, to, std::clamp(flown * 0.8F - 0.36F, 0.0F, 1.0F));
        const float fade = strength * smooth_step(1.7F, 1.1F, flown);
        if (flown < 0.5F && width > 0.6F)
            ui::draw_glow(on_, from, 11 * width, ui::faded(lighter(ink, 0.6F), 1 - 2 * flown));
        if (width > 0.6F) on_.AddLine(tail, head, ui::faded(ink, 0.22F * fade), (opening || breath ? 7 : 5) * width);
        on_.AddLine(tail, head, ui::faded(lighter(ink, 0.5F), fade), 1.6F * width);
        if (flown < 1 && width > 0.6F) ui::draw_glow(on_, head, 7 * width, ui::faded(ui::ink::white, strength));
    }

    ui::Canvas& on_;
    const BattleScript& script_;
    const BattleStage& stage_;
    Formation formation_;
    float time_;
};

}  // namespace

BattleStage stage_for(const View& view, const BattleReport& report, Rect box, int left_side) {
    BattleStage stage{.box = box, .left_side = left_side, .seats = {report.attacker, report.defender}};
    for (const int side : {0, 1}) {
        const Ships& ships = (side == 0 ? report.battle.attacker : report.battle.defender).ships;
        for (ShipTypeIndex type = 0; type < max_ship_types; ++type) {
            if (ships[type] > 0) stage.looks[side][type] = look_of(view, stage.seats[side], type);
        }
    }
    if (const StarView* star = view.stars.find(report.star)) {
        stage.sun = view.space.in_veil(star->position) ? aether_ink : ui::star_ink(star->body.colour);
    }
    return stage;
}

void draw_battle(ui::Canvas& on, const BattleScript& script, const BattleStage& stage, float time) {
    on.AddRectFilled(stage.box.min, stage.box.max, ui::ink::space);
    on.PushClipRect(stage.box.min, stage.box.max, true);
    draw_battle_sky(on, stage);
    const BattleScene scene(on, script, stage, time);
    // Wrecks lie under the ships that fly on.
    for (const bool wrecks : {true, false}) {
        for (const int side : {0, 1}) {
            for (std::size_t mark = 0; mark < script.marks[side].size(); ++mark) {
                if ((script.marks[side][mark].falls.value_or(time) < time) == wrecks) scene.draw_mark(side, mark);
            }
        }
    }
    int seed = 0;
    for (const BattleScript::Shot& shot : script.shots) {
        if (time >= std::floor(shot.fired) && time < shot.lands() + effect_time) scene.draw_shot(shot, seed);
        ++seed;
    }
    on.PopClipRect();
}

}  // namespace brawl::client
