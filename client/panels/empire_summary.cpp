#include "client/panels/empire_summary.hpp"

#include <set>

#include "client/map/ship_art.hpp"
#include "client/panels/panels.hpp"
#include "client/panels/tiles.hpp"

namespace brawl::client {

EmpireSummary summary_of_empire(const GameScreen& game) {
    const View& view = game.view();
    const Empire& empire = game.planner().empire();
    EmpireSummary summary;
    for (const Holding& holding : empire.holdings) {
        const StarBody& body = view.stars[holding.id].body;
        summary.ships += holding.ships();
        if (body.job == Job::shipyard) {
            const Points output = output_of(game.rules(), body, empire);
            ++summary.shipyards;
            summary.output += output;
            summary.best_output = std::max(summary.best_output, output);
        } else if (body.job == Job::mine) {
            const Ore ore = ore_of(game.rules(), body, empire.holdings.size());
            ++summary.mines;
            summary.ore += ore;
            summary.best_ore = std::max(summary.best_ore, ore);
        }
    }
    for (const FleetView& fleet : view.fleets) {
        if (fleet.owner != view.seat) continue;
        summary.ships += fleet.ships;
        summary.flying += fleet.ships.total();
    }
    std::set<StarId> attacked;
    for (const Threat& threat : game.planner().threats()) {
        if (empire.holdings.contains(threat.star)) attacked.insert(threat.star);
    }
    summary.stars_under_attack = static_cast<int>(attacked.size());
    return summary;
}

void draw_empire_headlines(const GameScreen& game, const EmpireSummary& summary) {
    const int attacked = summary.stars_under_attack;
    const std::string shipyards = plural(summary.shipyards, "{} shipyard", "{} shipyards");
    const std::string mines = plural(summary.mines, "{} mine", "{} mines");
    const std::array<Headline, 5> headlines{
        {{Symbol::star, ink::warning, "Stars", grouped(std::ssize(game.view().empire.holdings)),
          game.rules().goal.enabled ? "" : fmt::format("of {} to win", grouped(stars_to_win(game.view())))},
         {Symbol::gear, output_ink, shipyards, points_text(summary.output), "a turn",
          "The output in the top bar counts the mines too."},
         {Symbol::ore, ink::ore, mines, tons_text(summary.ore, 2) + " t", "a turn"},
         {Symbol::ship, ui::seat_ink(game.view().seat), "Ships", grouped(summary.ships.total()),
          fmt::format("{} in flight", grouped(summary.flying))},
         {Symbol::shield, attacked > 0 ? ink::danger : ink::good, "Under attack",
          attacked > 0 ? plural(attacked, "{} star", "{} stars") : "None"}}};
    const Vec size{ui::share_of_room(headlines.size()), ui::cramped() ? 50.0F : 60.0F};
    for (const Headline& headline : headlines) {
        if (&headline != headlines.data()) ui::same_line();
        draw_headline(headline, size);
    }
}

void draw_navy(const GameScreen& game, const EmpireSummary& summary) {
    if (summary.ships.empty()) return;
    const View& view = game.view();
    const Roster roster = roster_of(view, view.seat);
    ui::Canvas& on = ui::canvas();
    section("Your ships");
    for (ShipTypeIndex type = 0; type < max_ship_types; ++type) {
        const int count = summary.ships[type];
        if (count == 0) continue;
        const Rect box = ui::reserve({0, 44});
        ui::tooltip(ship_figures(roster[type]));
        draw_tile(box, ui::seat_ink(view.seat));
        draw_ship_art(on, box.at(anchor::left) + Vec{30, 0}, 17, look_of(view, view.seat, type), view.seat);
        const Rect number = ui::draw_text(on, {box.max.x - 12, box.min.y + 7}, grouped(count), Font::strong, ink::text,
                                          anchor::top_right);
        const Vec pen = box.min + Vec{58, 8};
        ui::draw_text(on, pen, ui::fitted(roster[type].plural, Font::label, number.min.x - pen.x - 6), Font::label);
        ui::draw_bar(on, {pen + Vec{0, 22}, {number.max.x, pen.y + 26}},
                     static_cast<float>(count) / static_cast<float>(summary.ships.total()), ui::seat_ink(view.seat));
        ui::gap(-4);
    }
}

}  // namespace brawl::client
