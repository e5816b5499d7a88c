#include "client/panels/empire_table.hpp"

#include "client/map/descriptions.hpp"
#include "client/map/odyssey/pictures.hpp"
#include "client/panels/panels.hpp"
#include "client/session/planning/order_list.hpp"

namespace brawl::client {
namespace {

struct Column {
    std::string_view heading;
    /// Its share of the table's width, and its share on a cramped screen, where 0 leaves it out.
    float share;
    float cramped_share;
    std::string_view tip;

    float width_in(float table) const { return std::floor(table * (ui::cramped() ? cramped_share : share)); }
};
constexpr std::array<Column, 8> empire_columns{
    {{"STAR", 0.15F, 0.26F, "Click a row to tick it."},
     {"KIND", 0.19F, 0, "Its colour and its job."},
     {"OUTPUT", 0.11F, 0.2F, "Production, or tons of Adamantine, a turn."},
     {"SHIPS", 0.10F, 0.18F, "Attack class, then defence class."},
     {"SPLIT", 0.12F, 0.22F, "The shares of attack, defence and any gold."},
     {"NEXT", 0.08F, 0, "Turns to its next ship."},
     {"NEW SHIPS", 0.17F, 0, "Where they go."},
     {"HOLDS", 0.08F, 0.14F, "Its worst chance against an attack on its way."}}};
constexpr float tick_width = 30;
constexpr float side_width = 250;

struct Cell {
    std::string text;
    /// Sorts before the text does.
    double rank = 0;
    Ink colour = ink::text;
};

Cell next_ship_cell(const ShipyardForecast& shipyard) {
    const int never = forecast_horizon + 1;
    const int turns =
        std::min(shipyard.attack ? shipyard.attack->turns : never, shipyard.defence ? shipyard.defence->turns : never);
    return {turns == never ? "" : fmt::format("in {}", turns), static_cast<double>(turns)};
}

Cell holds_cell(GameScreen& game, StarId star) {
    Cell cell{.rank = 2};
    for (const Threat& threat : game.planner().threats()) {
        const auto chance = threat.star == star ? chance_to_hold(game.control.odds_cache(), threat) : std::nullopt;
        if (chance && *chance < cell.rank) cell = {chance_text(chance), *chance, chance_ink(chance)};
    }
    return cell;
}

void draw_garrison_control(GameScreen& game) {
    section("Garrisons");
    if (game.view().empire.garrisons) {
        ui::text(game.rules().veil.enabled ? "Every star outside the Veil has one." : "Every star has one.",
                 Font::small, ink::muted);
        return ui::tooltip(garrison_terms(game));
    }
    const bool ordered = game.orders().buy_garrisons;
    const std::string price = grouped(garrison_price(game.view()));
    order_button(
        game, ordered ? "Ordered · cancel" : fmt::format("Buy for {} of debt", price), 0, garrison_terms(game),
        [&](Orders& all) { all.buy_garrisons = !ordered; }, ordered ? ui::Look::chosen : ui::Look::normal);
}

}  // namespace

struct EmpireTable::Row {
    StarId star{};
    std::array<Cell, empire_columns.size()> cells;
};

std::vector<EmpireTable::Row> EmpireTable::sorted_rows(GameScreen& game) const {
    const View& view = game.view();
    const Ruleset& rules = game.rules();
    const Empire& empire = game.planner().empire();
    std::vector<Row> rows;
    for (const Holding& holding : empire.holdings) {
        const StarView& star = view.stars[holding.id];
        const Points output = output_of(rules, star.body, empire);
        const Ore ore = ore_of(rules, star.body, empire.holdings.size());
        Row& row = rows.emplace_back(star.id);
        row.cells = {
            {{star.name},
             {kind_of_star(star.body), -static_cast<double>(index(star.body.colour)), ink::muted},
             {tons_text(ore, 2) + " t", -static_cast<double>(ore), ink::ore},
             {class_counts(roster_of(view, view.seat), holding.ships()), -static_cast<double>(holding.ships().total())},
             {.rank = 1},
             {.rank = 1000},
             {.rank = 1},
             holds_cell(game, star.id)}};
        if (star.body.job == Job::well)
            row.cells[2] = {rules.spells.enabled ? fmt::format("{} aether", rules.veil.aether) : "", 1, aether_ink};
        const ShipyardForecast* shipyard = game.planner().outlook().shipyards.find(star.id);
        if (shipyard == nullptr) continue;
        const Split split = holding.split;
        const std::string gold = rules.treasury.enabled ? fmt::format("/{}", split.gold) : "";
        const auto target = rally_target(empire, holding);
        if (star.body.job == Job::shipyard) row.cells[2] = {points_text(output), -static_cast<double>(output)};
        row.cells[4] = {fmt::format("{}/{}{}", split.attack, split.defence(), gold),
                        -static_cast<double>(split.attack)};
        row.cells[5] = next_ship_cell(*shipyard);
        row.cells[6] = {
            rally_text(view, target ? Rally{Rally::Mode::own, *target, holding.rally.keep} : Rally{Rally::Mode::stay}),
            0, ink::muted};
    }
    std::ranges::stable_sort(rows, [&](const Row& a, const Row& b) {
        const Cell& first = (descending_ ? b : a).cells[sort_column_];
        const Cell& second = (descending_ ? a : b).cells[sort_column_];
        return std::tie(first.rank, first.text) < std::tie(second.rank, second.text);
    });
    return rows;
}

void EmpireTable::draw_headings() {
    const float width = ui::room() - tick_width - 14;
    ui::reserve({tick_width, 24});
    for (std::size_t column = 0; column < empire_columns.size(); ++column) {
        const Column& about = empire_columns[column];
        if (about.width_in(width) == 0) continue;
        ui::same_line(0);
        const ui::Touch heading = ui::touch(about.heading, {about.width_in(width), 24});
        ui::tooltip(fmt::format("{} Click here to sort.", about.tip));
        const bool sorts = column == sort_column_;
        const Rect words = ui::draw_text(ui::canvas(), heading.box.at(anchor::left), about.heading, Font::caption,
                                         sorts || heading.hovered ? ink::text : ink::muted, anchor::left);
        if (sorts) {
            ui::draw_icon(ui::canvas(), words.at(anchor::right) + Vec{8, 0}, 4,
                          descending_ ? ui::Icon::up : ui::Icon::down, ink::accent);
        }
        if (!heading.pressed) continue;
        descending_ = sorts && !descending_;
        sort_column_ = column;
    }
    ui::gap(-6);
    ui::divider();
}

void EmpireTable::draw_rows(GameScreen& game, const std::vector<Row>& rows) {
    const float width = ui::room() - tick_width - 14;
    const ui::Region region("rows");
    ui::Canvas& on = ui::canvas();
    for (const Row& row : rows) {
        const ui::Scope scope(index(row.star));
        const bool ticked = ticked_.contains(row.star);
        const ui::Touch line = ui::list_row("row", 28, ticked);
        if (line.pressed && ticked_.erase(row.star) == 0) ticked_.insert(row.star);
        ui::gap(-6);
        if (!ImGui::IsItemVisible()) continue;
        Vec at = line.box.at(anchor::left);
        ui::draw_box(on, around(at + Vec{14, 0}, 8), ticked ? ink::primary : ink::well, ticked ? 0 : ink::faint, 4);
        if (ticked) ui::draw_icon(on, at + Vec{14, 0}, 4.5F, ui::Icon::tick, ink::white);
        at.x += tick_width;
        for (std::size_t column = 0; column < empire_columns.size(); ++column) {
            const float room = empire_columns[column].width_in(width);
            if (room == 0) continue;
            const Font font = column == 0 ? Font::label : Font::small;
            const Ink colour = column == 0 ? ui::seat_ink(game.view().seat) : row.cells[column].colour;
            ui::draw_text(on, at, ui::fitted(row.cells[column].text, font, room - 6), font, colour, anchor::left);
            at.x += room;
        }
    }
}

void EmpireTable::draw_bulk_controls(GameScreen& game, const std::vector<Row>& rows) {
    ui::caption("Tick");
    const auto tick = [&](std::string_view label, float width, const std::function<bool(StarId)>& wanted) {
        if (!small_button(label, width, "")) return;
        ticked_.clear();
        for (const Row& row : rows) {
            if (wanted(row.star)) ticked_.insert(row.star);
        }
    };
    tick("All", 56, [](StarId) { return true; });
    ui::same_line(6);
    tick("Shipyards", 104, [&](StarId star) { return game.planner().outlook().shipyards.contains(star); });
    ui::same_line(6);
    tick("None", 0, [](StarId) { return false; });

    std::vector<StarId> stars;
    for (const Holding& holding : game.view().empire.holdings) {
        if (ticked_.contains(holding.id)) stars.push_back(holding.id);
    }
    if (stars.empty()) {
        ui::paragraph("Tick stars to set their production and rally points together.", Font::small);
    } else {
        draw_production_controls(game, stars);
        draw_rally_controls(game, stars);
        if (small_button("Select on the map", 0, "To send their ships together.")) {
            game.control.go_to(stars.front());
            game.control.select({.stars = stars, .gathering = stars.size() > 1});
            game.control.open(GameDialog::none);
        }
    }
    draw_garrison_control(game);
}

void EmpireTable::frame(GameScreen& game) {
    const ui::Modal modal("empire", "Your empire", {1120, 620});
    const std::vector<Row> rows = sorted_rows(game);
    {
        const ui::Region table("table", {-side_width - 16, 0});
        draw_headings();
        draw_rows(game, rows);
    }
    ui::same_line(16);
    const ui::Region side("side");
    draw_bulk_controls(game, rows);
    if (modal.dismissed()) game.control.open(GameDialog::none);
}

}  // namespace brawl::client
