#pragma once

#include <map>
#include <stop_token>

#include "shared/game/view.hpp"

// What a game's views add up to: its graphs, each seat's luck and its decisive battles.
namespace brawl {

struct SeatFigures {
    int stars = 0;
    int level = 0;
    /// Where the view tells them. Production is in whole points.
    std::optional<std::int64_t> production;
    std::optional<std::int64_t> ships;

    bool operator==(const SeatFigures&) const = default;
};

struct TurnFigures {
    /// They stood so after this turn. 0 is the start.
    Turn turn = 0;
    std::vector<SeatFigures> seats;
    int ore_price = 0;
    std::int64_t ore_traded = 0;

    bool operator==(const TurnFigures&) const = default;
};

TurnFigures figures_of(const View& view);

struct SeatRecord {
    /// A star that falls without a shot is no battle.
    int battles = 0;
    int battles_won = 0;
    /// The sum of the chances that it had.
    double expected_wins = 0;
    /// 0 if it never went out.
    Turn out_in_turn = 0;

    bool operator==(const SeatRecord&) const = default;
};

struct DecisiveBattle {
    Turn turn = 0;
    StarId star{};
    std::string star_name;
    SeatId attacker{};
    SeatId defender{};
    bool captured = false;
    /// The attacker's, beforehand.
    double chance = 0;
    int ships_destroyed = 0;

    SeatId victor() const { return captured ? attacker : defender; }
    bool operator==(const DecisiveBattle&) const = default;
};

struct Chronicle {
    /// From the start to the last turn. A very long game leaves out turns between, evenly.
    std::vector<TurnFigures> turns;
    std::vector<SeatRecord> seats;
    /// The costliest that the winners won against other seats, by turn. After a draw, the costliest of all.
    std::vector<DecisiveBattle> decisive;

    bool operator==(const Chronicle&) const = default;
};

inline constexpr std::size_t max_chronicle_turns = 512;
inline constexpr std::size_t max_decisive_battles = 3;

/// Takes a game's unfogged views in turn order, in memory that does not grow with their number.
class ChronicleWriter {
public:
    /// Works out the odds of each battle, so keep it off a thread that draws. Once stopped, the writer is of no use.
    void add(const View& view, const std::stop_token& stop = {});
    /// The turn of the view that comes next.
    Turn next_turn() const { return next_turn_; }
    Chronicle chronicle() const;

private:
    void add_figures(const View& view);
    void add_battle(const View& view, const BattleReport& report);
    double chance_of(const Ruleset& rules, const Battle& battle);

    Turn next_turn_ = 1;
    std::vector<TurnFigures> turns_;
    /// Only every so many turns are kept, and the latest.
    Turn stride_ = 1;
    std::vector<SeatRecord> seats_;
    /// By seat, because the winners are known only at the end.
    std::vector<std::vector<DecisiveBattle>> costliest_wins_;
    SeatSet winners_;
    /// By the bytes of both forces. The same small fleets meet again and again.
    std::map<std::string, double> known_chances_;
};

}  // namespace brawl
