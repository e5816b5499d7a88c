#include "client/session/planning/odds_cache.hpp"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <unordered_map>

namespace brawl::client {
namespace {

using Matchup = std::pair<Force, Force>;

struct MatchupHash {
    std::size_t operator()(const Matchup& matchup) const {
        std::size_t hash = 0;
        for (const Force& force : {matchup.first, matchup.second}) {
            for (const int ships : force.ships.count) hash = hash * 1009 + ships;
            hash = hash * 101 + force.attack_chance;
        }
        return hash;
    }
};

constexpr std::size_t max_remembered_odds = 20'000;

}  // namespace

class OddsCache::Worker {
public:
    explicit Worker(RulesetPtr rules)
        : rules_(std::move(rules)), thread_([this](const std::stop_token& stop) { work(stop); }) {}

    void begin_frame(std::chrono::microseconds patience) {
        const std::scoped_lock lock(mutex_);
        questions_.clear();
        if (answers_.size() > max_remembered_odds) answers_.clear();
        patience_ = patience;
    }

    std::optional<Odds> ask(const Matchup& matchup) {
        std::unique_lock lock(mutex_);
        if (!answers_.contains(matchup)) {
            questions_.push_back(matchup);
            changed_.notify_all();
            const auto start = std::chrono::steady_clock::now();
            if (patience_.count() > 0) changed_.wait_for(lock, patience_, [&] { return answers_.contains(matchup); });
            patience_ -= std::chrono::steady_clock::now() - start;
        }
        if (const auto found = answers_.find(matchup); found != answers_.end()) return found->second;
        return std::nullopt;
    }

private:
    void work(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        while (changed_.wait(lock, stop, [&] { return !questions_.empty(); }) && !stop.stop_requested()) {
            const Matchup matchup = questions_.front();
            questions_.pop_front();
            if (answers_.contains(matchup)) continue;
            lock.unlock();
            const Odds odds = battle_odds(*rules_, matchup.first, matchup.second);
            lock.lock();
            answers_.emplace(matchup, odds);
            changed_.notify_all();
        }
    }

    RulesetPtr rules_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Matchup> questions_;
    std::unordered_map<Matchup, Odds, MatchupHash> answers_;
    std::chrono::nanoseconds patience_{};
    /// Last, so that it stops before the rest goes.
    std::jthread thread_;
};

OddsCache::OddsCache(RulesetPtr rules) : worker_(std::make_unique<Worker>(std::move(rules))) {}
OddsCache::~OddsCache() = default;

void OddsCache::begin_frame(std::chrono::microseconds patience) {
    worker_->begin_frame(patience);
    unanswered_ = 0;
    ++frame_;
}

std::optional<Odds> OddsCache::ask(const Force& attacker, const Force& defender) {
    const auto odds = worker_->ask({attacker, defender});
    if (!odds) ++unanswered_;
    return odds;
}

}  // namespace brawl::client
