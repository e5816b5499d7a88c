#include "shared/ai/search/plan_selector.hpp"

#include <algorithm>

namespace brawl::ai {
namespace {

void tidy(Plan& plan) {
    std::ranges::sort(plan, {}, [](const Launch& launch) { return std::pair(launch.from, launch.to); });
}

}  // namespace

PlanSelector::PlanSelector(const Board& board, Side side, const Style& style, Plan first)
    : budget_(style.effort),
      planning_work_(static_cast<float>(board.powers[side].stars)),
      margin_(style.doubt),
      credence_(style.credence),
      best_(std::move(first)) {
    const int worlds = std::clamp(static_cast<int>(style.worlds), 1, Rollout::world_count);
    worlds_.reserve(worlds);
    for (int world = 0; world < worlds; ++world) worlds_.emplace_back(board, side, style, world);
    // The more ships face it, the more a wrong guess at their moves can sway a score.
    for (const Post& post : board.posts) {
        if (board.is_rival(side, post.owner) && (post.reached_by & bit(side)) != 0) {
            margin_ += style.war_doubt * board.worth(post.owner, post.ships);
        }
    }
    tidy(best_);
    seen_.push_back(best_);
}

bool PlanSelector::consider(Plan plan, float expected_gain) {
    budget_ -= planning_work_;
    tidy(plan);
    if (!has_time() || std::ranges::count(seen_, plan) != 0) return false;
    seen_.push_back(plan);
    std::vector<float> scores;
    float lead = credence_ * expected_gain;
    for (std::size_t world = 0; world < worlds_.size(); ++world) {
        if (world == best_scores_.size()) best_scores_.push_back(worlds_[world].score(best_));
        scores.push_back(worlds_[world].score(plan));
        lead += scores[world] - best_scores_[world] - margin_;
        if (lead <= 0) return false;
    }
    best_ = std::move(plan);
    best_scores_ = std::move(scores);
    return true;
}

bool PlanSelector::has_time() const {
    int work = 0;
    for (const Rollout& world : worlds_) work += world.work();
    return static_cast<float>(work) < budget_;
}

}  // namespace brawl::ai
