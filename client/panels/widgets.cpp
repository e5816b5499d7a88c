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

bool is_fresh_press(GameScreen& game) {
    const Vec corner = ImGui::GetItemRectMin();
    return game.control.accept_press(fmt::format("{} {}", corner.x, corner.y));
}

bool order_button(GameScreen& game, std::string_view label, float width, std::string_view tip,
                  const Draft::Change& change, ui::Look look) {
    const Result<> allowed = game.planner().allows(change);
    const std::string words = allowed ? std::string(tip) : fmt::format("{}\n{}.", tip, allowed.error());
    return small_button(label, width, words, allowed.has_value(), look) && is_fresh_press(game) &&
           game.control.order(change);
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
        control_name(rules.ships[type].plural, ui::text_size(grouped(ships[type]), Font::strong).x + 4,
                     ship_tip(rules.ships[type]), &rules.ships[type], colour);
        ui::draw_text(ui::canvas(), ui::reserve({0, stepper_size.y}).at(anchor::right), grouped(ships[type]),
                      Font::strong, ink::text, anchor::right);
        ui::gap(-3);
    }
}

float stepper_width(std::string_view widest, Vec least) {
    return std::max(least.x, ui::text_size(widest, Font::strong).x + 2 * least.y + 4);
}

bool ship_steppers(const GameScreen& game, Ships& chosen, const Ships& pool) {
    bool changed = false;
    for (ShipTypeIndex index = 0; index < game.rules().ships.size(); ++index) {
        if (pool[index] == 0) continue;
        const ShipType& type = game.rules().ships[index];
        const auto shown = [&](int count) {
            return pool[index] < 100 ? fmt::format("{} of {}", count, pool[index])
                                     : fmt::format("{}/{}", count, pool[index]);
        };
        // By the pool, so that the buttons stay under the pointer while the count changes.
        const Vec size{stepper_width(shown(pool[index]), stepper_size), stepper_size.y};
        control_name(type.plural, size.x, ship_tip(type), &type, ui::seat_ink(game.view().seat));
        changed |= ui::stepper(type.key, chosen[index], {0, pool[index]}, shown(chosen[index]), size);
        ui::gap(-3);
    }
    ui::gap(3);
    return changed;
}

std::optional<Amount::Mode> amount_buttons(const GameScreen& game, std::optional<Amount::Mode> chosen) {
    std::optional<Amount::Mode> pressed;
    const auto choice = [&](Amount::Mode mode, std::string_view label, float width, const std::string& tip) {
        if (small_button(label, width, tip, true, chosen == mode ? ui::Look::chosen : ui::Look::normal)) pressed = mode;
    };
    choice(Amount::Mode::all, "All", 54, game.with_key("Every free ship", Command::send_all));
    ui::same_line(6);
    choice(Amount::Mode::half, "Half", 58, game.with_key("Half of each type", Command::send_half));
    ui::same_line(6);
    choice(
        Amount::Mode::enough, "Enough: 90%", 0,
        game.with_key("Just enough of this mix of ships for a 90% chance to hold the target, or to take it even if the "
                      "help in sight arrives",
                      Command::send_enough));
    return pressed;
}

bool launch_steppers(const GameScreen& game, int& delay, int& retreat_percent) {
    control_name(
        "Leave", stepper_size.x,
        game.with_key("The ships guard their star until they leave. The server keeps the order", Command::delay_more));
    bool changed = ui::stepper("delay", delay, {0, max_delay},
                               delay == 0 ? "now" : fmt::format("turn {}", game.view().turn + delay), stepper_size);
    if (!game.rules().retreat.enabled) return changed;
    ui::gap(-3);
    control_name("Retreat", stepper_size.x, retreat_text(game.rules()));
    changed |= ui::stepper("retreat", retreat_percent, {0, 90, 10},
                           retreat_percent == 0 ? "never" : fmt::format("at {}%", retreat_percent), stepper_size);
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
