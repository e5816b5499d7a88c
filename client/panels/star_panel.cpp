#include "client/map/descriptions.hpp"
#include "client/panels/panels.hpp"
#include "shared/game/order_check.hpp"

namespace brawl::client {
namespace {

void draw_star_heading(const Board& board, const StarView& star) {
    const View& view = board.view();
    ui::text(ui::fitted(star.name, Font::heading, ui::room()), Font::heading);
    ui::gap(-4);
    const int stars_owned = star.owner ? view[*star.owner].stars : 0;
    const bool mine = star.body.job == Job::mine;
    const std::string output = points_text(output_of(board.rules(), star.body, stars_owned));
    const std::string yield = mine ? tons_text(ore_of(board.rules(), star.body, stars_owned), 2) + " t" : output;
    ui::text(fmt::format("{} · {} a turn", kind_of_star(star.body), yield), Font::small, ink::muted);
    ui::tooltip(
        mine ? fmt::format("A mine digs Adamantine. While its owner is in debt it pays {} a turn instead.", output)
             : fmt::format("A shipyard builds ships. Its colour gives {}, raised by each star that its owner has.",
                           board.rules()[star.body.colour].production));
    if (star.body.relic == Relic::none) return;
    ui::gap(-4);
    ui::text("Relic: " + relic_text(board.rules(), star.body.relic), Font::small, ink::warning);
    ui::tooltip("Its owner has this bonus in every battle. Relics of one kind do not add up.");
}

void draw_star_threats(Board& board, StarId star) {
    for (const Threat& threat : board.planner.threats()) {
        if (threat.star != star) continue;
        const auto chance = chance_to_hold(board.odds_cache, threat);
        explained(
            fmt::format("{} attack in {}", threat.attack.ships.total(), turns_until(board.view(), threat.arrival)),
            "holds " + chance_text(chance),
            fmt::format("{} sends {}. Under your orders they meet {}. Ships not yet built, and other attacks, are "
                        "not counted.",
                        board.name_of(threat.attacker), describe(board.rules(), threat.attack.ships),
                        describe(board.rules(), threat.defence.ships)),
            chance_ink(chance));
    }
}

void draw_foreign_star(Board& board, const StarView& star) {
    const View& view = board.view();
    const Ink colour = ui::seat_ink(star.owner);
    if (star.owner) {
        ui::seat_label(*star.owner, ui::fitted(board.name_of(star.owner), Font::strong, ui::room() - 20));
    } else {
        ui::text("Neutral", Font::strong, colour);
    }
    const Force defence = defence_of(view, star);
    explained("Seen", view.is_live(star) ? "now" : counted(view.turn - star.seen, "turn") + " ago",
              "Outside your scan you know only what was there when you last saw it.");
    explained("To hit", fmt::format("{}%", defence.attack_chance), "The chance that each of its dice succeeds.");
    section(star.garrisoned ? "Defence, with garrison" : "Defence");
    list_ships(board.rules(), defence.ships, colour);
    if (!board.planner.can_order() || view.empire.holdings.empty()) return;
    ui::gap(4);
    const Result<> route = check_route(view, view.empire.holdings.begin()->id, star.id);
    ui::paragraph(route ? "To attack, drag here from one of your stars." : route.error(), Font::small);
}

void draw_amount_buttons(Board& board) {
    using enum Amount::Mode;
    Amount& amount = board.sending.amount;
    const auto choice = [&](Amount::Mode mode, std::string_view label, float width, const std::string& tip) {
        if (small_button(label, width, tip, true, amount.mode == mode ? ui::Look::chosen : ui::Look::normal)) {
            amount = {mode};
        }
    };
    choice(all, "All", 54, board.with_key("Every free ship", Command::send_all));
    ui::same_line(6);
    choice(half, "Half", 58, board.with_key("Half of each type", Command::send_half));
    ui::same_line(6);
    choice(enough, "Enough: 90%", 0,
           board.with_key("Just enough of this mix of ships for a 90% chance to take the target, or to hold it",
                          Command::send_enough));
}

void draw_send_controls(Board& board, const std::vector<StarId>& stars) {
    const Ships pool = ships_available(board.view(), board.orders(), stars);
    Sending& sending = board.sending;
    section("Send");
    if (pool.empty()) return ui::text("No ships are free here.", Font::small, ink::muted);
    const bool aimed = board.prospect && board.prospect->refusal.empty();
    Ships chosen = aimed ? board.prospect->ships : ships_meant(sending.amount, pool);
    if (ship_steppers(board, chosen, pool)) sending.amount = {Amount::Mode::by_type, chosen};
    draw_amount_buttons(board);
    launch_steppers(board, sending.delay, sending.retreat_percent);
    if (stars.size() > 1) {
        ui::checkbox("Arrive together", sending.together);
        ui::tooltip(board.with_key("Nearer stars wait, so that the fleets attack as one", Command::together));
    }
    ui::text(fmt::format("Drag to a star, right-click it, or press {}", board.key(Command::send)), Font::small,
             ink::faint);
}

/// Says whether the page for the optional systems is open.
bool draw_star_tabs(const Board& board) {
    if (!has_development(board.rules())) return false;
    static const std::vector<std::string> pages{"Fleet and yard", "Develop"};
    int& page = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("page"));
    ui::tabs("pages", page, pages, Font::label);
    return page == 1;
}

}  // namespace

void draw_star_details(Board& board) {
    const std::vector<StarId> stars = board.selection.stars;
    const StarView& first = board.view().stars[stars.front()];
    if (stars.size() > 1) {
        ui::text(counted(std::ssize(stars), "star"), Font::heading);
        ui::gap(-4);
        ui::text(fmt::format("{} and {} more", first.name, stars.size() - 1), Font::small, ink::muted);
    } else {
        draw_star_heading(board, first);
        if (!board.owns(first.id)) return draw_foreign_star(board, first);
        draw_star_threats(board, first.id);
        if (draw_star_tabs(board)) return draw_development(board, first.id);
    }
    draw_production_controls(board, stars);
    draw_send_controls(board, stars);
    draw_rally_controls(board, stars);
}

float draw_selection_panel(Board& board, float left, float bottom) {
    const Selection& selection = board.selection;
    if (selection.empty()) return column_top;
    const ui::Panel panel(
        "selection", {.at = {left, column_top}, .size = {left_column_width, 0}, .max_height = bottom - column_top});
    if (selection.fleet) {
        draw_fleet_details(board);
    } else if (selection.sentry) {
        draw_sentry_details(board);
    } else if (selection.move) {
        draw_move_details(board);
    } else {
        draw_star_details(board);
    }
    return panel.box().max.y;
}

}  // namespace brawl::client
