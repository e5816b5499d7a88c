#include "client/panels/widgets.hpp"

#include <fmt/format.h>

namespace brawl::client {
namespace {

const Vec stepper_size{120, 26};

std::string ship_tip(const ShipType& type) {
    const std::string cost = type.ship_class == ShipClass::station
                                 ? fmt::format("Takes {}", counted(type.hits, "hit"))
                                 : fmt::format("Costs {}{}", grouped(type.cost),
                                               type.ore_tons > 0 ? " and " + counted(type.ore_tons, "ton") : "");
    return fmt::format("{}: {} attack and {} defence dice. {}.", type.name, type.attack_dice, type.defence_dice, cost);
}

}  // namespace

bool order_button(Board& board, std::string_view label, float width, std::string_view tip, const Draft::Change& change,
                  ui::Look look) {
    const Result<> allowed = board.planner.allows(change);
    const std::string words = allowed ? std::string(tip) : fmt::format("{}\n{}.", tip, allowed.error());
    return small_button(label, width, words, allowed.has_value(), look) && board.order(change);
}

void control_name(std::string_view name, float width, std::string_view tip, const ShipType* glyph, Ink glyph_ink) {
    const Rect line = ui::reserve({-width - 4, stepper_size.y});
    const float indent = glyph != nullptr ? 23 : 0;
    if (glyph != nullptr) ui::draw_ship(ui::canvas(), line.at(anchor::left) + Vec{8, 0}, 8, *glyph, glyph_ink);
    const float room = line.size().x - indent;
    const Font font = ui::text_size(name).x > room ? Font::small : Font::body;
    ui::draw_text(ui::canvas(), line.at(anchor::left) + Vec{indent, 0}, ui::fitted(name, font, room), font, ink::muted,
                  anchor::left);
    ui::tooltip(tip);
    ui::same_line(4);
}

void explained(std::string_view name, std::string_view value, std::string_view tip, Ink colour) {
    ui::figure(name, value, colour);
    ui::tooltip(tip);
}

void section(std::string_view heading) {
    ui::gap(5);
    ui::caption(heading);
    ui::gap(-2);
}

void list_ships(const Ruleset& rules, const Ships& ships, Ink colour) {
    if (ships.empty()) ui::text("None", Font::body, ink::muted);
    for (ShipTypeIndex type = 0; type < rules.ships.size(); ++type) {
        if (ships[type] == 0) continue;
        ui::gap(-3);
        control_name(rules.ships[type].plural, 60, ship_tip(rules.ships[type]), &rules.ships[type], colour);
        ui::draw_text(ui::canvas(), ui::reserve({0, stepper_size.y}).at(anchor::right), grouped(ships[type]),
                      Font::strong, ink::text, anchor::right);
        ui::gap(-3);
    }
}

bool ship_steppers(const Board& board, Ships& chosen, const Ships& pool) {
    bool changed = false;
    for (ShipTypeIndex index = 0; index < board.rules().ships.size(); ++index) {
        if (pool[index] == 0) continue;
        const ShipType& type = board.rules().ships[index];
        control_name(type.plural, stepper_size.x, ship_tip(type), &type, ui::seat_ink(board.view().seat));
        changed |= ui::stepper(type.key, chosen[index], {0, pool[index]},
                               fmt::format("{}{}{}", chosen[index], pool[index] < 100 ? " of " : "/", pool[index]),
                               stepper_size);
        ui::gap(-3);
    }
    ui::gap(3);
    return changed;
}

bool launch_steppers(const Board& board, int& delay, int& retreat_percent) {
    control_name(
        "Leave", stepper_size.x,
        board.with_key("The ships guard their star until they leave. The server keeps the order", Command::delay_more));
    bool changed = ui::stepper("delay", delay, {0, max_delay},
                               delay == 0 ? "now" : fmt::format("turn {}", board.view().turn + delay), stepper_size);
    if (!board.rules().retreat.enabled) return changed;
    ui::gap(-3);
    control_name("Retreat", stepper_size.x, retreat_text(board.rules()));
    changed |= ui::stepper("retreat", retreat_percent, {0, 90, 10},
                           retreat_percent == 0 ? "never" : fmt::format("at {}%", retreat_percent), stepper_size);
    return changed;
}

bool split_sliders(const Ruleset& rules, Split& split) {
    const auto heading = [](const std::string& left, const std::string& right, std::string_view tip) {
        const Rect line = ui::reserve({0, 16});
        ui::draw_text(ui::canvas(), line.min, left, Font::small, ink::muted);
        ui::draw_text(ui::canvas(), line.at(anchor::top_right), right, Font::small, ink::muted, anchor::top_right);
        ui::tooltip(tip);
        ui::gap(-6);
    };
    heading(fmt::format("Attack {}%", split.attack), fmt::format("Defence {}%", split.defence()),
            "How output is divided between the two classes of ship. A class whose share falls keeps only that share of "
            "its progress; the rest goes to the other.");
    bool changed = ui::slider("attack", split.attack, {0, 100 - split.gold, 5}, 0, ui::rgb(0x6b7fa3));
    if (!rules.treasury.enabled) return changed;
    ui::gap(-4);
    heading(fmt::format("Gold {}%", split.gold), "", "The share of output that goes to the treasury instead of ships.");
    if (const Split before = split; ui::slider("gold", split.gold, {0, 100, 5}, 0, ink::warning)) {
        // The two classes keep their proportions.
        const int ships_before = 100 - before.gold;
        split.attack = ships_before == 0 ? 100 - split.gold
                                         : (before.attack * (100 - split.gold) + ships_before / 2) / ships_before;
        changed = true;
    }
    return changed;
}

void chance_meter(std::string_view heading, std::optional<double> chance) {
    const Rect line = ui::reserve({0, 24});
    const Rect figure = ui::draw_text(ui::canvas(), line.at(anchor::right), chance_text(chance), Font::heading,
                                      chance_ink(chance), anchor::right);
    ui::draw_text(ui::canvas(), line.at(anchor::left), ui::fitted(heading, Font::strong, figure.min.x - line.min.x - 6),
                  Font::strong, ink::text, anchor::left);
    ui::gap(-3);
    ui::bar(static_cast<float>(chance.value_or(0)), chance_ink(chance));
}

}  // namespace brawl::client
