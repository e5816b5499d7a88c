#include "shared/ai/classic.hpp"

#include <algorithm>
#include <functional>

#include "shared/ai/memory.hpp"
#include "shared/ai/research.hpp"
#include "shared/game/attention.hpp"

namespace brawl::ai {
namespace {

enum class Stage : std::uint8_t { grab, muster, war };

struct StackSize {
    int attack = 0;
    int defence = 0;
};

/// By stage: a stack is large enough when it covers any one of these.
constexpr std::array<std::array<StackSize, 3>, 3> large_stacks{{
    {{{2, 2}, {3, 1}, {4, 0}}},
    {{{6, 4}, {10, 0}, {0, 10}}},
    {{{12, 9}, {15, 0}, {0, 15}}},
}};
constexpr int grab_attack_share = 67;
constexpr int muster_shipyards = 2;
constexpr int war_stars = 15;
constexpr int quiet_turns = 5;

/// A star taken from another seat, whose conquerors stay.
struct Watch {
    StarId star{};
    Turn last_alarm = 0;
};

struct Script {
    Stage stage = Stage::grab;
    std::vector<Watch> watches;
};

Script recall_script(const View& view, const std::string& memory) {
    const std::vector<int> notes = recall(memory, MemoryFormat::classic, view);
    Script script;
    if (!notes.empty()) script.stage = std::min(static_cast<Stage>(notes[0]), Stage::war);
    for (std::size_t note = 1; note + 1 < notes.size(); note += 2) {
        script.watches.push_back({static_cast<StarId>(notes[note]), std::min(notes[note + 1], view.turn)});
    }
    if (view.empire.garrisons) script.stage = Stage::war;
    return script;
}

void remember_script(const View& view, const Script& script, std::string& memory) {
    std::vector<int> notes;
    notes.reserve(1 + 2 * script.watches.size());
    notes.push_back(std::to_underlying(script.stage));
    for (const Watch& watch : script.watches) {
        notes.insert(notes.end(), {std::to_underlying(watch.star), watch.last_alarm});
    }
    remember(memory, MemoryFormat::classic, view, notes);
}

Stage stage_earned(const View& view) {
    if (view.empire.holdings.size() >= war_stars) return Stage::war;
    if (std::ranges::any_of(view.fleets, [&](const FleetView& fleet) { return is_threat(view, fleet); })) {
        return Stage::war;
    }
    int bright = 0;
    int purple = 0;
    for (const Holding& holding : view.empire.holdings) {
        const StarBody& body = view.stars[holding.id].body;
        if (body.job == Job::shipyard) ++(body.colour > Colour::purple ? bright : purple);
    }
    return std::min(bright, purple) >= muster_shipyards ? Stage::muster : Stage::grab;
}

void update_watches(const View& view, std::vector<Watch>& watches) {
    for (const BattleReport& report : view.report.battles) {
        if (report.attacker == view.seat && report.defender && report.battle.result == BattleResult::captured) {
            watches.push_back({report.star, view.turn});
        }
    }
    if (watches.empty()) return;
    for (const FleetView& fleet : view.fleets) {
        if (!is_threat(view, fleet)) continue;
        for (Watch& watch : watches) {
            if (watch.star == *fleet.target) watch.last_alarm = view.turn + 1;
        }
    }
    std::erase_if(watches, [&](const Watch& watch) {
        return !view.empire.holdings.contains(watch.star) || view.turn - watch.last_alarm >= quiet_turns;
    });
}

bool is_large_enough(const Roster& roster, const Ships& stack, Stage stage) {
    const int attack = count_class(roster, stack, ShipClass::attack);
    const int defence = stack.total() - attack;
    return std::ranges::any_of(large_stacks[index(stage)],
                               [&](StackSize size) { return attack >= size.attack && defence >= size.defence; });
}

StarId nearest_to_centre(const View& view) {
    std::pair<std::int64_t, StarId> best{std::numeric_limits<std::int64_t>::max(), {}};
    for (const Holding& holding : view.empire.holdings) {
        best = std::min(best, {distance_squared(view.stars[holding.id].position, view.sector_centre), holding.id});
    }
    return best.second;
}

/// Hands out targets, nearest to home first. Most turns need none, so it looks only when asked.
class TargetQueue {
public:
    explicit TargetQueue(const View& view) : view_(view) {}

    std::optional<StarId> next() {
        if (!std::exchange(filled_, true)) fill();
        while (!heap_.empty()) {
            std::ranges::pop_heap(heap_, std::greater{});
            const StarId star = heap_.back().second;
            heap_.pop_back();
            if (in_range(view_, view_.stars[star].position)) return star;
        }
        return std::nullopt;
    }

private:
    void fill() {
        std::vector<bool> aimed_at(view_.star_count);
        for (const FleetView& fleet : view_.fleets) {
            if (fleet.owner == view_.seat) aimed_at[index(*fleet.target)] = true;
        }
        const Abilities abilities = abilities_of(view_, *view_.seat);
        const Point home = view_.stars[view_.home].position;
        heap_.reserve(view_.stars.size());
        for (const StarView& star : view_.stars) {
            const bool surely_too_far = !view_.is_live(star) && abilities.range <= abilities.scan;
            if (star.owner == view_.seat || aimed_at[index(star.id)] || surely_too_far) continue;
            if (is_hostile(view_, star.owner)) heap_.emplace_back(distance_squared(star.position, home), star.id);
        }
        std::ranges::make_heap(heap_, std::greater{});
    }

    const View& view_;
    bool filled_ = false;
    std::vector<std::pair<std::int64_t, StarId>> heap_;
};

void move_stacks(const View& view, Script& script, std::optional<StarId> rally, Orders& orders) {
    TargetQueue targets(view);
    const Stage stage = script.stage;
    for (const Holding& holding : view.empire.holdings) {
        const bool watched = std::ranges::find(script.watches, holding.id, &Watch::star) != script.watches.end();
        const Ships stack = watched ? holding.idle : holding.ships();
        if (stack.empty()) continue;
        if (is_large_enough(roster_of(view, view.seat), stack, stage)) {
            const std::optional<StarId> target = targets.next();
            if (!target) continue;
            orders.moves.push_back({holding.id, *target, stack});
            if (view.stars[*target].owner) script.stage = Stage::war;
        } else if (rally && rally != holding.id) {
            orders.moves.push_back({holding.id, *rally, stack});
        }
    }
}

void set_splits(const View& view, Stage stage, Orders& orders) {
    for (const Holding& holding : view.empire.holdings) {
        const StarBody& body = view.stars[holding.id].body;
        const Split split{stage == Stage::grab ? grab_attack_share : (*view.rules)[body.first_colour].split};
        if (body.job == Job::shipyard && holding.split != split) orders.splits.push_back({holding.id, split});
    }
}

}  // namespace

Orders classic_orders(const View& view, std::string& memory) {
    Script script = recall_script(view, memory);
    if (script.stage != Stage::war) script.stage = std::max(script.stage, stage_earned(view));
    update_watches(view, script.watches);

    Orders orders;
    const auto rally = script.stage == Stage::grab ? std::nullopt : std::optional(nearest_to_centre(view));
    if (rally != view.empire.rally) orders.empire_rally = EmpireRallyOrder{rally};
    move_stacks(view, script, rally, orders);
    set_splits(view, script.stage, orders);
    orders.buy_garrisons = script.stage == Stage::war && !view.empire.garrisons;
    orders.frontier.research = next_research(view, plain_research);
    remember_script(view, script, memory);
    return orders;
}

}  // namespace brawl::ai
