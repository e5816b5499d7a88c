#include "client/map/fitted_name.hpp"
#include "client/panels/odyssey/panels.hpp"

// The panels of things that are not stars: a fleet, a launch that is ordered, a sentry.
namespace brawl::client {
namespace {

void draw_attack_chance(GameScreen& game, StarId target, Turn arrival) {
    const View& view = game.view();
    if (!is_hostile(view, view.stars[target].owner)) return;
    const auto odds = attack_odds(view, game.orders(), game.control.odds_cache(), target, arrival);
    chance_meter("Chance to win", odds ? std::optional(odds->win) : std::nullopt);
    ui::paragraph(basis_of_odds(view, view.stars[target]) + ", with all your ships that arrive in that turn.",
                  Font::small);
}

void draw_fleet_course(GameScreen& game, const FleetView& fleet) {
    const View& view = game.view();
    if (fleet.origin) ui::figure("From", star_name(view, *fleet.origin));
    explained("To", fleet.target ? star_name(view, *fleet.target) : "unknown",
              game.rules().discoveries.enabled
                  ? "You learn a rival fleet's target if it is yours or an ally's, or by foresight."
                  : "You learn a rival fleet's target only if it is yours or an ally's. No fleet can be turned.");
    if (!fleet.target) return;
    explained("Arrives", fmt::format("turn {}", fleet.arrival), "It lands or fights when that turn resolves.");
    if (fleet.retreat_percent > 0) ui::figure("Retreats at", fmt::format("{}% losses", fleet.retreat_percent));
    draw_recall_control(game, fleet);
    if (fleet.owner == view.seat && view.stars.contains(*fleet.target) && !is_recalled(game.orders(), fleet.id)) {
        draw_attack_chance(game, *fleet.target, fleet.arrival);
    }
    for (const Threat& threat : game.planner().threats()) {
        if (threat.includes(fleet)) {
            chance_meter("Chance to hold", chance_to_hold(game.control.odds_cache(), threat));
        }
    }
}

}  // namespace

void draw_fleet_details(GameScreen& game) {
    const View& view = game.view();
    const FleetView* live = find_fleet(view, game.selection().fleet->id);

    const FleetView fleet = *game.selection().fleet;
    ui::text(fleet.rallying ? "Rallying fleet" : "Fleet", Font::heading);
    ui::gap(-4);
    ui::seat_label(fleet.owner, fitted_name(game.name_of(fleet.owner), Font::strong, ui::room() - 20));
    section(live != nullptr ? "Ships" : "Ships when last seen");
    list_ships(view, fleet.owner, fleet.ships);
    section("Course");
    if (live != nullptr) return draw_fleet_course(game, fleet);
    const bool arrived = fleet.target && fleet.arrival < view.turn;
    ui::paragraph(arrived ? fmt::format("It reached {} in turn {}.", star_name(view, *fleet.target), fleet.arrival)
                          : "It is lost from sight.");
}

void draw_move_details(GameScreen& game) {
    const View& view = game.view();
    GameController& control = game.control;
    const Move before = game.planner().moves()[*game.selection().move];
    ui::text(ui::fitted("To " + star_name(view, before.to), Font::heading, ui::room()), Font::heading);
    ui::gap(-4);
    const Turn arrival = arrival_turn(view, game.orders(), before);
    ui::text(fmt::format("From {} · arrives in turn {}", star_name(view, before.from), arrival), Font::small,
             ink::muted);
    section("Ships");
    Move move = before;
    ship_steppers(game, move.ships, control.launch_pool());
    const std::optional<Amount::Mode> amount = amount_buttons(game, std::nullopt);
    launch_steppers(game, move.delay, move.retreat_percent);
    draw_attack_chance(game, before.to, arrival);
    if (small_button("Delete this order", 0, game.with_key("The ships stay", Command::remove), true,
                     ui::Look::danger)) {
        control.change_launch({});
        // With no panel in its place, the rest of a double click hits nothing.
        return control.select({});
    }
    // Last, since it goes with the first change and the controls must stay under the pointer.
    if (const std::string* reason = control.reason_for(before)) {
        ui::paragraph(fmt::format("Drafted by an officer\n{}", *reason), Font::small, ink::accent);
    }
    if (amount) control.set_launch_amount(*amount);
    if (move != before) control.change_launch(move);
}

void draw_sentry_details(GameScreen& game) {
    const SentryView* sentry = find_sentry(game.view(), game.selection().sentry);
    const DefenceRules& rules = game.rules().defences;
    ui::text("Sentry", Font::heading);
    if (sentry == nullptr) return ui::paragraph("It has been destroyed.");
    ui::gap(-4);
    ui::seat_label(sentry->owner, fitted_name(game.name_of(sentry->owner), Font::strong, ui::room() - 20));
    ui::paragraph(
        fmt::format("It scans {} squares. A rival's star or fleet within {} finds it, and a hostile fleet that "
                    "passes within {} destroys it.",
                    rules.sentry_scan, rules.sentry_found_within, rules.sentry_rammed_within),
        Font::small);
    if (!game.control.can_order() || !is_hostile(game.view(), sentry->owner)) return;
    if (std::ranges::count(game.orders().frontier.strikes, sentry->id) > 0) {
        return ui::text("It will be destroyed this turn.", Font::label, ink::good);
    }
    order_button(game, fmt::format("Destroy it · {} gold", grouped(rules.strike_cost)), 0,
                 "A strike on a sentry within your range.",
                 [&](Orders& all) { all.frontier.strikes.push_back(sentry->id); });
}

}  // namespace brawl::client
