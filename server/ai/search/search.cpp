#include "server/ai/search/search.hpp"

#include <algorithm>

#include "server/ai/search/rollout.hpp"

namespace brawl::ai {
namespace {

using Plan = std::vector<Launch>;

void tidy(Plan& plan) {
    std::erase_if(plan, [](const Launch& launch) { return launch.ships.total() == 0; });
    std::ranges::sort(plan, {}, [](const Launch& launch) { return std::pair(launch.from, launch.to); });
}

/// Keeps the best plan of those that it is shown. The best of many plans on one world is partly luck, so a plan that
/// wins there must also win on the other worlds.
class Judge {
public:
    Judge(const Board& board, Side side, const Style& style, Plan first) : style_(style), best_(std::move(first)) {
        for (int world = 0; world < std::max(1, static_cast<int>(style.worlds)); ++world)
            worlds_.emplace_back(board, side, style, world);
        tidy(best_);
        seen_.push_back(best_);
    }

    /// Whether it is the best so far.
    bool consider(Plan plan) {
        tidy(plan);
        if (!has_time() || std::ranges::count(seen_, plan) != 0) return false;
        seen_.push_back(plan);
        std::vector<float> scores;
        float lead = 0;
        for (std::size_t world = 0; world < worlds_.size(); ++world) {
            if (world == best_scores_.size()) best_scores_.push_back(worlds_[world].score(best_));
            scores.push_back(worlds_[world].score(plan));
            lead += scores[world] - best_scores_[world];
            if (lead <= style_.doubt * static_cast<float>(world + 1)) return false;
        }
        best_ = std::move(plan);
        best_scores_ = std::move(scores);
        return true;
    }

    bool has_time() const {
        int work = 0;
        for (const Rollout& world : worlds_) work += world.work();
        return static_cast<float>(work) < style_.effort;
    }
    const Plan& best() const { return best_; }

private:
    std::vector<Rollout> worlds_;
    const Style& style_;
    Plan best_;
    std::vector<float> best_scores_;
    std::vector<Plan> seen_;
};

/// A decision taken out of the captain's hands: these ships fly there, or stay if both stars are the same.
struct Idea {
    Launch launch;
    float promise = 0;
};

/// The captain's plan around some fixed launches.
Plan plan_around(Campaign& campaign, Board board, Side side, const Style& style, const Plan& fixed) {
    Plan whole;
    for (const Launch& launch : fixed) {
        board.posts[launch.from].ships -= launch.ships;
        // Ships that stay still guard their star.
        board.flights.push_back(board.flight_of(launch));
        if (launch.from != launch.to) whole.push_back(launch);
    }
    board.index_flights();
    plan(campaign, board, side, style);
    for (const Launch& launch : whole) campaign.launch(launch.from, launch.to, launch.ships);
    return campaign.launches;
}

void add_ideas(const Board& board, Node node, const Style& style, std::vector<Idea>& ideas) {
    const Setting& setting = *board.setting;
    const Side side = board.posts[node].owner;
    const Ships& all = board.posts[node].ships;
    const float weight = setting.catalogue.worth(all);
    ideas.push_back({{node, node, all}, weight * style.try_stay});
    const auto lanes = setting.chart.lanes(node);
    for (const Lane& lane : lanes) {
        const Post& there = board.posts[lane.to];
        if ((there.reached_by & bit(side)) == 0) continue;
        const float nearness = static_cast<float>(lanes.front().length) / static_cast<float>(lane.length + 1);
        if (there.owner == side)
            ideas.push_back({{node, lane.to, all}, weight * nearness * nearness * style.try_shift});
        if (!board.hostile(side, there.owner)) continue;

        const Force defence = defence_of(board, hold_of(there));
        const auto wins = [&](const Ships& ships) {
            return setting.referee.judge(board.force(side, ships), defence).win;
        };
        ideas.push_back({{node, lane.to, all},
                         weight * nearness *
                             (wins(all) > 0.4F         ? 1
                              : there.owner == neutral ? 0.3F
                                                       : 0.05F)});
        const int few =
            fewest(all.total(), [&](int count) { return wins(setting.catalogue.detachment(all, count)) > 0.6F; });
        for (const int count : {few, few + 1 + few / 3}) {
            if (count < all.total())
                ideas.push_back(
                    {{node, lane.to, setting.catalogue.detachment(all, count)}, weight * nearness * style.try_part});
        }
    }
}

/// The most promising first. Chance has a say, so that over some turns every idea gets a hearing.
std::vector<Idea> ideas_for(const Board& board, Side side, const Style& style, Dice& dice) {
    std::vector<Idea> ideas;
    for (Node node = 0; node < std::ssize(board.posts); ++node) {
        if (board.posts[node].owner == side && !board.posts[node].ships.empty()) add_ideas(board, node, style, ideas);
    }
    for (Idea& idea : ideas) idea.promise *= static_cast<float>(dice.between(50, 100));
    std::ranges::stable_sort(ideas, std::greater{}, &Idea::promise);
    return ideas;
}

/// A bolder style and a more careful one.
std::array<Style, 2> moods(const Style& style) {
    std::array moods{style, style};
    auto& [bold, careful] = moods;
    bold.caution = 0.3F;
    bold.odds = bold.neutral_odds = 0.65F;
    bold.overkill = 1.5F;
    careful.odds = 2;
    careful.neutral_odds = 0.97F;
    return moods;
}

}  // namespace

Style seasoned(Style style) {
    style.venture += 1;
    style.trust = 0.8F;
    style.settle *= 0.35F;
    style.thrift /= 2;
    style.attack_share -= 0.12F;
    style.approach *= 0.9F;
    style.massing *= 0.7F;
    style.neutral_odds -= 0.02F;
    return style;
}

Board anticipate(const Board& board, Side side, const Style& style) {
    Board expected = board;
    // Rivals suspect garrisons just as this side does.
    Board as_they_see_it = board;
    if (!board.powers[side].has_garrisons)
        as_they_see_it.powers[side].garrison = scaled(board.setting->rules.garrison_ships, Style{}.suspicion);
    Campaign campaign;
    for (Side rival = 0; rival < board.setting->seats; ++rival) {
        if (!board.hostile(side, rival)) continue;
        plan(campaign, as_they_see_it, rival, Style{});
        for (const Launch& launch : campaign.launches) {
            // The guess may be wrong, so some of the ships count as both gone and still there.
            expected.posts[launch.from].ships -= scaled(launch.ships, std::min(1.0F, style.vacate));
            expected.flights.push_back(board.flight_of(launch));
        }
    }
    expected.index_flights();
    return expected;
}

std::vector<Launch> improve(const Board& board, const Board& expected, Side side, const Style& style,
                            std::vector<Launch> launches, Dice& dice) {
    if (style.effort == 0) return launches;
    Style wary = style;
    for (const Post& post : board.posts) {
        if (board.is_rival(side, post.owner) && (post.reached_by & bit(side)) != 0)
            wary.doubt += style.war_doubt * board.setting->catalogue.worth(post.ships);
    }
    Judge judge(board, side, wary, std::move(launches));
    Campaign campaign;
    Style mood = style;
    for (const Style& other : moods(style)) {
        if (judge.consider(plan_around(campaign, expected, side, other, {}))) mood = other;
    }
    Plan fixed;
    for (const Idea& idea : ideas_for(board, side, style, dice)) {
        if (!judge.has_time()) break;
        Plan trial = fixed;
        std::erase_if(trial, [&](const Launch& launch) { return launch.from == idea.launch.from; });
        trial.push_back(idea.launch);
        if (judge.consider(plan_around(campaign, expected, side, mood, trial))) fixed = trial;
    }
    return judge.best();
}

}  // namespace brawl::ai
