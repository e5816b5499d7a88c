#include "client/session/planning/odds_desk.hpp"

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

class OddsDesk::Worker {
public:
    explicit Worker(RulesetPtr rules)
        : rules_(std::move(rules)), thread_([this](const std::stop_token& stop) { work(stop); }) {}

    void begin_frame(std::chrono::microseconds patience) {
        const std::scoped_lock lock(mutex_);
        questions_.clear();
        if (answers_.size() > max_remembered_odds) answers_.clear();
        patience_ = patience;
        owes_ = false;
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
        owes_ = true;
        return std::nullopt;
    }

    bool owes() const { return owes_; }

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
    bool owes_ = false;
    /// Last, so that it stops before the rest goes.
    std::jthread thread_;
};

OddsDesk::OddsDesk(RulesetPtr rules) : worker_(std::make_unique<Worker>(std::move(rules))) {}
OddsDesk::~OddsDesk() = default;

void OddsDesk::begin_frame(std::chrono::microseconds patience) {
    worker_->begin_frame(patience);
}

std::optional<Odds> OddsDesk::ask(const Force& attacker, const Force& defender) {
    return worker_->ask({attacker, defender});
}

bool OddsDesk::owes_answers() const {
    return worker_->owes();
}

}  // namespace brawl::client
