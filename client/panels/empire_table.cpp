#include "client/panels/empire_table.hpp"

#include "client/map/art/symbols.hpp"
#include "client/map/odyssey/pictures.hpp"
#include "client/panels/empire_summary.hpp"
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
    {{"STAR", 0.17F, 0.28F, "Click a row to tick it."},
     {"KIND", 0.16F, 0, "Its colour and its job."},
     {"OUTPUT", 0.12F, 0.19F, "Production, or tons of Adamantine, a turn."},
     {"SHIPS", 0.13F, 0.21F, "Attack class, then defence class."},
     {"SPLIT", 0.11F, 0.17F, "The shares of attack, defence and any gold."},
     {"NEXT", 0.07F, 0, "Turns to its next ship."},
     {"NEW SHIPS", 0.15F, 0, "Where they go."},
     {"HOLDS", 0.09F, 0.15F, "Its worst chance against an attack on its way."}}};
/// The places of those columns.
enum Topic : std::uint8_t { of_star, of_kind, of_output, of_ships, of_split, of_next, of_rally, of_holds };
constexpr float tick_width = 30;
constexpr float side_width = 250;
constexpr float empire_row_height = 34;
constexpr Ink attack_share_ink = ink::danger;
constexpr Ink defence_share_ink = ink::accent;

struct Cell {
    std::string text;
    /// Sorts before the text does.
    double rank = 0;
    Ink colour = ink::text;
    /// Before the text.
    std::optional<Symbol> symbol;
    /// The parts of a bar under the text, each with its share of the width.
    std::array<std::pair<float, Ink>, 3> bar{};
};

void draw_cell(const Cell& cell, Rect box, Font font) {
    ui::Canvas& on = ui::canvas();
    if (cell.text.empty()) return;
    if (cell.symbol) {
        draw_symbol(on, box.at(anchor::left) + Vec{7, 0}, 7, *cell.symbol, cell.colour);
        box.min.x += 20;
    }
    const bool has_bar = cell.bar[0].second != 0;
    ui::draw_text(on, box.at(anchor::left) - Vec{0, has_bar ? 4.0F : 0}, ui::fitted(cell.text, font, box.size().x),
                  font, cell.colour, anchor::left);
    if (!has_bar) return;
    const float width = box.size().x - 10;
    Vec pen = box.at(anchor::left) + Vec{0, 6};
    on.AddRectFilled(pen, pen + Vec{width, 4}, ink::track);
    for (const auto& [share, colour] : cell.bar) {
        if (share > 0) on.AddRectFilled(pen, pen + Vec{std::max(1.0F, width * share - 1), 4}, colour);
        pen.x += width * share;
    }
}

/// Glyphs and counts, or bare counts where those would not fit.
void draw_ships_cell(const GameScreen& game, StarId star, Rect box) {
    const Roster roster = roster_of(game.view(), game.view().seat);
    const Ships ships = game.planner().empire().holdings[star].ships();
    if (ships.empty()) return draw_cell({.text = "–", .colour = ink::faint}, box, Font::small);
    Label counts;
    counts.ships(roster, ships, ui::seat_ink(game.view().seat), ink::text, Font::label);
    if (counts.size().x > box.size().x) return draw_cell({class_counts(roster, ships)}, box, Font::small);
    counts.draw(ui::canvas(), box.at(anchor::left), anchor::left);
}

Cell split_cell(const Ruleset& rules, Split split) {
    const std::string gold = rules.treasury.enabled ? fmt::format("/{}", split.gold) : "";
    return {.text = fmt::format("{}/{}{}", split.attack, split.defence(), gold),
            .rank = -static_cast<double>(split.attack),
            .bar = {{{split.attack / 100.0F, attack_share_ink},
                     {split.defence() / 100.0F, defence_share_ink},
                     {split.gold / 100.0F, ink::warning}}}};
}

/// Its bar is against the best of its kind.
Cell output_cell(const GameScreen& game, const StarBody& body, const EmpireSummary& summary) {
    const Ruleset& rules = game.rules();
    const Empire& empire = game.planner().empire();
    const auto cell = [](std::string text, double amount, double best, Symbol symbol, Ink colour) {
        return Cell{
            std::move(text), -amount, colour, symbol, {{{static_cast<float>(amount / std::max(1.0, best)), colour}}}};
    };
    if (body.job == Job::well)
        return {rules.spells.enabled ? fmt::format("{} aether", rules.veil.aether) : "", 1, aether_ink, Symbol::aether};
    if (body.job == Job::mine) {
        const Ore ore = ore_of(rules, body, empire.holdings.size());
        return cell(tons_text(ore, 2) + " t", ore, summary.best_ore, Symbol::ore, ink::ore);
    }
    const Points output = output_of(rules, body, empire);
    return cell(points_text(output), output, summary.best_output, Symbol::gear, output_ink);
}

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
        if (chance && *chance < cell.rank) cell = {chance_text(chance), *chance, chance_ink(chance), Symbol::shield};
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

std::vector<EmpireTable::Row> EmpireTable::sorted_rows(GameScreen& game, const EmpireSummary& summary) const {
    const View& view = game.view();
    const Ruleset& rules = game.rules();
    const Empire& empire = game.planner().empire();
    std::vector<Row> rows;
    for (const Holding& holding : empire.holdings) {
        const StarView& star = view.stars[holding.id];
        Row& row = rows.emplace_back(star.id);
        row.cells = {{{star.name},
                      {kind_of_star(star.body), -static_cast<double>(index(star.body.colour)), ink::muted},
                      output_cell(game, star.body, summary),
                      {.rank = -static_cast<double>(holding.ships().total())},
                      {.rank = 1},
                      {.rank = 1000},
                      {.rank = 1},
                      holds_cell(game, star.id)}};
        const ShipyardForecast* shipyard = game.planner().outlook().shipyards.find(star.id);
        if (shipyard == nullptr) continue;
        const auto target = rally_target(empire, holding);
        row.cells[of_split] = split_cell(rules, holding.split);
        row.cells[of_next] = next_ship_cell(*shipyard);
        row.cells[of_rally] = {
            rally_text(view, target ? Rally{Rally::Mode::own, *target, holding.rally.keep} : Rally{Rally::Mode::stay}),
            0, target ? ink::text : ink::muted, target ? std::optional(Symbol::flag) : std::nullopt};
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
        const ui::Touch line = ui::list_row("row", empire_row_height, ticked);
        if (line.pressed && ticked_.erase(row.star) == 0) ticked_.insert(row.star);
        ui::gap(-6);
        if (!ImGui::IsItemVisible()) continue;
        if (!row.cells[of_holds].text.empty()) {
            ui::draw_box(on, line.box, ui::faded(ink::danger, 0.1F), ui::faded(ink::danger, 0.35F));
        } else if ((&row - rows.data()) % 2 == 0) {
            ui::draw_box(on, line.box, ui::faded(ink::white, 0.028F));
        }
        Vec at = line.box.at(anchor::left);
        ui::draw_box(on, around(at + Vec{14, 0}, 8), ticked ? ink::primary : ink::well, ticked ? 0 : ink::faint, 4);
        if (ticked) ui::draw_icon(on, at + Vec{14, 0}, 4.5F, ui::Icon::tick, ink::white);
        at.x += tick_width;
        for (std::size_t column = 0; column < empire_columns.size(); ++column) {
            const float room = empire_columns[column].width_in(width);
            if (room == 0) continue;
            Rect box{at, at + Vec{room - 6, 0}};
            if (column == of_star) {
                game.map.suns().draw(on, at + Vec{12, 0}, 14, game.view().stars[row.star].body.colour);
                box.min.x += 30;
            }
            if (column == of_ships) draw_ships_cell(game, row.star, box);
            draw_cell(row.cells[column], box, column == of_star || column == of_holds ? Font::label : Font::small);
            at.x += room;
        }
    }
}

void EmpireTable::draw_bulk_controls(GameScreen& game, const std::vector<Row>& rows, const EmpireSummary& summary) {
    ui::caption(ticked_.empty() ? "Tick" : fmt::format("Tick · {} of {}", ticked_.size(), rows.size()));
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
    if (stars.empty()) draw_navy(game, summary);
}

void EmpireTable::frame(GameScreen& game) {
    const ui::Modal modal("empire", "Your empire", {1180, 656});
    std::erase_if(ticked_, [&](StarId star) { return !game.view().empire.holdings.contains(star); });
    const EmpireSummary summary = summary_of_empire(game);
    const std::vector<Row> rows = sorted_rows(game, summary);
    // On the lowest screens the rows need the room.
    if (ui::screen().size().y > 460) draw_empire_headlines(game, summary);
    {
        const ui::Region table("table", {-side_width - 16, 0});
        draw_headings();
        draw_rows(game, rows);
    }
    ui::same_line(16);
    const ui::Region side("side");
    draw_bulk_controls(game, rows, summary);
    if (modal.finished()) game.control.open(GameDialog::none);
}

}  // namespace brawl::client
