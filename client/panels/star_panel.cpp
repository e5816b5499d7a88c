#include "client/map/fitted_name.hpp"
#include "client/panels/odyssey/panels.hpp"
#include "shared/game/odyssey/spells.hpp"
#include "shared/game/order_check.hpp"

namespace brawl::client {
namespace {

std::string job_tip(const Ruleset& rules, const StarBody& body, int stars_owned) {
    if (body.job == Job::well) return "A star in the Veil builds nothing, and has no garrison.";
    if (body.job == Job::mine) {
        return fmt::format("A mine digs Adamantine. While its owner is in debt it pays {} a turn instead.",
                           points_text(output_of(rules, body, stars_owned)));
    }
    return fmt::format("A shipyard builds ships. Its colour gives {}, raised by each star that its owner has.",
                       rules[body.colour].production);
}

/// The world that its battles are fought over, at the right of the heading.
void draw_world(GameScreen& game, const StarView& star) {
    if (!game.world || game.world->seed() != world_of(star)) game.world.emplace(world_of(star), 96);
    game.world->draw(ui::canvas(), ImGui::GetCursorScreenPos() + Vec{ui::room() - 19, 16}, 20);
}

void draw_star_heading(GameScreen& game, const StarView& star) {
    const View& view = game.view();
    if (star.body.job != Job::well) draw_world(game, star);
    ui::text(ui::fitted(star.name, Font::heading, ui::room() - 44), Font::heading);
    ui::gap(-4);
    const int stars_owned = star.owner ? view[*star.owner].stars : 0;
    const OdysseyEmpire rival{.lore = star.owner ? view[*star.owner].lore : Lore{}};
    const OdysseyEmpire& owner = star.owner && star.owner == view.seat ? view.empire.odyssey : rival;
    ui::text(yield_text(game.rules(), star.body, stars_owned, owner), Font::small, ink::muted);
    ui::tooltip(job_tip(game.rules(), star.body, stars_owned));
    draw_prize_lines(view, star);
    if (star.body.relic == Relic::none) return;
    ui::gap(-4);
    ui::text("Relic: " + relic_text(game.rules(), star.body.relic), Font::small, ink::warning);
    ui::tooltip("Its owner has this bonus in every battle. Relics of one kind do not add up.");
}

void draw_star_threats(GameScreen& game, StarId star) {
    for (const Threat& threat : game.planner().threats()) {
        if (threat.star != star) continue;
        const auto chance = chance_to_hold(game.control.odds_cache(), threat);
        const bool too_late = comes_after_fall(game.control.odds_cache(), game.planner().threats(), threat);
        explained(
            fmt::format("{} attack in {}", threat.attack.ships.total(), turns_until(game.view(), threat.arrival)),
            fate_text(game.planner(), threat, game.control.odds_cache()),
            fmt::format("{} sends {}. Under your orders they meet {}. Ships not yet built, and other attacks, are "
                        "not counted.",
                        game.name_of(threat.attacker),
                        describe(roster_of(game.view(), threat.attacker), threat.attack.ships),
                        describe(roster_of(game.view(), game.view().seat), threat.defence.ships)),
            too_late ? ink::muted : chance_ink(chance));
    }
}

void draw_foreign_star(GameScreen& game, const StarView& star) {
    const View& view = game.view();
    const Ink colour = ui::seat_ink(star.owner);
    if (star.owner) {
        ui::seat_label(*star.owner, fitted_name(game.name_of(star.owner), Font::strong, ui::room() - 20));
    } else {
        ui::text("Neutral", Font::strong, colour);
    }
    const Force defence = defence_under(view, game.orders(), star, view.turn);
    explained("Seen", view.is_live(star) ? "now" : plural(view.turn - star.seen, "{} turn ago", "{} turns ago"),
              "Outside your scan you know only what was there when you last saw it.");
    explained("To hit", fmt::format("{}%", defence.attack_chance), "The chance that each of its dice succeeds.");
    section(star.garrisoned ? "Defence, with garrison" : "Defence");
    list_ships(view, star.owner, defence.ships);
    if (!game.control.can_order() || view.empire.holdings.empty()) return;
    ui::gap(4);
    const Result<> route = check_route(view, view.empire.holdings.begin()->id, star.id);
    ui::paragraph(route ? "To attack, drag here from one of your stars." : route.error(), Font::small);
}

void draw_send_controls(GameScreen& game, const std::vector<StarId>& stars) {
    const Ships pool = ships_available(game.view(), game.orders(), stars);
    Sending sending = game.control.sending();
    section("Send");
    if (pool.empty()) return ui::text("No ships are free here.", Font::small, ink::muted);
    Ships chosen = game.control.ships_to_send();
    if (ship_steppers(game, chosen, pool)) sending.amount = {Amount::Mode::by_type, chosen};
    if (const auto mode = amount_buttons(game, sending.amount.mode)) sending.amount = {*mode};
    launch_steppers(game, sending.delay, sending.retreat_percent);
    if (stars.size() > 1) {
        ui::checkbox("Arrive together", sending.together);
        ui::tooltip(game.with_key("Nearer stars wait, so that the fleets attack as one", Command::together));
    }
    game.control.set_sending(sending);
    ui::text(game.key(Command::send).empty()
                 ? "Drag to a star, or right-click it"
                 : fmt::format("Drag to a star, right-click it, or press {}", game.key(Command::send)),
             Font::small, ink::faint);
}

/// Says whether the page for the optional systems is open.
bool draw_star_tabs(const GameScreen& game) {
    if (!has_development(game.rules())) return false;
    static const std::vector<std::string> pages{"Fleet and yard", "Develop"};
    int& page = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("page"));
    ui::tabs("pages", page, pages, Font::label);
    return page == 1;
}

}  // namespace

void draw_star_details(GameScreen& game) {
    const std::vector<StarId> stars = game.selection().stars;
    const StarView& first = game.view().stars[stars.front()];
    if (stars.size() > 1) {
        ui::text(plural(std::ssize(stars), "{} star", "{} stars"), Font::heading);
        ui::gap(-4);
        ui::text(fmt::format("{} and {} more", first.name, stars.size() - 1), Font::small, ink::muted);
    } else {
        draw_star_heading(game, first);
        if (!game.control.owns(first.id)) return draw_foreign_star(game, first);
        draw_star_threats(game, first.id);
        if (draw_star_tabs(game)) return draw_development(game, first.id);
    }
    draw_production_controls(game, stars);
    draw_send_controls(game, stars);
    draw_rally_controls(game, stars);
}

float draw_selection_panel(GameScreen& game, float left, float bottom) {
    const Selection& selection = game.selection();
    if (selection.empty()) return column_top;
    const ui::Panel panel(
        "selection", {.at = {left, column_top}, .size = {left_column_width, 0}, .max_height = bottom - column_top});
    if (selection.fleet) {
        draw_fleet_details(game);
    } else if (selection.sentry) {
        draw_sentry_details(game);
    } else if (selection.move) {
        draw_move_details(game);
    } else {
        draw_star_details(game);
    }
    return panel.box().max.y;
}

}  // namespace brawl::client
