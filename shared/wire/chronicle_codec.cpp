#include "shared/wire/chronicle_codec.hpp"

#include <functional>

#include "proto/chronicle.pb.h"
#include "shared/game/text.hpp"
#include "shared/wire/bounds.hpp"

namespace brawl::wire {
namespace {

using Changes = google::protobuf::RepeatedField<std::int64_t>;

void put_changes(const std::vector<TurnFigures>& turns, Changes* changes, auto figure_of) {
    std::int64_t before = 0;
    for (const TurnFigures& turn : turns) {
        const std::int64_t figure = figure_of(turn);
        changes->Add(figure - std::exchange(before, figure));
    }
}

void get_changes(const Changes& changes, std::vector<TurnFigures>& turns, auto set_figure) {
    require(std::cmp_equal(changes.size(), turns.size()), "the length of a graph");
    // Unsigned, so that a hostile sum wraps around and is refused.
    std::uint64_t figure = 0;
    for (int at = 0; at < changes.size(); ++at) {
        figure += static_cast<std::uint64_t>(changes[at]);
        set_figure(turns[at], Bounds::amount(figure));
    }
}

double get_expectation(double value, double most) {
    require(value >= 0 && value <= most + 1, "a chance");
    return value;
}

void put_seat(const Chronicle& chronicle, std::size_t seat, v1::Chronicle::Seat& message) {
    const std::vector<TurnFigures>& turns = chronicle.turns;
    put_changes(turns, message.mutable_stars(), [&](auto& turn) { return turn.seats[seat].stars; });
    put_changes(turns, message.mutable_level(), [&](auto& turn) { return turn.seats[seat].level; });
    put_changes(turns, message.mutable_production(),
                [&](auto& turn) { return turn.seats[seat].production.value_or(0); });
    put_changes(turns, message.mutable_ships(), [&](auto& turn) { return turn.seats[seat].ships.value_or(0); });
    const SeatRecord& record = chronicle.seats[seat];
    message.set_battles(record.battles);
    message.set_battles_won(record.battles_won);
    message.set_expected_wins(record.expected_wins);
    message.set_out_in_turn(record.out_in_turn);
}

void add_seat(const v1::Chronicle::Seat& message, Chronicle& chronicle) {
    std::vector<TurnFigures>& turns = chronicle.turns;
    for (TurnFigures& turn : turns) turn.seats.emplace_back();
    get_changes(message.stars(), turns, [](auto& turn, auto value) { turn.seats.back().stars = Bounds::count(value); });
    get_changes(message.level(), turns, [](auto& turn, auto value) { turn.seats.back().level = Bounds::count(value); });
    get_changes(message.production(), turns, [](auto& turn, auto value) { turn.seats.back().production = value; });
    get_changes(message.ships(), turns, [](auto& turn, auto value) { turn.seats.back().ships = value; });
    chronicle.seats.push_back({.battles = Bounds::count(message.battles()),
                               .battles_won = Bounds::count(message.battles_won()),
                               .expected_wins = get_expectation(message.expected_wins(), message.battles()),
                               .out_in_turn = Bounds::turn(message.out_in_turn())});
}

}  // namespace

void encode(const Chronicle& chronicle, v1::Chronicle& message) {
    put_changes(chronicle.turns, message.mutable_turns(), std::mem_fn(&TurnFigures::turn));
    put_changes(chronicle.turns, message.mutable_ore_price(), std::mem_fn(&TurnFigures::ore_price));
    put_changes(chronicle.turns, message.mutable_ore_traded(), std::mem_fn(&TurnFigures::ore_traded));
    for (std::size_t seat = 0; seat < chronicle.seats.size(); ++seat) put_seat(chronicle, seat, *message.add_seats());
    for (const DecisiveBattle& battle : chronicle.decisive) {
        v1::Chronicle::Battle& added = *message.add_decisive();
        added.set_turn(battle.turn);
        added.set_star(index(battle.star));
        added.set_star_name(battle.star_name);
        added.set_attacker(index(battle.attacker));
        added.set_defender(index(battle.defender));
        added.set_captured(battle.captured);
        added.set_chance(battle.chance);
        added.set_ships_destroyed(battle.ships_destroyed);
    }
}

Result<Chronicle> decode(const v1::Chronicle& message, std::size_t seats) {
    return decoding("The game's chronicle", [&] {
        require(std::cmp_equal(message.seats_size(), seats), "the number of seats");
        require(message.turns_size() > 0 && std::cmp_less_equal(message.turns_size(), max_chronicle_turns),
                "the number of turns");
        require(std::cmp_less_equal(message.decisive_size(), max_decisive_battles), "the number of battles");
        Chronicle chronicle{.turns = std::vector<TurnFigures>(message.turns_size())};
        std::vector<TurnFigures>& turns = chronicle.turns;
        get_changes(message.turns(), turns, [](auto& turn, auto value) { turn.turn = Bounds::count(value); });
        get_changes(message.ore_price(), turns, [](auto& turn, auto value) { turn.ore_price = Bounds::count(value); });
        get_changes(message.ore_traded(), turns, [](auto& turn, auto value) { turn.ore_traded = value; });
        for (const v1::Chronicle::Seat& seat : message.seats()) add_seat(seat, chronicle);
        const Bounds bounds{.seats = static_cast<std::uint32_t>(seats)};
        for (const v1::Chronicle::Battle& battle : message.decisive()) {
            chronicle.decisive.push_back({.turn = Bounds::turn(battle.turn()),
                                          .star = bounds.star(battle.star()),
                                          .star_name = printable(battle.star_name(), max_star_name),
                                          .attacker = bounds.seat(battle.attacker()),
                                          .defender = bounds.seat(battle.defender()),
                                          .captured = battle.captured(),
                                          .chance = get_expectation(battle.chance(), 0),
                                          .ships_destroyed = Bounds::number(
                                              battle.ships_destroyed(), std::numeric_limits<int>::max(), "a count")});
        }
        return chronicle;
    });
}

}  // namespace brawl::wire
