#include "client/map/descriptions.hpp"
#include "client/panels/panels.hpp"
#include "client/session/planning/order_list.hpp"
#include "shared/game/order_check.hpp"

// The panels of things that are not stars: a fleet, a launch that is ordered, a sentry.
namespace brawl::client {
namespace {

void draw_attack_chance(Board& board, StarId target, Turn arrival) {
    const View& view = board.view();
    if (!is_hostile(view, view.stars[target].owner)) return;
    const auto odds = attack_odds(view, board.orders(), board.odds_cache, target, arrival);
    chance_meter("Chance to win", odds ? std::optional(odds->win) : std::nullopt);
    ui::paragraph(caveats(view, view.stars[target]).front() + ", with all your ships that arrive in that turn.",
                  Font::small);
}

void draw_fleet_course(Board& board, const FleetView& fleet) {
    const View& view = board.view();
    if (fleet.origin) ui::figure("From", star_name(view, *fleet.origin));
    explained("To", fleet.target ? star_name(view, *fleet.target) : "unknown",
              "You learn a rival fleet's target only if it is yours or an ally's. No fleet can be turned.");
    if (!fleet.target) return;
    explained("Arrives", fmt::format("turn {}", fleet.arrival), "It lands or fights when that turn resolves.");
    if (fleet.retreat_percent > 0) ui::figure("Retreats at", fmt::format("{}% losses", fleet.retreat_percent));
    if (fleet.owner == view.seat && view.stars.contains(*fleet.target)) {
        draw_attack_chance(board, *fleet.target, fleet.arrival);
    }
    for (const Threat& threat : board.planner.threats()) {
        if (threat.star == fleet.target && threat.attacker == fleet.owner && threat.arrival == fleet.arrival) {
            chance_meter("Chance to hold", chance_to_hold(board.odds_cache, threat));
        }
    }
}

}  // namespace

void draw_fleet_details(Board& board) {
    const View& view = board.view();
    const FleetView* live = find_fleet(view, board.selection.fleet->id);
    if (live != nullptr) board.selection.fleet = *live;
    const FleetView fleet = *board.selection.fleet;
    ui::text(fleet.rallying ? "Rallying fleet" : "Fleet", Font::heading);
    ui::gap(-4);
    ui::seat_label(fleet.owner, ui::fitted(board.name_of(fleet.owner), Font::strong, ui::room() - 20));
    section(live != nullptr ? "Ships" : "Ships when last seen");
    list_ships(board.rules(), fleet.ships, ui::seat_ink(fleet.owner));
    section("Course");
    if (live != nullptr) return draw_fleet_course(board, fleet);
    const bool arrived = fleet.target && fleet.arrival < view.turn;
    ui::paragraph(arrived ? fmt::format("It reached {} in turn {}.", star_name(view, *fleet.target), fleet.arrival)
                          : "It is lost from sight.");
}

void draw_move_details(Board& board) {
    const View& view = board.view();
    const std::size_t place = *board.selection.move;
    const Move before = board.planner.moves()[place];
    Orders without = board.orders();
    replace_move(view, without, place, {});
    const Ships pool = free_ships(view, without, before.from);

    ui::text(ui::fitted("To " + star_name(view, before.to), Font::heading, ui::room()), Font::heading);
    ui::gap(-4);
    const Turn arrival = arrival_turn(view, before.from, before.to, before.delay);
    ui::text(fmt::format("From {} · arrives in turn {}", star_name(view, before.from), arrival), Font::small,
             ink::muted);
    section("Ships");
    Move move = before;
    ship_steppers(board, move.ships, pool);
    const auto amount = [&](Amount::Mode mode, std::string_view label, float width, Command command) {
        const Prospect plan = aim(view, without, board.odds_cache, {move.from}, move.to,
                                  {{mode}, false, move.delay, move.retreat_percent});
        const bool usable = plan.settled && plan.refusal.empty();
        const bool clicked =
            small_button(label, width, board.with_key(counted(plan.ships.total(), "ship"), command), usable);
        if (usable && (clicked || board.context.commands.pressed(command))) move.ships = plan.ships;
    };
    amount(Amount::Mode::all, "All", 54, Command::send_all);
    ui::same_line(6);
    amount(Amount::Mode::half, "Half", 58, Command::send_half);
    ui::same_line(6);
    amount(Amount::Mode::enough, "Enough: 90%", 0, Command::send_enough);
    launch_steppers(board, move.delay, move.retreat_percent);
    Commands& commands = board.context.commands;
    if (commands.pressed(Command::send_more)) move.ships = mixed_share(pool, move.ships.total() + 1);
    if (commands.pressed(Command::send_fewer)) move.ships = mixed_share(pool, std::max(1, move.ships.total() - 1));
    if (commands.pressed(Command::delay_more)) move.delay = std::min(max_delay, move.delay + 1);
    if (commands.pressed(Command::delay_less)) move.delay = std::max(0, move.delay - 1);
    draw_attack_chance(board, before.to, arrival);
    const bool deleted =
        small_button("Delete this order", 0, board.with_key("The ships stay", Command::remove), true, ui::Look::danger);
    if (deleted || commands.pressed(Command::remove)) move.ships = {};

    if (move == before) return;
    std::size_t new_place = place;
    const std::string gesture = move.ships.empty() ? "" : fmt::format("move {}", place);
    if (!board.order([&](Orders& all) { new_place = replace_move(view, all, place, move); }, gesture)) return;
    board.select(move.ships.empty() ? Selection{.stars = {move.from}} : Selection{.move = new_place});
}

void draw_sentry_details(Board& board) {
    const SentryView* sentry = find_sentry(board.view(), board.selection.sentry);
    const DefenceRules& rules = board.rules().defences;
    ui::text("Sentry", Font::heading);
    if (sentry == nullptr) return ui::paragraph("It has been destroyed.");
    ui::gap(-4);
    ui::seat_label(sentry->owner, ui::fitted(board.name_of(sentry->owner), Font::strong, ui::room() - 20));
    ui::paragraph(
        fmt::format("It scans {} squares. A rival's star or fleet within {} finds it, and a hostile fleet that "
                    "passes within {} destroys it.",
                    rules.sentry_scan, rules.sentry_found_within, rules.sentry_rammed_within),
        Font::small);
    if (!board.planner.can_order() || !is_hostile(board.view(), sentry->owner)) return;
    if (std::ranges::count(board.orders().frontier.strikes, sentry->id) > 0) {
        return ui::text("It will be destroyed this turn.", Font::label, ink::good);
    }
    order_button(board, fmt::format("Destroy it · {} gold", grouped(rules.strike_cost)), 0,
                 "A strike on a sentry within your range.",
                 [&](Orders& all) { all.frontier.strikes.push_back(sentry->id); });
}

}  // namespace brawl::client
