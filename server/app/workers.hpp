#pragma once

#include <condition_variable>
#include <deque>
#include <list>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include "server/host/environment.hpp"

namespace brawl::app {

/// Threads that players share fairly. A job cannot be interrupted and its length is not known, so three rules keep
/// long ones from holding up the rest:
/// - Players take turns, and each player's jobs go in order.
/// - A game runs one job at a time, and a player at most `width`.
/// - `width` jobs run side by side, but one that has become long no longer counts. Another thread takes its place, up
///   to four times `width`, and the system shares the cores among them.
///
/// Its destructor asks running jobs to stop, and forgets the rest.
class Workers {
public:
    using Deliver = std::function<void(std::function<void()>)>;

    /// `deliver` is given each job's result, on the thread that ran it.
    Workers(std::size_t width, Deliver deliver, host::Time long_job = host::Time(100));
    ~Workers();

    void add(const host::JobLabel& label, host::Job job);

private:
    struct Waiting {
        host::JobLabel label;
        host::Job job;
    };
    struct Running {
        host::JobLabel label;
        std::chrono::steady_clock::time_point began;
    };

    void work();
    std::optional<Waiting> take_next();
    std::optional<Waiting> take_from(host::PlayerId player, std::deque<Waiting>& jobs) const;
    void call_a_thread();

    std::size_t width_;
    Deliver deliver_;
    host::Time long_job_;
    std::stop_source stop_;
    std::mutex mutex_;
    std::condition_variable called_;
    std::map<host::PlayerId, std::deque<Waiting>> waiting_;
    host::PlayerId last_served_ = 0;
    std::list<Running> running_;
    std::vector<std::jthread> threads_;
};

}  // namespace brawl::app
