#include "client/panels/odyssey/panels.hpp"

// One idea at a time, each when it first matters.
namespace brawl::client {
namespace {

bool has_a_spell_to_cast(const GameScreen& game) {
    return std::ranges::any_of(cards_of_kind(game.view(), game.orders(), Card::Kind::spell), [&](CardId spell) {
        return can_afford(game.view(), game.orders(), spell) && has_a_target(game.view(), spell);
    });
}

bool is_slowed(const View& view, const Move& move) {
    const Course course(*view.rules, view.space, view.stars[move.from].position, view.stars[move.to].position);
    return course.length(abilities_of(view, *view.seat).drifts) > course.length(true);
}

}  // namespace

std::vector<Prompt> odyssey_prompts(GameScreen& game) {
    const View& view = game.view();
    const Ruleset& rules = game.rules();
    if (!has_odyssey_systems(rules)) return {};
    GameController& control = game.control;
    const Orders& orders = game.orders();
    const Prospect* aimed = control.prospect();
    const auto in_reach = [&](auto is_one) {
        return std::ranges::any_of(view.stars, [&](const StarView& star) {
            return is_one(star.body) && is_hostile(view, star.owner) && in_range(view, star.position);
        });
    };
    const auto sent_to = [&](auto is_one) {
        return std::ranges::any_of(orders.moves, [&](const Move& move) { return is_one(view.stars[move.to].body); });
    };
    const auto slowed = [&](const Move& move) { return is_slowed(view, move); };
    const auto has_find = [](const StarBody& body) { return body.find != Find::none && body.find != Find::guardian; };
    const auto has_guardian = [](const StarBody& body) { return body.find == Find::guardian; };
    const auto is_gate = [](const StarBody& body) { return body.landmark == Landmark::gate; };
    const auto is_well = [](const StarBody& body) { return body.job == Job::well; };
    const bool dragged = aimed != nullptr && std::ranges::any_of(aimed->moves, slowed);
    const bool flew_in_nebula = std::ranges::any_of(view.fleets, [&](const FleetView& fleet) {
        return fleet.owner == view.seat && view.space.in_nebula(fleet.position);
    });
    const bool holds_beacon = view[*view.seat].beacons > 0;
    const bool looked_at_guardian = aimed != nullptr && has_guardian(view.stars[aimed->target].body);
    return {
        {"spell", has_a_spell_to_cast(game), !orders.odyssey.casts.empty(),
         "You know a spell. Click it below, then a star. Aether pays for it."},
        {"module", control.can_design(), control.dialog() == GameDialog::designer,
         fmt::format("Modules are parts for ships. Press {} to design one and try it against your rivals'.",
                     game.key(Command::designer))},
        {"nebula", dragged, flew_in_nebula, "This flight crosses a nebula, which slows a fleet and hides it."},
        {"beacons", beacon_figure(view).has_value(), holds_beacon,
         "The Veil's beacons teach you faster, and enough of them win the game. The top bar keeps the count."},
        {"veil", in_reach(is_well), sent_to(is_well),
         fmt::format("Your gate opens the Veil, beside the galaxy ({} shows both). Drag ships there as to any star.",
                     game.key(Command::zoom_to_fit))},
        {"find", in_reach(has_find), sent_to(has_find),
         fmt::format("A marked star holds a find until turn {}. Aim at it to see what.", rules.finds.last_turn)},
        {"gate", view.turn > 2 && in_reach(is_gate), sent_to(is_gate),
         "A gate is in range. It leads to the Veil, a short cut to every empire."},
        {"guardian", view.turn > 2 && in_reach(has_guardian), looked_at_guardian,
         fmt::format("A {} guards a rich star. Aim at it to see your odds: your neighbour wants it too.",
                     rules.guardians.creature.name)},
    };
}

}  // namespace brawl::client
