#include "client/map/battle_painter.hpp"

#include "client/map/art/parade.hpp"
#include "client/map/battle_formation.hpp"
#include "client/map/odyssey/creature.hpp"

namespace brawl::client {
namespace {

/// In acts.
constexpr float shield_time = 0.45F;
constexpr float blast_time = 0.7F;
/// Smaller ships come in swarms. They are stamped, and sparks and shards would cost more than they show.
constexpr float radius_for_debris = 17;
/// A stamp is drawn at least this large and then shrunk, so that it keeps its plates and engines.
constexpr float least_model_radius = 12;
/// A wreck's stamp lies at one of this many angles.
constexpr int wreck_angles = 5;
constexpr Ink ember = ui::rgb(0xff8a3c);
constexpr Ink blaze = ui::rgb(0xffe2a8);

void draw_sparks(const Brush& blast, float age, int seed) {
    const float left = 1 - age;
    blast.ring({}, 0.6F + 2 * std::sqrt(age), ui::faded(blaze, 0.45F * left * left * left), 0.04F);
    for (int spark = 0; spark < 7; ++spark) {
        const Vec way =
            at_angle(full_circle * (spark + scatter(seed, spark)) / 7) * (1.3F + 1.6F * scatter(spark, seed));
        blast.line({way * age, way * std::sqrt(age)}, ui::faded(blaze, left), 0.04F);
    }
}

void draw_shield(const Brush& ship, float age) {
    const Brush bubble = ship.at({}, 1.25F).faded(1 - age * age);
    bubble.arc(1, -0.6F - 0.6F * age, 0.6F + 0.6F * age, ui::ink::ore, std::min(0.09F, 3 / bubble.radius));
    if (ship.radius < 9) return;
    if (bubble.radius < 60) bubble.disc({}, 1, ui::faded(ui::ink::accent, 0.13F));
    bubble.arc(1, -2.2F, 2.2F, ui::faded(ui::ink::accent, 0.4F), 0);
}

void draw_debris(const Brush& wreck, float spread, int seed) {
    for (int shard = 0; shard < 4; ++shard) {
        const Vec way = at_angle(full_circle * scatter(seed, shard + 9)) * (0.5F + 0.8F * spread);
        wreck.at(way, 0.14F, 6 * scatter(shard, seed)).fill({{1, 0}, {-0.6F, 0.6F}, {-0.4F, -0.5F}}, ui::rgb(0x39425a));
    }
}

/// Two halves, which drift apart.
void draw_broken(const Brush& wreck, const ShipLook& look, std::optional<SeatId> seat, float spread) {
    for (const float half : {-1.0F, 1.0F}) {
        const Brush piece = wreck.at({}, 1 - 0.15F * spread, 0.3F * half * spread);
        const Vec centre = piece.centre + Vec{0.16F, 0.2F} * (half * spread * wreck.radius);
        const Rect kept = spanning(centre - Vec{0, 1.3F} * wreck.radius, centre + Vec{half, 1} * (1.3F * wreck.radius));
        wreck.on.PushClipRect(kept.min, kept.max, true);
        draw_ship_art(wreck.on, centre, piece.radius, look, seat, {.heading = piece.heading, .wrecked = 1});
        wreck.on.PopClipRect();
    }
}

/// One frame of a battle. Its parts go in layers, since each change between pictures and lines costs a draw call.
class BattleScene {
public:
    BattleScene(ui::Canvas& on, const BattleScript& script, const BattleStage& stage, float time)
        : on_(on), script_(script), stage_(stage), formation_(script, stage), time_(time) {}

    /// Calls `draw` with the side and the place of each wreck, or of each ship that flies.
    template <class Draw>
    void each_mark(bool wrecks, Draw draw) const {
        for (const int side : {0, 1}) {
            for (std::size_t mark = 0; mark < script_.marks[side].size(); ++mark) {
                if ((script_.marks[side][mark].falls.value_or(time_) + 0.06F < time_) == wrecks) draw(side, mark);
            }
        }
    }

    /// Calls `draw` with each shot that shows now, and a seed for it.
    template <class Draw>
    void each_shot(Draw draw) const {
        for (int seed = 0; seed < std::ssize(script_.shots); ++seed) {
            const BattleScript::Shot& shot = script_.shots[seed];
            if (time_ >= std::floor(shot.fired) && time_ < shot.lands() + blast_time) draw(shot, seed);
        }
    }

    void draw_mark(Stamps& stamps, int side, std::size_t place) const {
        const BattleScript::Mark& mark = script_.marks[side][place];
        const ShipLook& look = stage_.looks[side][mark.type];
        const int seed = static_cast<int>(place) + 1000 * side;
        const float wrecked = mark.falls ? smooth_step(*mark.falls, *mark.falls + 0.12F, time_) : 0;
        const float adrift = mark.falls ? smooth_step(*mark.falls - 0.5F, *mark.falls + 1.2F, time_) * wrecked : 0;
        const auto acts = static_cast<float>(script_.acts());
        const bool flees = side == 0 && script_.result == BattleResult::retreated && !mark.falls;
        const float turn = flees ? full_circle / 2 * smooth_step(acts, acts + 0.6F, time_)
                                 : adrift * (scatter(seed, 4) - 0.5F) * (is_guardian(side, place) ? 0.5F : 2.4F);
        const Brush ship = brush_of(side, place).at({}, 1, turn);
        if (side == 0 && time_ < 0) draw_wake(ship, seed);
        if (ship.radius < radius_for_debris && !is_guardian(side, place)) {
            const int pose = wrecked > 0.5F ? 2 + seed % wreck_angles : flees && turn > 1.5F ? 1 : 0;
            return stamp(stamps, ship, side, mark.type, pose);
        }
        if (wrecked > 0) draw_debris(ship, adrift, seed);
        if (wrecked == 1 && !is_guardian(side, place)) return draw_broken(ship, look, stage_.seats[side], adrift);
        draw_ship_art(on_, ship.centre, ship.radius, look, stage_.seats[side],
                      {.heading = ship.heading,
                       .opacity = 1 - 0.1F * wrecked,
                       .thrust = side == 0 ? 0.8F + smooth_step(0.5F, -0.4F, time_) : 0.6F,
                       .wrecked = wrecked,
                       .time = time_});
        if (is_guardian(side, place) && wrecked < 1) draw_guardian_life(ship);
    }

    /// The glow of its engines, or the fire in its wreck.
    void light_mark(const Lights& lights, int side, std::size_t place, bool wreck) const {
        const Brush ship = brush_of(side, place);
        if (is_guardian(side, place) || (wreck && ship.radius < radius_for_debris && place % 3 != 0)) return;
        if (wreck) return lights.glow(on_, ship.place({0.1F, 0.12F}), 2 + ship.radius * 0.28F, ember);
        lights.glow(on_, ship.place({-0.4F, 0}), ship.radius * 2, ui::faded(ui::seat_ink(stage_.seats[side]), 0.3F));
    }

    void draw_shot(const BattleScript::Shot& shot, int seed) const {
        const auto [from, to] = path_of(shot, seed);
        const Brush target = brush_of(1 - shot.side, shot.target);
        const float flown = (time_ - shot.fired) / BattleScript::flight;
        if (!shot.shooter && flown < 1) on_.AddNgonFilled(from, 5, ui::ink::warning, 6);
        if (flown > 0 && flown < 1.7F) draw_beam(shot, from, to, flown, std::clamp(target.radius / 20, 0.45F, 1.4F));
        const float age = time_ - shot.lands();
        if (age < 0) return;
        if (shot.effect == Effect::blocked && age < shield_time) draw_shield(target, age / shield_time);
        if (shot.effect == Effect::hit && target.radius >= radius_for_debris) {
            draw_sparks({on_, to, std::min(48.0F, target.radius)}, age / blast_time, seed);
        }
    }

    void light_shot(const Lights& lights, const BattleScript::Shot& shot, int seed) const {
        const auto [from, to] = path_of(shot, seed);
        const float size = std::min(48.0F, formation_.radius_of(1 - shot.side, shot.target));
        const float flown = (time_ - shot.fired) / BattleScript::flight;
        if (flown > 0 && flown < 0.6F) {
            lights.glow(on_, from, 3 + size * 0.7F, ui::faded(lighter(ink_of(shot), 0.7F), 1 - flown / 0.6F));
        }
        const float age = time_ - shot.lands();
        if (age < 0 || shot.effect == Effect::miss) return;
        if (shot.effect == Effect::blocked) {
            return lights.glow(on_, to, 3 + size * 0.8F, ui::faded(ui::ink::ore, 1 - age / shield_time));
        }
        const float reach = shot.effect == Effect::hit ? 1 + 0.3F * scatter(seed, 8) : 0.6F;
        lights.fireball(on_, to, (size + 2) * reach, age / blast_time, seed);
    }

private:
    using Effect = BattleScript::Shot::Effect;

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

    /// `pose` is 0 for a ship that fights, 1 for one that flees, and more for a wreck at each of its angles.
    void stamp(Stamps& stamps, const Brush& ship, int side, ShipTypeIndex type, int pose) const {
        // The flames need a little more room than the hull.
        constexpr float margin = 1.15F;
        const bool wreck = pose > 1;
        stamps.put(Stamps::Kind::hull, (pose * max_ship_types + type) * 2 + side, ship.centre,
                   ship.radius * margin * (wreck ? 0.8F : 1), ui::faded(ui::ink::white, wreck ? 0.7F : 1),
                   [&](ui::Canvas& scratch, float size) {
                       const float model = std::max(least_model_radius, size / margin);
                       const Vec heading = wreck ? at_angle(1.3F * pose) : formation_.facing(side) * (1 - 2.0F * pose);
                       draw_ship_art(scratch, {}, model, stage_.looks[side][type], stage_.seats[side],
                                     {.heading = heading, .thrust = 1, .wrecked = wreck ? 1.0F : 0});
                       for (ImDrawVert& vertex : scratch.VtxBuffer) vertex.pos = vertex.pos * (size / margin / model);
                   });
    }

    /// The streak of an attacker that is still slowing down.
    void draw_wake(const Brush& ship, int seed) const {
        if (ship.radius < 9 && seed % 3 != 0) return;
        const Ink ink = lighter(ui::seat_ink(stage_.seats[0]), 0.5F);
        const Rect wake = spanning(ship.centre - Vec{0, 1}, ship.centre + ship.heading * (time_ * 600) + Vec{0, 1});
        const bool rightward = ship.heading.x > 0;
        shade_across(on_, wake, ui::faded(ink, rightward ? 0 : 0.7F), ui::faded(ink, rightward ? 0.7F : 0));
    }

    std::pair<Vec, Vec> path_of(const BattleScript::Shot& shot, int seed) const {
        const Brush target = brush_of(1 - shot.side, shot.target);
        const Vec from = shot.shooter ? brush_of(shot.side, *shot.shooter).place({0.9F, 0})
                                      : target.centre + target.heading * 110 + Vec{0, 90 * scatter(seed, 2) - 45};
        switch (shot.effect) {
            case Effect::miss: return {from, between(from, target.place({0, seed % 2 == 0 ? 1.1F : -1.1F}), 1.25F)};
            case Effect::blocked: return {from, target.place({1.25F, 0})};
            case Effect::wound:
                return {from, target.place({scatter(seed, 5) - 0.5F, (scatter(seed, 6) - 0.5F) * 0.4F})};
            default: return {from, target.centre};
        }
    }

    bool is_breath(const BattleScript::Shot& shot) const {
        return shot.shooter && is_guardian(shot.side, *shot.shooter);
    }
    bool is_lance(const BattleScript::Shot& shot) const { return script_.is_opening(static_cast<int>(shot.fired)); }
    Ink ink_of(const BattleScript::Shot& shot) const {
        return is_breath(shot)  ? guardian_ink
               : is_lance(shot) ? ui::ink::warning
                                : ui::seat_ink(stage_.seats[shot.side]);
    }

    void draw_beam(const BattleScript::Shot& shot, Vec from, Vec to, float flown, float width) const {
        const Ink ink = ink_of(shot);
        const bool heavy = is_lance(shot) || is_breath(shot);
        const bool swarm = width < 0.7F;
        // A lance holds its whole length for a moment, a gun's bolt flies, and a swarm fires short tracers.
        const float lag = heavy ? 2 : swarm ? 0.13F : 0.55F;
        if (flown - lag >= 1) return;
        const Vec head = between(from, to, std::min(flown, 1.0F));
        const Vec tail = between(from, to, std::max(0.0F, flown - lag));
        const float fade = (shot.effect == Effect::miss ? 0.4F : 1) * smooth_step(1.7F, 1.1F, flown);
        if (swarm) return on_.AddLine(tail, head, ui::faded(lighter(ink, 0.45F), fade));
        draw_bolt(on_, tail, head, ui::faded(ink, fade), (heavy ? 2.4F : 1.4F) * width);
    }

    ui::Canvas& on_;
    const BattleScript& script_;
    const BattleStage& stage_;
    Formation formation_;
    float time_;
};

}  // namespace

void BattlePainter::draw_scenery(ui::Canvas& on, Rect box, const SkyLook& sky, const BattleStage& stage) {
    if (!vista_ || vista_->sky() != sky) vista_.emplace(sky);
    if (!planet_ || planet_->seed() != stage.world) planet_.emplace(stage.world, 512);
    const bool on_right = stage.left_side == 0;
    const auto at = [&](float x, float y) { return box.at({on_right ? x : 1 - x, y}); };
    vista_->draw(on, box);
    lights_.sun(on, at(0.67F, 0.24F), box.size().y * 0.55F, stage.sun);
    // The world is dimmed, so that the ships before it stand out.
    planet_->draw(on, at(0.94F, 0.88F), box.size().y * 0.52F, on_right ? Planet::LitFrom::left : Planet::LitFrom::right,
                  darker(lighter(stage.sun, 0.85F), 0.45F));
}

void BattlePainter::draw_fleets(ui::Canvas& on, const BattleScript& script, const BattleStage& stage, float time) {
    if (stage.seats != stamped_.seats || stage.looks != stamped_.looks || stage.left_side != stamped_.left_side) {
        stamped_ = stage;
        stamps_.forget();
    }
    stamps_.begin_frame();
    const BattleScene scene(on, script, stage, std::min(time, script.end()));
    const auto draw_marks = [&](bool wrecks) {
        scene.each_mark(wrecks, [&](int side, std::size_t mark) { scene.draw_mark(stamps_, side, mark); });
        stamps_.flush(on);
    };
    // Wrecks lie under the ships that fly on.
    draw_marks(true);
    for (const bool wrecks : {true, false}) {
        scene.each_mark(wrecks, [&](int side, std::size_t mark) { scene.light_mark(lights_, side, mark, wrecks); });
    }
    draw_marks(false);
    scene.each_shot([&](const BattleScript::Shot& shot, int seed) { scene.draw_shot(shot, seed); });
    scene.each_shot([&](const BattleScript::Shot& shot, int seed) { scene.light_shot(lights_, shot, seed); });
}

}  // namespace brawl::client
