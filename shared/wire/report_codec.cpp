#include "shared/wire/game_parts.hpp"
#include "shared/wire/odyssey_codec.hpp"

namespace brawl::wire {
namespace {

void put_force(const Force& force, v1::Force* message) {
    put(force.ships, message->mutable_ships());
    message->set_attack_chance(force.attack_chance);
    message->set_defence_chance(force.defence_chance);
    message->set_extra_hits(force.extra_hits);
    message->set_minefields(force.minefields);
    message->set_retreat_percent(force.retreat_percent);
    put(force.own, message->mutable_own());
}

Force get_force(const v1::Force& message, const Bounds& bounds) {
    // A relic, and every card and people at its limit.
    constexpr int most_extra_hits = 10 * (2 + max_cards);
    return {.ships = bounds.ships(message.ships()),
            .attack_chance = Bounds::percent(message.attack_chance()),
            .defence_chance = Bounds::percent(message.defence_chance()),
            .extra_hits = Bounds::number(message.extra_hits(), most_extra_hits, "a count of extra hits"),
            .minefields = Bounds::number(message.minefields(), bounds.rules->defences[Defence::minefield].limit,
                                         "a count of minefields"),
            .retreat_percent = Bounds::percent(message.retreat_percent()),
            .own = get_own_types(message.own(), bounds)};
}

void put_volley(const Volley& volley, v1::Volley* message) {
    message->set_shots(volley.shots);
    message->set_hits(volley.hits);
    message->set_blocked(volley.blocked);
    put(volley.destroyed, message->mutable_destroyed());
}

Volley get_volley(const v1::Volley& message, const Bounds& bounds) {
    const auto dice = [](std::uint32_t count) {
        return Bounds::number(count, std::numeric_limits<int>::max(), "a volley");
    };
    return {.shots = dice(message.shots()),
            .hits = dice(message.hits()),
            .blocked = dice(message.blocked()),
            .destroyed = bounds.ships(message.destroyed())};
}

void put_round(const Round& round, v1::Round* message) {
    put_volley(round.attacker, message->mutable_attacker());
    put_volley(round.defender, message->mutable_defender());
}

Round get_round(const v1::Round& message, const Bounds& bounds) {
    return {.attacker = get_volley(message.attacker(), bounds), .defender = get_volley(message.defender(), bounds)};
}

void put_battle(const BattleReport& report, v1::BattleReport* message) {
    const Battle& battle = report.battle;
    message->set_star(raw(report.star));
    message->set_attacker(raw(report.attacker));
    if (report.defender) message->set_defender(raw(*report.defender));
    put_force(battle.attacker, message->mutable_attacking());
    put_force(battle.defender, message->mutable_defending());
    if (battle.mines.shots > 0) put_volley(battle.mines, message->mutable_mines());
    if (battle.opening != Round{}) put_round(battle.opening, message->mutable_opening());
    for (const Round& round : battle.rounds) put_round(round, message->add_rounds());
    message->set_result(raw<v1::BattleReport::Result>(battle.result));
    put(battle.attackers_left, message->mutable_attackers_left());
    put(battle.defenders_left, message->mutable_defenders_left());
}

BattleReport get_battle(const v1::BattleReport& message, const Bounds& bounds) {
    Battle battle{.attacker = get_force(message.attacking(), bounds),
                  .defender = get_force(message.defending(), bounds),
                  .mines = get_volley(message.mines(), bounds),
                  .opening = get_round(message.opening(), bounds),
                  .result = Bounds::choice(message.result(), BattleResult::retreated),
                  .attackers_left = bounds.ships(message.attackers_left()),
                  .defenders_left = bounds.ships(message.defenders_left())};
    require(message.rounds_size() <= bounds.rules->max_rounds, "a battle's length");
    battle.rounds.reserve(message.rounds_size());
    for (const v1::Round& round : message.rounds()) battle.rounds.push_back(get_round(round, bounds));
    return {.star = bounds.star(message.star()),
            .attacker = bounds.seat(message.attacker()),
            .defender = bounds.seat_if(message.has_defender(), message.defender()),
            .battle = std::move(battle)};
}

/// Readers use some amounts as a place in a list.
void require_sound_amount(const Event& event, const Bounds& bounds) {
    if (event.kind == EventKind::level_reached) get_level(event.amount, bounds);
    if (event.kind == EventKind::terraformed) Bounds::choice(event.amount, Colour::yellow);
    if (event.kind == EventKind::defence_built) Bounds::choice(event.amount, Defence::fortress);
    if (event.kind == EventKind::pact_made) Bounds::choice(event.amount, PactLevel::alliance);
    if (event.kind == EventKind::card_kept || event.kind == EventKind::card_picked) get_card(event.amount, bounds);
    if (event.kind == EventKind::find_taken) Bounds::choice(event.amount, Find::guardian);
    if (event.kind == EventKind::design_seen) Bounds::number(event.amount, max_own_types - 1, "a design's number");
    const bool storm = event.kind == EventKind::storm_raised || event.kind == EventKind::storm_suffered;
    const bool needs_star = storm || event.kind == EventKind::find_taken || event.kind == EventKind::ships_gained;
    const bool needs_other = storm || event.kind == EventKind::design_seen;
    require(event.star || !needs_star, "an event's star");
    require(event.other || !needs_other, "an event's other seat");
}

}  // namespace

void put(const TurnReport& report, v1::TurnReport* message) {
    for (const BattleReport& battle : report.battles) put_battle(battle, message->add_battles());
    for (const Event& event : report.events) {
        v1::Event* news = message->add_events();
        news->set_kind(raw<v1::Event::Kind>(event.kind));
        news->set_seat(raw(event.seat));
        if (event.star) news->set_star(raw(*event.star));
        if (event.other) news->set_other(raw(*event.other));
        news->set_amount(event.amount);
    }
}

TurnReport get(const v1::TurnReport& message, const Bounds& bounds) {
    TurnReport report;
    report.battles.reserve(message.battles_size());
    report.events.reserve(message.events_size());
    for (const v1::BattleReport& battle : message.battles()) report.battles.push_back(get_battle(battle, bounds));
    for (const v1::Event& news : message.events()) {
        report.events.push_back({.kind = Bounds::choice(news.kind(), EventKind::beacons_lost),
                                 .seat = bounds.seat(news.seat()),
                                 .star = bounds.star_if(news.has_star(), news.star()),
                                 .other = bounds.seat_if(news.has_other(), news.other()),
                                 .amount = news.amount()});
        require_sound_amount(report.events.back(), bounds);
    }
    return report;
}

void put(const Concession& concession, v1::Concession* message) {
    message->set_leaders(concession.leaders.bits);
    message->set_agreed(concession.agreed.bits);
}

Concession get(const v1::Concession& message, const Bounds& bounds) {
    require((message.leaders() | message.agreed()) >> bounds.seats == 0, "a seat of a concession");
    return {.leaders = {static_cast<std::uint16_t>(message.leaders())},
            .agreed = {static_cast<std::uint16_t>(message.agreed())}};
}

void put(const Outcome& outcome, v1::Outcome* message) {
    // The clients of 0.1.0 refuse a view with an ending that they do not know.
    const bool conceded = outcome.ending == Ending::concession;
    message->set_ending(raw<v1::Outcome::Ending>(conceded ? Ending::last_standing : outcome.ending));
    message->set_conceded(conceded);
    for (const SeatId seat : first_seats(max_seats)) {
        if (outcome.winners.contains(seat)) message->add_winners(raw(seat));
    }
    message->set_turns(outcome.turns);
}

Outcome get(const v1::Outcome& message, const Bounds& bounds) {
    Outcome outcome{.ending = Bounds::choice(message.ending(), Ending::goal), .turns = Bounds::turn(message.turns())};
    if (message.conceded()) outcome.ending = Ending::concession;
    for (const std::uint32_t seat : message.winners()) outcome.winners.add(bounds.seat(seat));
    return outcome;
}

}  // namespace brawl::wire
