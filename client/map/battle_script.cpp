#include "client/map/battle_script.hpp"

#include <ranges>

#include "client/map/vectors.hpp"

namespace brawl::client {
namespace {

/// More would hide the ships.
constexpr int most_shields = 5;
constexpr int most_misses = 4;
constexpr int most_wounds = 4;

int marks_for(int ships, int ships_per_mark) {
    return (ships + ships_per_mark - 1) / ships_per_mark;
}

class Stager {
public:
    Stager(const Ruleset& rules, const Battle& battle)
        : forces_{battle.attacker.ships, battle.defender.ships},
          own_{battle.attacker.own, battle.defender.own},
          rules_(rules) {
        const auto marks_needed = [&](const Ships& ships) {
            int marks = 0;
            for (const int count : ships.count) marks += marks_for(count, script_.ships_per_mark);
            return marks;
        };
        while (std::max(marks_needed(forces_[0]), marks_needed(forces_[1])) > BattleScript::max_marks) {
            ++script_.ships_per_mark;
        }
        for (const int side : {0, 1}) {
            for (const ShipTypeIndex type : line_order(rules, own_[side])) {
                script_.marks[side].insert(script_.marks[side].end(),
                                           marks_for(forces_[side][type], script_.ships_per_mark),
                                           {type, fighter_at(rules, own_[side], type).hits});
            }
        }
        script_.opens_with_mines = battle.mines.shots > 0;
        if (script_.opens_with_mines) act({{}, battle.mines});
        script_.has_opening = battle.opening.attacker.shots + battle.opening.defender.shots > 0;
        if (script_.has_opening) act(battle.opening);
        script_.result = battle.result;
        for (const Round& round : battle.rounds) act(round);
    }

    BattleScript script() && { return std::move(script_); }

private:
    std::vector<std::size_t> standing(int side) const {
        std::vector<std::size_t> marks;
        for (std::size_t mark = 0; mark < script_.marks[side].size(); ++mark) {
            if (!script_.marks[side][mark].falls) marks.push_back(mark);
        }
        return marks;
    }

    void act(const Round& round) {
        const std::array alive{standing(0), standing(1)};
        volley(0, round.attacker, alive);
        volley(1, round.defender, alive);
        script_.losses.push_back(lost_);
        script_.hits_taken.push_back(taken_);
    }

    void volley(int side, const Volley& fire, const std::array<std::vector<std::size_t>, 2>& alive) {
        using enum BattleScript::Shot::Effect;
        const int enemy = 1 - side;
        const std::vector<std::size_t>& targets = alive[enemy];
        if (fire.shots == 0 || targets.empty()) return;
        std::vector<std::size_t> shooters = alive[side];
        if (script_.is_opening(script_.acts())) {
            std::erase_if(shooters, [&](std::size_t mark) {
                return fighter_at(rules_, own_[side], script_.marks[side][mark].type).opening_dice == 0;
            });
        }
        const bool from_mines = (script_.opens_with_mines && script_.acts() == 0) || shooters.empty();
        const auto shoot = [&](std::size_t target, BattleScript::Shot::Effect effect) {
            const int number = static_cast<int>(script_.shots.size());
            // Every shot leaves before any lands, as a ship that dies still fires.
            BattleScript::Shot shot{
                side, {}, target, effect, script_.acts() + scatter(number, 1) * BattleScript::flight};
            if (!from_mines) shot.shooter = shooters[shooters.size() - 1 - number * 11 % shooters.size()];
            return script_.shots.emplace_back(shot).lands();
        };
        lost_[enemy] += fire.destroyed;
        Ships left = forces_[enemy] - lost_[enemy];
        const std::size_t shots_before = script_.shots.size();
        // The rear marks of each type stand for the ships that are left.
        for (const auto target : std::views::reverse(targets)) {
            BattleScript::Mark& mark = script_.marks[enemy][target];
            if (left[mark.type] <= 0) mark.falls = shoot(target, hit);
            left[mark.type] -= script_.ships_per_mark;
        }
        taken_[enemy] += fire.hits - fire.blocked;
        const int wounds = std::min(most_wounds, fire.hits - fire.blocked - fire.destroyed.total());
        for (int each = 0; each < wounds; ++each) shoot(targets.front(), wound);
        // Fire falls on the type at the head of the line.
        const auto in_front = std::ranges::count(targets, script_.marks[enemy][targets.front()].type,
                                                 [&](std::size_t mark) { return script_.marks[enemy][mark].type; });
        const auto front_mark = [&](int number) { return targets[in_front - 1 - number % in_front]; };
        const int crowd = static_cast<int>(targets.size()) / 6;
        for (int shield = 0; shield < std::min(fire.blocked, most_shields + crowd); ++shield) {
            shoot(front_mark(shield), blocked);
        }
        const int misses =
            std::min(most_misses + crowd, fire.shots - static_cast<int>(script_.shots.size() - shots_before));
        for (int stray = 0; stray < misses; ++stray) shoot(front_mark(stray + 2), miss);
    }

    std::array<Ships, 2> forces_;
    std::array<OwnTypes, 2> own_;
    const Ruleset& rules_;
    std::array<Ships, 2> lost_{};
    std::array<int, 2> taken_{};
    BattleScript script_;
};

}  // namespace

Ships BattleScript::lost_by(int side, float time) const {
    if (ships_per_mark > 1) return acts_landed(time) > 0 ? losses[acts_landed(time) - 1][side] : Ships{};
    Ships lost;
    for (const Mark& mark : marks[side]) lost[mark.type] += mark.falls && *mark.falls <= time ? 1 : 0;
    return lost;
}

float BattleScript::still_from(float time, int steps) const {
    const int stills = acts() + 1;
    const int act = ((std::min(acts(), static_cast<int>(time)) + steps) % stills + stills) % stills;
    return act == acts() ? end() : static_cast<float>(act) + 2 * flight + 0.01F;
}

BattleScript stage_battle(const Ruleset& rules, const Battle& battle) {
    return Stager(rules, battle).script();
}

}  // namespace brawl::client
