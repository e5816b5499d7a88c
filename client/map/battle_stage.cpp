#include "client/map/battle_stage.hpp"

#include "client/map/vectors.hpp"

namespace brawl::client {
namespace {

/// In acts.
constexpr float effect_time = 0.42F;

/// The two fleets in ranks, with the front of each line nearest the enemy.
class Formation {
public:
    Formation(const BattleScript& script, const BattleStage& stage) : script_(script), stage_(stage) {
        const int most = static_cast<int>(std::max(script.marks[0].size(), script.marks[1].size()));
        rows_ = most > 20 ? 5 : most > 6 ? 4 : 3;
        const int columns = std::max(1, (most + rows_ - 1) / rows_);
        step_ = {std::min(76.0F, stage.box.size().x * 0.37F / columns), std::min(60.0F, stage.box.size().y / rows_)};
        front_ = std::max(stage.box.size().x * 0.14F, stage.box.size().x * 0.36F - step_.x * (columns - 1));
        front_ = std::min(front_, stage.box.size().x * 0.22F);
    }

    float mark_radius() const { return std::min(step_.x, step_.y) * 0.39F; }
    Vec facing(int side) const { return {side == stage_.left_side ? 1.0F : -1.0F, 0}; }

    Vec place_of(int side, std::size_t mark) const {
        const int column = static_cast<int>(mark) / rows_;
        const int in_column = std::min(rows_, static_cast<int>(script_.marks[side].size()) - column * rows_);
        const float row = static_cast<int>(mark) % rows_ - (in_column - 1) * 0.5F;
        return stage_.box.centre() - facing(side) * (front_ + step_.x * column) + Vec{0, row * step_.y};
    }

private:
    const BattleScript& script_;
    const BattleStage& stage_;
    int rows_;
    Vec step_;
    float front_;
};

void draw_exhaust(ui::Canvas& on, Vec centre, float radius, Vec facing, Ink ink) {
    const Vec stern = centre - facing * (radius * 0.5F);
    // ImGui smooths only shapes that wind clockwise, so the wing turns with the ship.
    const Vec wing = sideways(facing) * (radius * 0.2F);
    ui::draw_glow(on, stern, radius * 1.5F, ui::faded(ink, 0.3F));
    on.AddTriangleFilled(stern + wing, stern - facing * (radius * 0.8F), stern - wing,
                         ui::mixed(ink, ui::ink::white, 0.7F));
}

void draw_explosion(ui::Canvas& on, Vec centre, float radius, float age, int seed) {
    const float left = 1 - age;
    ui::draw_glow(on, centre, radius * (1.9F + age), ui::faded(ui::rgb(0xff8a3c), left));
    ui::draw_glow(on, centre, radius * 1.7F, ui::faded(ui::rgb(0xffe08a), 1 - age * age));
    on.AddCircle(centre, radius * (0.6F + 1.5F * age), ui::faded(ui::rgb(0xffe2a8), 0.6F * left * left), 0, 1.5F);
    on.AddCircleFilled(centre, radius * 0.6F * left, ui::ink::white);
    for (int spark = 0; spark < 9; ++spark) {
        const Vec way = at_angle(full_circle * (spark + scatter(seed, spark)) / 9) *
                        (radius * (1.2F + 1.4F * scatter(spark, seed)));
        on.AddLine(centre + way * age, centre + way * std::sqrt(age), ui::faded(ui::rgb(0xffe2a8), left), 1.4F);
    }
}

void draw_shield(ui::Canvas& on, Vec centre, float radius, Vec facing, float age) {
    const float middle = facing.x > 0 ? 0 : full_circle / 2;
    ui::draw_glow(on, centre + facing * radius, radius * 0.9F, ui::faded(ui::ink::ore, 0.5F * (1 - age)));
    on.PathArcTo(centre, radius, middle - 1, middle + 1, 14);
    on.PathStroke(ui::faded(ui::ink::ore, 1 - age * age), 0, 2.8F);
}

void draw_shot(ui::Canvas& on, const Formation& formation, const BattleScript::Shot& shot, Ink ink, float time,
               int seed) {
    using enum BattleScript::Shot::Effect;
    const int enemy = 1 - shot.side;
    const float radius = formation.mark_radius();
    const Vec target = formation.place_of(enemy, shot.target);
    const Vec from = shot.shooter ? formation.place_of(shot.side, *shot.shooter) + formation.facing(shot.side) * radius
                                  : target + formation.facing(enemy) * 110 + Vec{0, 90 * scatter(seed, 2) - 45};
    Vec to = target + formation.facing(enemy) * (shot.effect == blocked ? radius * 1.5F : 0);
    if (shot.effect == miss) to = between(from, target + Vec{0, radius * (seed % 2 == 0 ? 1.3F : -1.3F)}, 1.12F);
    const float flown = (time - shot.fired) / BattleScript::flight;
    if (!shot.shooter && flown < 1) on.AddNgonFilled(from, 5, ui::ink::warning, 6);
    if (flown > 0 && flown < 1.7F) {
        const Vec head = between(from, to, std::min(flown, 1.0F));
        const Vec tail = between(from, to, std::max(0.0F, flown - 0.7F));
        const float strength = shot.effect == miss ? 0.35F : 1;
        on.AddLine(tail, head, ui::faded(ink, 0.16F * strength), 6);
        on.AddLine(tail, head, ui::faded(ink, strength), 1.8F);
        if (flown < 1) on.AddCircleFilled(head, 2.4F, ui::faded(ui::ink::white, strength));
    }
    const float age = (time - shot.lands()) / effect_time;
    if (age < 0 || age >= 1) return;
    if (shot.effect == blocked) draw_shield(on, target, radius * 1.5F, formation.facing(enemy), age);
    if (shot.effect == hit) draw_explosion(on, target, radius, age, seed);
}

}  // namespace

void draw_battle(ui::Canvas& on, const Ruleset& rules, const BattleScript& script, const BattleStage& stage,
                 float time) {
    const Formation formation(script, stage);
    for (const int side : {0, 1}) {
        for (std::size_t place = 0; place < script.marks[side].size(); ++place) {
            const BattleScript::Mark& mark = script.marks[side][place];
            const float wrecked = mark.falls ? smooth_step(*mark.falls, *mark.falls + 0.15F, time) : 0;
            const Vec centre = formation.place_of(side, place);
            const Vec facing = formation.facing(side);
            const float radius = formation.mark_radius();
            ShipType type{.ship_class = rules.ships[mark.type].ship_class};
            if (wrecked == 0) type.ore_tons = rules.ships[mark.type].ore_tons;
            if (wrecked == 0 && type.ship_class != ShipClass::station) {
                draw_exhaust(on, centre, radius, facing, stage.inks[side]);
            }
            ui::draw_ship(on, centre, radius, type, ui::mixed(stage.inks[side], ui::rgb(0x222c42), 0.88F * wrecked),
                          facing);
        }
    }
    int seed = 0;
    for (const BattleScript::Shot& shot : script.shots) {
        const bool under_way = time >= std::floor(shot.fired) && time < shot.lands() + effect_time;
        if (under_way) draw_shot(on, formation, shot, stage.inks[shot.side], time, seed);
        ++seed;
    }
}

}  // namespace brawl::client
