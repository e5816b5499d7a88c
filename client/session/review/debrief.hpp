#pragma once

#include <map>
#include <stop_token>

#include "client/session/match.hpp"
#include "client/session/review/moment.hpp"
#include "client/session/review/swing.hpp"
#include "shared/wire/replay.hpp"

namespace brawl::client {

/// What a finished game has to teach one seat.
struct Debrief {
    std::optional<Moment> swing;
    /// The dearest first.
    std::vector<Moment> costs;
};

inline constexpr std::size_t max_debrief_costs = 3;

/// Finds what cost a seat most. It judges each order by what the seat could see when it gave it, and blames it for
/// nothing that the dice alone did.
class CostFinder {
public:
    /// Call for each of the seat's views in order, with the orders that it gave in the turn before.
    void add(const ViewPtr& view, const Orders& given);
    /// Works out the odds of some battles, so keep it off a thread that draws.
    std::vector<Moment> costs(const std::stop_token& stop = {});

private:
    /// A star, and the turn of a battle there.
    using BattleKey = std::pair<StarId, Turn>;
    struct Launch {
        Turn turn = 0;
        Force attacker;
        Force defender;
    };
    struct Relief {
        Turn turn = 0;
        /// The star's defence with these ships.
        Force defence;
        int ships = 0;
        int stars = 0;
        std::string largest_at;
    };
    /// A battle that went against the seat, and what it had seen before.
    template <class Before>
    struct Setback {
        /// As for an idle spell: ships, counted against the size of the seat's fleet.
        double weight = 0;
        BattleKey battle;
        std::string star_name;
        Force attacker;
        Force defender;
        int ships_lost = 0;
        Before before;
    };
    /// The ships idle at one star in each of a run of turns.
    struct IdleRun {
        struct Count {
            int ships = 0;
            /// These two in the whole empire.
            int all_idle = 0;
            int fleet = 0;
            double ship_weight = 0;
        };

        Turn from = 0;
        std::string star_name;
        std::vector<Count> turns;
    };
    struct Finding {
        double weight = 0;
        Moment moment;
    };

    void note_launches(const View& view, const Orders& given);
    void note_reliefs(const View& view, const Orders& given);
    void note_idle_ships(const View& view, const Orders& given);
    void note_battles(const View& view);
    void end_run(StarId star, const IdleRun& run);
    std::optional<Finding> judge(const Setback<Launch>& attack) const;
    std::optional<Finding> judge(const Setback<Relief>& loss) const;

    ViewPtr last_;
    std::map<BattleKey, Launch> launches_;
    std::map<BattleKey, Relief> reliefs_;
    std::map<StarId, IdleRun> runs_;
    std::vector<Setback<Launch>> failed_attacks_;
    std::vector<Setback<Relief>> lost_stars_;
    std::vector<Finding> idle_spells_;
};

/// With no seat, only the swing. Reads the whole replay, so keep it off a thread that draws.
Result<Debrief> debrief_of(const wire::Replay& replay, std::optional<SeatId> seat, const std::stop_token& stop = {});

}  // namespace brawl::client
