#include "server/engine/turn.hpp"

#include "server/engine/frontier/steps.hpp"
#include "server/engine/odyssey/steps.hpp"
#include "server/engine/steps/steps.hpp"

namespace brawl::engine {
namespace {

void carry_out(GameState& game, std::span<const Orders> orders) {
    note_concessions(game, orders);
    apply_settings(game, orders);
    negotiate_pacts(game, orders);
    order_defences(game, orders);
    trade(game, orders);
    develop(game, orders);
    cast_spells(game, orders);
    recall_fleets(game, orders);
    launch_fleets(game, orders);
    raise_storms(game, orders);
    accept_resignations(game, orders);
}

}  // namespace

void resolve_turn(GameState& game, std::span<const Orders> orders) {
    game.report.battles.clear();
    game.report.events.clear();

    carry_out(game, orders);
    run_production(game);
    gather_aether(game);
    finish_defences(game);
    ram_sentries(game);
    fight_battles(game, move_fleets(game));
    fade_finds(game);
    note_stars_behind(game);
    award_experience(game);
    learn_research(game, orders);
    make_discoveries(game, orders);
    expire_pacts(game);
    decide_outcome(game);

    ++game.turn;
    end_spells(game);
    record_sightings(game);
    note_designs_seen(game);
    find_sentries(game);
}

}  // namespace brawl::engine
