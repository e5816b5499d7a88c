#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "server/alerts/alert.hpp"
#include "server/alerts/webhook.hpp"

namespace brawl::alerts {

/// Posts alerts in order on a thread of its own, so that no endpoint can delay a game. Each is posted at most once:
/// those that still wait when the server stops are dropped.
class Poster {
public:
    /// `log` is called on that thread.
    Poster(Webhook webhook, std::function<void(const std::string&)> log);

    /// News of a turn replaces any that still waits for the same game.
    void add(Alert alert);

private:
    struct Waiting {
        Alert alert;
        std::chrono::steady_clock::time_point since = std::chrono::steady_clock::now();
        int tries = 0;
    };

    void work(const std::stop_token& stop);
    /// Says how long to wait before the next try, if there is to be one.
    std::optional<std::chrono::seconds> try_to_post(Waiting& waiting, const std::stop_token& stop);

    Webhook webhook_;
    std::function<void(const std::string&)> log_;
    /// So that an endpoint which stays down is logged once.
    std::string last_failure_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Waiting> queue_;
    std::jthread thread_;
};

}  // namespace brawl::alerts
