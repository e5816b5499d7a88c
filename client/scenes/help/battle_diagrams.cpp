#include "client/map/art/parade.hpp"
#include "client/map/art/symbols.hpp"
#include "client/panels/widgets.hpp"
#include "client/scenes/help/diagrams.hpp"
#include "client/session/words/wording.hpp"
#include "client/ui/layout.hpp"

// The help's pictures of ships, dice and odds.
namespace brawl::client {
namespace {

constexpr Ink attack_die_ink = ui::rgb(0xff9d6b);
constexpr float die_pitch = 25;
/// A host's own ships may have more dice than a line holds.
constexpr int most_dice_shown = 5;

/// A row of dice from `start`, going `way`, of which the first `lit` succeed. Gives where it ends.
Vec draw_dice(Vec start, float way, int dice, int lit, bool defence) {
    const Ink ink = defence ? ui::ink::ore : attack_die_ink;
    const int shown = std::min(dice, most_dice_shown);
    for (int die = 0; die < shown; ++die) {
        const Vec centre = start + Vec{way * die_pitch * (die + 0.5F), 0};
        const bool succeeds = die < lit;
        ui::draw_box(ui::canvas(), around(centre, 11), succeeds ? darker(ink, 0.6F) : ui::ink::well,
                     succeeds ? ink : ui::ink::faint, 5);
        if (succeeds) draw_symbol(ui::canvas(), centre, 7, defence ? Symbol::shield : Symbol::sights, ink);
        if (!succeeds) ui::draw_icon(ui::canvas(), centre, 4, ui::Icon::minus, ui::ink::faint);
    }
    return start + Vec{way * die_pitch * shown, 0};
}

/// The shooter's dice, its bolt, and the target's dice if there was a hit to block.
void draw_worked_shot(Vec from, Vec to, const Volley& shot, const ShipType& shooter, const ShipType& target,
                      SeatId seat) {
    const float way = to.x > from.x ? 1 : -1;
    const Vec tail = draw_dice(from, way, shooter.attack_dice, shot.hits, false);
    const Vec head = shot.hits > 0 ? draw_dice(to, -way, target.defence_dice, shot.blocked, true) : to;
    draw_bolt(ui::canvas(), tail + Vec{way * 6, 6}, head + Vec{way * -6, 6},
              ui::faded(ui::seat_ink(seat), shot.hits > 0 ? 1 : 0.35F), 1.8F);
    const std::string words = shot_text(shot, target);
    const float span = std::abs(head.x - tail.x) - 8;
    const float wrap = ui::text_size(words, ui::Font::small).x > span ? span : 0;
    ui::draw_text(ui::canvas(), between(tail, head, 0.5F), words, ui::Font::small,
                  shot.destroyed.empty() ? ui::ink::text : ui::ink::warning, ui::anchor::bottom, wrap);
}

}  // namespace

void Diagrams::draw_duel() const {
    const std::array types{&rules_->ships[duel_.attacker], &rules_->ships[duel_.defender]};
    const std::vector<Round>& rounds = duel_.battle.rounds;
    for (std::size_t number = 0; number < std::min<std::size_t>(rounds.size(), 4); ++number) {
        const Round& round = rounds[number];
        const Rect box = diagram_box(104);
        const float inset = std::min(64.0F, box.size().x * 0.09F);
        ui::draw_text(ui::canvas(), box.min + Vec{10, 7}, fmt::format("ROUND {}", number + 1), ui::Font::caption,
                      ui::ink::muted);
        for (const int side : {0, 1}) {
            const float way = side == 0 ? 1 : -1;
            const Brush ship{
                ui::canvas(), box.at({static_cast<float>(side), 0.56F}) + Vec{way * inset, 0}, inset / 2, 1, {way, 0}};
            const Volley& taken = side == 0 ? round.defender : round.attacker;
            const bool dies = !taken.destroyed.empty();
            draw_ship_art(ship.on, ship.centre, ship.radius, look_of(*types[side]), static_cast<SeatId>(side),
                          {.heading = ship.heading, .thrust = 1, .wrecked = dies ? 0.7F : 0});
            if (dies) {
                ship.glow({}, 1.5F, ui::rgb(0xff8a3c));
                draw_firework(ship.at({}, 1.7F), ui::ink::warning, 0.4F, 3);
            } else if (taken.blocked > 0) {
                ship.arc(1.25F, -0.9F, 0.9F, ui::ink::ore, 0.08F);
            }
            const float y = box.min.y + (side == 0 ? 34 : 78);
            const std::array ends{Vec{box.min.x + inset * 1.9F, y}, Vec{box.max.x - inset * 1.9F, y}};
            draw_worked_shot(ends[side], ends[1 - side], side == 0 ? round.attacker : round.defender, *types[side],
                             *types[1 - side], static_cast<SeatId>(side));
        }
    }
}

void Diagrams::draw_fleets(Rect box) {
    if (!ImGui::IsItemVisible()) return;
    const auto fleet = [&](int attackers, int defenders) {
        Ships ships;
        ships[duel_.attacker] = attackers;
        ships[duel_.defender] = defenders;
        return plain_force(ships, duel_.battle.attacker.attack_chance);
    };
    Dice dice(4);
    const BattleScript script = stage_battle(*rules_, fight(*rules_, fleet(7, 7), fleet(4, 7), dice));
    BattleStage stage{.box = box.grown(-8), .seats = {SeatId{0}, SeatId{1}}, .sun = ui::star_ink(Colour::yellow)};
    for (auto& looks : stage.looks) {
        for (const ShipTypeIndex type : {duel_.attacker, duel_.defender}) looks[type] = look_of(rules_->ships[type]);
    }
    if (!battles_) battles_.emplace();
    ui::canvas().PushClipRect(box.min, box.max, true);
    battles_->draw_scenery(ui::canvas(), box, {}, stage);
    battles_->draw_fleets(ui::canvas(), script, stage, 0.56F);
    ui::canvas().PopClipRect();
}

void Diagrams::draw_odds(Rect box) const {
    const ShipType& type = rules_->ships[duel_.attacker];
    const float pitch = (box.size().x - 24) / static_cast<float>(chances_.size());
    for (std::size_t column = 0; column < chances_.size(); ++column) {
        const double chance = chances_[column];
        const Vec foot{box.min.x + 12 + pitch * (column + 0.5F), box.max.y - 30};
        const Vec top = foot - Vec{0, 2 + static_cast<float>(chance) * (box.size().y - 66)};
        const Ink ink = chance_ink(chance);
        shade_down(ui::canvas(), {top - Vec{pitch * 0.25F, 0}, foot + Vec{pitch * 0.25F, 0}}, ink,
                   ui::faded(ink, 0.25F));
        ui::draw_text(ui::canvas(), top - Vec{0, 3}, chance_text(chance), ui::Font::strong, ink, ui::anchor::bottom);
        ui::draw_text(
            ui::canvas(), foot + Vec{0, 6},
            ui::fitted(fmt::format("{} {}", column + 1, column == 0 ? type.name : type.plural), ui::Font::small, pitch),
            ui::Font::small, ui::ink::text, ui::anchor::top);
    }
}

void Diagrams::draw_ships(Rect box) const {
    std::vector<const ShipType*> types;
    for (const ShipType& type : rules_->ships) {
        if (type.ship_class != ShipClass::station) types.push_back(&type);
    }
    const float pitch = box.size().x / static_cast<float>(types.size());
    for (std::size_t column = 0; column < types.size(); ++column) {
        const ShipType& type = *types[column];
        const Vec centre = box.min + Vec{pitch * (column + 0.5F), 52};
        ui::draw_glow(ui::canvas(), centre, 60, ui::faded(ui::ink::primary, 0.35F));
        draw_ship_art(ui::canvas(), centre, std::min(38.0F, pitch * 0.36F), look_of(type), SeatId{0},
                      {.heading = unit({1, -0.45F}), .thrust = 1});
        ui::draw_text(ui::canvas(), centre + Vec{0, 46}, ui::fitted(type.name, ui::Font::strong, pitch),
                      ui::Font::strong, ui::ink::text, ui::anchor::top);
        for (const bool defence : {false, true}) {
            const int dice = std::min(defence ? type.defence_dice : type.attack_dice, most_dice_shown);
            draw_dice(centre + Vec{-die_pitch * dice / 2, defence ? 108.0F : 82.0F}, 1, dice, dice, defence);
        }
    }
}

}  // namespace brawl::client
