#include "server/ai/search/search.hpp"

#include <algorithm>

#include "server/ai/search/rollout.hpp"

namespace brawl::ai {
namespace {

using Plan = std::vector<Launch>;

void tidy(Plan& plan) {
    std::erase_if(plan, [](const Launch& launch) { return launch.ships.empty(); });
    std::ranges::sort(plan, {}, [](const Launch& launch) { return std::pair(launch.from, launch.to); });
}

/// Keeps the best plan of those that it is shown.
class Judge {
public:
    Judge(const Board& board, Side side, const Style& style, Plan first)
        : rollout_(board, side, style), style_(style), best_(std::move(first)) {
        tidy(best_);
        seen_.push_back(best_);
    }

    void consider(Plan plan) {
        tidy(plan);
        if (!has_time() || std::ranges::count(seen_, plan) != 0) return;
        if (seen_.size() == 1) best_score_ = rollout_.score(best_);
        const float score = rollout_.score(plan);
        if (score > best_score_ + style_.doubt) {
            best_ = plan;
            best_score_ = score;
        }
        seen_.push_back(std::move(plan));
    }

    bool has_time() const { return static_cast<float>(rollout_.work()) < style_.effort; }
    const Plan& best() const { return best_; }

private:
    Rollout rollout_;
    const Style& style_;
    Plan best_;
    float best_score_ = 0;
    std::vector<Plan> seen_;
};

/// What a bolder or a more careful captain would do.
void try_moods(Judge& judge, const Board& board, Side side, const Style& style) {
    Campaign campaign;
    const auto attempt = [&](auto change) {
        Style mood = style;
        change(mood);
        plan(campaign, board, side, mood);
        judge.consider(campaign.launches);
    };
    attempt([](Style& mood) { mood.odds = 2; });
    attempt([](Style& mood) { mood.caution = 0, mood.guard = 0, mood.raid = 1; });
    attempt([](Style& mood) { mood.caution = 1.1F, mood.guard = 0.6F; });
    attempt([](Style& mood) { mood.neutral_odds = 0.6F, mood.overkill = 1.1F, mood.hold_margin = 1.1F; });
    attempt([](Style& mood) { mood.neutral_odds = 0.93F, mood.overkill = 3; });
}

/// One star's ships all go one way, or stay.
struct Diversion {
    Node from = 0;
    Node to = 0;
    float promise = 0;
};

std::vector<Diversion> diversions(const Board& board, Side side, const Style& style, Dice& dice) {
    const Setting& setting = *board.setting;
    std::vector<Diversion> list;
    for (Node node = 0; node < std::ssize(board.posts); ++node) {
        const Post& post = board.posts[node];
        if (post.owner != side || post.ships.empty()) continue;
        const float weight = setting.catalogue.worth(post.ships);
        const auto add = [&](Node to, float promise) {
            list.push_back({node, to, weight * promise * static_cast<float>(dice.between(50, 100))});
        };
        add(node, style.try_stay);
        for (const Lane& lane : setting.chart.lanes(node)) {
            const Post& there = board.posts[lane.to];
            if ((there.reached_by & bit(side)) == 0) continue;
            const float nearness =
                static_cast<float>(setting.chart.lanes(node).front().length) / static_cast<float>(lane.length + 1);
            if (there.owner == side) {
                add(lane.to, nearness * nearness * style.try_shift);
            } else if (board.hostile(side, there.owner)) {
                const Clash clash =
                    setting.referee.judge(board.force(side, post.ships), defence_of(board, hold_of(there)));
                if (clash.win > 0.4F || !board.flights_to(lane.to).empty()) add(lane.to, nearness);
            }
        }
    }
    std::ranges::stable_sort(list, std::greater{}, &Diversion::promise);
    return list;
}

Plan diverted(Plan plan, const Board& board, const Diversion& diversion) {
    std::erase_if(plan, [&](const Launch& launch) { return launch.from == diversion.from; });
    if (diversion.to != diversion.from)
        plan.push_back({diversion.from, diversion.to, board.posts[diversion.from].ships});
    return plan;
}

}  // namespace

std::vector<Launch> improve(const Board& board, Side side, const Style& style, std::vector<Launch> launches,
                            Dice& dice) {
    Judge judge(board, side, style, std::move(launches));
    if (style.try_moods > 0.5F) try_moods(judge, board, side, style);
    for (const Diversion& diversion : diversions(board, side, style, dice)) {
        if (!judge.has_time()) break;
        judge.consider(diverted(judge.best(), board, diversion));
    }
    return judge.best();
}

}  // namespace brawl::ai
