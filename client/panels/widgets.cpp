#include "client/panels/widgets.hpp"

#include <fmt/format.h>

#include "client/map/ship_art.hpp"
#include "client/ui/control_list.hpp"

namespace brawl::client {
namespace {

const Vec stepper_size{120, 26};

/// `control_name` for a type of ship, with its picture.
void ship_name(const View& view, std::optional<SeatId> owner, ShipTypeIndex type, float width) {
    const Roster roster = roster_of(view, owner);
    const ShipType& ship = roster[type];
    const Vec centre = ImGui::GetCursorScreenPos() + Vec{8, stepper_size.y / 2};
    if (type < view.rules->ships.size()) {
        ui::draw_ship(ui::canvas(), centre, 8, ship, ui::seat_ink(owner));
    } else {
        draw_ship_art(ui::canvas(), centre, 9.5F, look_of(view, owner, type), owner, {.thrust = 0});
    }
    control_name(ship.plural, width, fmt::format("{}: {}", ship.name, ship_figures(ship)), 23);
}

}  // namespace

std::string ship_figures(const ShipType& type) {
    std::string text = fmt::format("{} attack and {} defence dice", type.attack_dice, type.defence_dice);
    if (type.hits > 1) text += plural(type.hits, ", {} hit", ", {} hits");
    if (type.opening_dice > 0) text += fmt::format(", an opening shot of {}", type.opening_dice);
    if (type.repair_percent > 0) text += fmt::format(", {}% mended", type.repair_percent);
    if (type.pace_percent != 0) text += fmt::format(", {}% speed", 100 + type.pace_percent);
    if (type.ship_class == ShipClass::station) return text + ".";
    return fmt::format("{}. Costs {}{}.", text, grouped(type.cost),
                       type.ore_tons > 0 ? plural(type.ore_tons, " and {} ton", " and {} tons") : "");
}

bool order_button(GameScreen& game, std::string_view label, float width, std::string_view tip,
                  const Draft::Change& change, ui::Look look) {
    const Result<> allowed = game.planner().allows(change);
    const std::string words = allowed ? std::string(tip) : fmt::format("{}\n{}.", tip, allowed.error());
    return small_button(label, width, words, allowed.has_value(), look) && game.control.order(change);
}

void control_name(std::string_view name, float width, std::string_view tip, float indent) {
    const Rect line = ui::reserve({-width - 4, stepper_size.y});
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

void list_ships(const View& view, std::optional<SeatId> owner, const Ships& ships) {
    if (ships.empty()) ui::text("None", Font::body, ink::muted);
    for (ShipTypeIndex type = 0; type < max_ship_types; ++type) {
        if (ships[type] == 0) continue;
        ui::gap(-3);
        ship_name(view, owner, type, ui::text_size(grouped(ships[type]), Font::strong).x + 4);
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
    const Roster roster = roster_of(game.view(), game.view().seat);
    for (ShipTypeIndex index = 0; index < roster.size(); ++index) {
        if (pool[index] == 0) continue;
        const ShipType& type = roster[index];
        const auto shown = [&](int count) {
            return pool[index] < 100 ? fmt::format("{} of {}", count, pool[index])
                                     : fmt::format("{}/{}", count, pool[index]);
        };
        // By the pool, so that the buttons stay under the pointer while the count changes.
        const Vec size{stepper_width(shown(pool[index]), stepper_size), stepper_size.y};
        ship_name(game.view(), game.view().seat, index, size.x);
        changed |= ui::stepper(type.key.empty() ? "design " + type.name : type.key, chosen[index], {0, pool[index]},
                               shown(chosen[index]), size);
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
    ui::list_control("chance", line, ui::Listed::text, fmt::format("{}: {}", heading, chance_text(chance)));
    ui::gap(-3);
    ui::bar(static_cast<float>(chance.value_or(0)), chance_ink(chance));
}

}  // namespace brawl::client
