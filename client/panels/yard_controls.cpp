#include "client/control/star_settings.hpp"
#include "client/panels/odyssey/panels.hpp"
#include "client/ui/control_list.hpp"
#include "shared/game/odyssey/designs.hpp"

namespace brawl::client {
namespace {

/// Always one row and a bar, so that the sliders below stay under the pointer.
void draw_next_ship(const GameScreen& game, const Holding& holding, const std::optional<NextShip>& next,
                    ShipClass ship_class, int share, Points stock) {
    const Ruleset& rules = game.rules();
    const Roster roster = roster_of(rules, game.planner().empire());
    const auto design = design_built_at(game.planner().empire(), holding, ship_class);
    const ShipType& type = roster[next     ? next->type
                                  : design ? rules.ships.size() + *design
                                           : type_to_build(rules, ship_class, 0)];
    const bool builds = next || share > 0;
    explained(type.name,
              next     ? in_turns(next->turns)
              : builds ? in_turns({})
                       : "none",
              fmt::format("{} of {} is paid. The forecast allows for debt, terraforming and Adamantine.",
                          points_text(stock), grouped(type.cost)),
              builds ? ink::text : ink::faint);
    ui::gap(-4);
    ui::bar(static_cast<float>(stock) / static_cast<float>(type.cost * one_point), ui::seat_ink(game.view().seat));
}

/// "40", or "20–60" where the stars differ.
std::string range_text(SettingRange range) {
    return range.mixed() ? fmt::format("{}–{}", range.low, range.high) : std::to_string(range.low);
}

void slider_heading(const std::string& left, const std::string& right, bool mixed, std::string_view tip) {
    const Rect line = ui::reserve({0, 16});
    const Ink colour = mixed ? ink::warning : ink::muted;
    ui::draw_text(ui::canvas(), line.min, left, Font::small, colour);
    ui::draw_text(ui::canvas(), line.at(anchor::top_right), right, Font::small, colour, anchor::top_right);
    ui::list_control("shares", line, ui::Listed::text, left + " " + right);
    ui::tooltip(tip);
    ui::gap(-6);
}

/// Gives the value that the player has set. Values that differ show as a band from the lowest to the highest.
std::optional<int> range_slider(std::string_view id, SettingRange range, int most, Ink colour) {
    int value = (range.low + range.high) / 2;
    const bool changed = ui::slider(id, value, {0, most, 5}, 0, colour);
    if (range.mixed()) {
        const Rect box = Rect{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
        const auto x_of = [&](int setting) { return box.min.x + 8 + (box.size().x - 16) * setting / most; };
        ui::draw_box(ui::canvas(), {{x_of(range.low) - 8, box.min.y + 1}, {x_of(range.high) + 8, box.max.y - 1}},
                     ui::faded(ink::warning, 0.18F), ink::warning, 9);
    }
    return changed || (range.mixed() && ImGui::IsItemActive()) ? std::optional(value) : std::nullopt;
}

void draw_split_sliders(GameScreen& game, const std::vector<StarId>& shipyards) {
    GameController& control = game.control;
    const SettingRange attack = range_of(control, shipyards, [](const Holding& star) { return star.split.attack; });
    const SettingRange defence = range_of(control, shipyards, [](const Holding& star) { return star.split.defence(); });
    const SettingRange gold = range_of(control, shipyards, [](const Holding& star) { return star.split.gold; });
    // The slider spans what is not gold: in points of output where the stars agree on that, and else in percent.
    const int whole = gold.mixed() ? 100 : 100 - gold.low;
    const SettingRange part = range_of(control, shipyards, [&](const Holding& star) {
        return star.split.defence() * whole / std::max(1, 100 - star.split.gold);
    });
    slider_heading(fmt::format("Attack {}%", range_text(attack)), fmt::format("Defence {}%", range_text(defence)),
                   attack.mixed() || defence.mixed(),
                   "Drag toward the class of ship that you want more of. A class whose share falls keeps only that "
                   "share of its progress; the rest goes to the other.");
    if (const auto wanted = range_slider("defence share", part, whole, ui::rgb(0x6b7fa3))) {
        set_defence_share(control, shipyards, *wanted, whole);
    }
    if (!game.rules().treasury.enabled) return;
    ui::gap(-4);
    slider_heading("Ships", fmt::format("Gold {}%", range_text(gold)), gold.mixed(),
                   "The share of output that goes to the treasury instead of ships.");
    if (const auto wanted = range_slider("gold share", gold, 100, ink::warning))
        set_gold_share(control, shipyards, *wanted);
}

void draw_rally_choice(GameScreen& game, const std::vector<StarId>& stars) {
    const Empire& empire = game.planner().empire();
    const Rally rally = empire.holdings[stars.front()].rally;
    const bool mixed = std::ranges::any_of(stars, [&](StarId star) {
        const Rally& other = empire.holdings[star].rally;
        return other.mode != rally.mode || (rally.mode == Rally::Mode::own && other.target != rally.target);
    });
    std::vector<std::string> choices{"Wait for a rally point", "Stay here", "Go to a star of my choice…"};
    if (empire.rally) {
        choices[0] = stars == std::vector{*empire.rally}
                         ? "Gather here, with the empire's"
                         : fmt::format("Go to the rally point, {}", star_name(game.view(), *empire.rally));
    }
    int choice = rally.mode == Rally::Mode::stay ? 1 : 0;
    if (mixed || rally.mode == Rally::Mode::own) {
        choice = 3;
        choices.push_back(mixed ? "Mixed" : fmt::format("Go to {}", star_name(game.view(), rally.target)));
    }
    if (!ui::dropdown("rally", choice, choices)) return;
    if (choice < 2) return set_rally_mode(game.control, stars, choice == 0 ? Rally::Mode::empire : Rally::Mode::stay);
    game.control.select({.stars = stars});
    game.control.take_tool(Tool::rally);
}

void draw_ships_kept(GameScreen& game, const std::vector<StarId>& stars) {
    const SettingRange kept = range_of(game.control, stars, [](const Holding& star) { return star.rally.keep; });
    const Vec size{stepper_width(range_text(kept), {120, 26}), 26};
    control_name("Keep at home", size.x, "New ships stay until the star has this many.");
    if (int keep = kept.low; ui::stepper("keep", keep, {kept.mixed() ? -1 : 0, max_keep}, range_text(kept), size)) {
        // From mixed values, a step down leads to the lowest of them and a step up to the highest.
        set_ships_kept(game.control, stars, !kept.mixed() ? keep : keep < kept.low ? kept.low : kept.high);
    }
}

}  // namespace

void draw_production_controls(GameScreen& game, const std::vector<StarId>& stars) {
    const std::vector<StarId> shipyards = shipyards_among(game.view(), stars);
    if (shipyards.empty()) return;
    section(stars.size() == 1 ? "Building"
                              : plural(std::ssize(shipyards), "Building at {} shipyard", "Building at {} shipyards"));
    if (stars.size() == 1) {
        const Holding& holding = game.planner().empire().holdings[stars.front()];
        const ShipyardForecast& next = game.planner().outlook().shipyards[stars.front()];
        draw_next_ship(game, holding, next.attack, ShipClass::attack, holding.split.attack, holding.attack_stock);
        draw_next_ship(game, holding, next.defence, ShipClass::defence, holding.split.defence(), holding.defence_stock);
    }
    draw_split_sliders(game, shipyards);
    draw_pattern_controls(game, shipyards);
}

void draw_rally_controls(GameScreen& game, const std::vector<StarId>& stars) {
    const bool builds = stars.size() > 1 || game.planner().outlook().shipyards.contains(stars.front());
    section(builds ? "New ships" : "Rally");
    if (builds) draw_rally_choice(game, stars);
    const Empire& empire = game.planner().empire();
    if (builds && (stars.size() > 1 || rally_target(empire, empire.holdings[stars.front()])))
        draw_ships_kept(game, stars);
    if (stars.size() > 1) return;
    const std::string tip =
        game.with_key("Every shipyard sends its new ships here, unless told otherwise", Command::empire_rally);
    const bool is_rally_point = empire.rally == stars.front();
    if (small_button(is_rally_point ? "Clear the empire's rally point" : "Rally the empire here", 0, tip)) {
        toggle_empire_rally(game.control, stars.front());
    }
}

}  // namespace brawl::client
