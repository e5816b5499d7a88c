#include <fmt/format.h>

#include "server/engine/views.hpp"
#include "shared/game/cast.hpp"
#include "tests/shared/ai/scene.hpp"

namespace brawl::test {
namespace {

/// What an opponent could count.
enum class Habit : std::uint8_t {
    mines_held,
    ships_in_an_attack,
    turns_of_a_strike,
    first_strikes,
    distance_from_middle,
    attack_ships,
    attacks_on_last_taker,
    attacks_on_largest,
    attacks_on_smallest,
    defenders_met,
    attacks_lost,
    garrisons,
    stars_left_empty,
};
constexpr std::size_t habit_count = index(Habit::stars_left_empty) + 1;

/// The means of the habits of an arena's first entrant.
class Watcher {
public:
    Watcher(const sim::Arena& arena, int games) {
        for (int game = 0; game < games; ++game) {
            seat_ = static_cast<SeatId>(game % arena.entrants.size());
            last_taker_.reset();
            met_in_battle_ = {};
            const auto watch = [&](const engine::GameState& state, std::span<const Orders> orders) {
                note_state(state);
                for (const BattleReport& report : state.report.battles) note_battle(report);
                for (const Move& move : orders[index(seat_)].moves) note_move(state, move);
            };
            wins += played(arena, game, watch).outcome.winners.contains(seat_) ? 1 : 0;
        }
    }

    double mean(Habit habit) const { return sums_[index(habit)] / std::max(1, counts_[index(habit)]); }

    int wins = 0;

private:
    void note(Habit habit, double value) {
        sums_[index(habit)] += value;
        ++counts_[index(habit)];
    }

    void note_state(const engine::GameState& state) {
        constexpr Turn opening = 14;
        const Outline outline = state.galaxy->outline();
        note(Habit::garrisons, state[seat_].empire.garrisons ? 1 : 0);
        for (const Holding& holding : state[seat_].empire.holdings) {
            if (met_in_battle_ != SeatSet{}) note(Habit::stars_left_empty, holding.ships().empty() ? 1 : 0);
            if (state.turn > opening) continue;
            note(Habit::mines_held, state.bodies[index(holding.id)].job == Job::mine ? 1 : 0);
            const Point place = state.galaxy->sites()[index(holding.id)].position;
            note(Habit::distance_from_middle, in_squares(distance(place, {outline.size.x / 2, outline.size.y / 2})));
        }
    }

    void note_battle(const BattleReport& report) {
        const Battle& battle = report.battle;
        const bool captured = battle.result == BattleResult::captured;
        if (report.defender == seat_) met_in_battle_.add(report.attacker);
        if (report.defender == seat_ && captured) last_taker_ = report.attacker;
        if (report.attacker != seat_ || !report.defender) return;
        note(Habit::ships_in_an_attack, battle.attacker.ships.total());
        note(Habit::attacks_lost, captured ? 0 : 1);
    }

    void note_move(const engine::GameState& state, const Move& move) {
        const Roster roster = roster_of(state, seat_);
        for (ShipTypeIndex type = 0; type < roster.size(); ++type) {
            if (roster[type].ship_class == ShipClass::attack) sums_[index(Habit::attack_ships)] += move.ships[type];
        }
        counts_[index(Habit::attack_ships)] += move.ships.total();
        const std::optional<SeatId> victim = state.owners[index(move.to)];
        if (!victim || victim == seat_) return;
        // Quirks give way late in a game.
        if (state.turn > state.rules->turn_limit / 2) return;
        note(Habit::first_strikes, met_in_battle_.contains(*victim) ? 0 : 1);
        note(Habit::defenders_met, sighting_of(state, move.to).ships.total());
        const View view = view_for(state, seat_);
        note(Habit::turns_of_a_strike, arrival_turn(view, {}, move) - view.turn + 1);
        if (last_taker_) note(Habit::attacks_on_last_taker, victim == last_taker_ ? 1 : 0);
        std::vector<int> sizes;
        for (const SeatId seat : seat_ids(state)) {
            if (seat != seat_ && view[seat].stars > 0) sizes.push_back(view[seat].stars);
        }
        if (sizes.size() < 2) return;
        note(Habit::attacks_on_largest, view[*victim].stars == std::ranges::max(sizes) ? 1 : 0);
        note(Habit::attacks_on_smallest, view[*victim].stars == std::ranges::min(sizes) ? 1 : 0);
    }

    SeatId seat_{};
    std::optional<SeatId> last_taker_;
    SeatSet met_in_battle_;
    std::array<double, habit_count> sums_{};
    std::array<int, habit_count> counts_{};
};

Watcher watched(std::string_view character, int games, std::uint64_t seed) {
    const std::string bot = fmt::format("captain:{}", character);
    return {arena_of("blitz", {bot, "captain", "captain", "captain"}, seed), games};
}

struct Tell {
    std::string_view character;
    Habit habit;
    /// Beside a marshal it is at least this many times as much; or if that is below 1, at most.
    double factor;
};

constexpr Tell tells[]{
    {"garnet", Habit::mines_held, 1.2},
    {"tor", Habit::ships_in_an_attack, 1.15},
    {"zephyr", Habit::turns_of_a_strike, 1.08},
    {"halcyon", Habit::first_strikes, 0.4},
    {"sirocco", Habit::distance_from_middle, 0.96},
    {"chitin", Habit::attack_ships, 1.3},
    {"vespa", Habit::attacks_on_last_taker, 1.05},
    {"sibyl", Habit::attacks_on_largest, 1.3},
    {"umbra", Habit::defenders_met, 1.5},
    {"augur", Habit::attacks_lost, 1.2},
    {"quill", Habit::garrisons, 0.1},
    {"tessera", Habit::stars_left_empty, 0.85},
    {"rook", Habit::attacks_on_smallest, 1.3},
    {"sable", Habit::defenders_met, 0.8},
};

}  // namespace

TEST_CASE("Each rival's manner shows in whole games", "[rivals]") {
    constexpr int games = 24;
    const Watcher marshal = watched("marshal", games, 1);
    for (const auto& [character, habit, factor] : tells) {
        const double ratio = watched(character, games, 1).mean(habit) / marshal.mean(habit);
        INFO(character << " has " << ratio);
        CHECK((factor > 1 ? ratio >= factor : ratio <= factor));
    }
}

TEST_CASE("The first four rivals play as their personalities do", "[rivals]") {
    for (const Character& character : whole_cast().first(4)) {
        const auto hash = [](std::string_view name) {
            const std::string bot = fmt::format("captain:{}", name);
            return played(arena_of("frontier", {bot, "captain", "captain"}), 0).hash;
        };
        CHECK(hash(character.key) == hash(character.personality));
    }
}

TEST_CASE("Prints each rival's wins, and its habit beside a marshal's", "[.manners]") {
    constexpr int games = 300;
    constexpr std::uint64_t seed = 9017;
    const Watcher marshal = watched("marshal", games, seed);
    fmt::print("marshal   {:4.1f}%\n", 100.0 * marshal.wins / games);
    for (const Tell& tell : tells) {
        const Watcher watcher = watched(tell.character, games, seed);
        fmt::print("{:8}  {:4.1f}%  {:6.2f}  {:6.2f}\n", tell.character, 100.0 * watcher.wins / games,
                   watcher.mean(tell.habit), marshal.mean(tell.habit));
    }
}

}  // namespace brawl::test
