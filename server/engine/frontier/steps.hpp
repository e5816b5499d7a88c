#pragma once

#include <span>

#include "server/engine/state.hpp"

// What the optional systems add to a turn. Each does nothing while its system is off.
namespace brawl::engine {

// pacts.cpp
void negotiate_pacts(GameState& game, std::span<const Orders> orders);
void expire_pacts(GameState& game);
void dissolve_pacts(GameState& game, SeatId seat);

// defences.cpp
void order_defences(GameState& game, std::span<const Orders> orders);
void finish_defences(GameState& game);

// sentries.cpp
void place_sentry(GameState& game, SeatId seat, Point place);
void strike_sentries(GameState& game, std::span<const Orders> orders);
void ram_sentries(GameState& game);
void find_sentries(GameState& game);
void dismantle_sentries(GameState& game, SeatId seat);
inline bool sentry_scans(const GameState& game, const Sentry& sentry, Point place) {
    return !game.galaxy->space().in_veil(place) &&
           within(sentry.view.place, place, game.rules->defences.sentry_scan * one_square);
}

// trade.cpp: gifts and the market
void trade(GameState& game, std::span<const Orders> orders);

// development.cpp: investment and research
void develop(GameState& game, std::span<const Orders> orders);
void learn_research(GameState& game, std::span<const Orders> orders);

// relics.cpp
/// `sectors` is by star id.
void place_relics(GameState& game, std::span<const SeatId> sectors, Dice& dice);
Force with_relics(const GameState& game, SeatId seat, Force force);

// retreat.cpp
/// Sends fleets from the star that they reached to their seat's nearest. With none to go to, a fleet disbands.
void fall_back(GameState& game, std::span<const Fleet> fleets);

}  // namespace brawl::engine
