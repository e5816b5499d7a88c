#include "server/app/workers.hpp"

#include <algorithm>

namespace brawl::app {

Workers::Workers(std::size_t width, Deliver deliver, host::Time long_job)
    : width_(width), deliver_(std::move(deliver)), long_job_(long_job) {
    threads_.emplace_back([this] { work(); });
}

Workers::~Workers() {
    std::vector<std::jthread> threads;
    const std::scoped_lock lock(mutex_);
    stop_.request_stop();
    called_.notify_all();
    // They are joined once the lock has gone.
    threads.swap(threads_);
}

void Workers::add(const host::JobLabel& label, host::Job job) {
    const std::scoped_lock lock(mutex_);
    waiting_[label.player].push_back({.label = label, .job = std::move(job)});
    call_a_thread();
}

void Workers::call_a_thread() {
    constexpr std::size_t most_threads_a_width = 4;
    called_.notify_one();
    if (threads_.size() > running_.size() || threads_.size() >= most_threads_a_width * width_) return;
    try {
        threads_.emplace_back([this] { work(); });
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch)
        // The job waits for one of the threads that there are.
    }
}

std::optional<Workers::Waiting> Workers::take_from(host::PlayerId player, std::deque<Waiting>& jobs) const {
    const auto own = std::ranges::count_if(running_, [&](const Running& job) { return job.label.player == player; });
    if (std::cmp_greater_equal(own, width_)) return std::nullopt;
    const auto first = std::ranges::find_if(jobs, [&](const Waiting& waiting) {
        return waiting.label.game == 0 ||
               std::ranges::none_of(running_, [&](const Running& job) { return job.label.game == waiting.label.game; });
    });
    if (first == jobs.end()) return std::nullopt;
    Waiting taken = std::move(*first);
    jobs.erase(first);
    return taken;
}

std::optional<Workers::Waiting> Workers::take_next() {
    const auto long_ago = std::chrono::steady_clock::now() - long_job_;
    const auto brief = std::ranges::count_if(running_, [&](const Running& job) { return job.began > long_ago; });
    if (std::cmp_greater_equal(brief, width_)) return std::nullopt;
    auto player = waiting_.upper_bound(last_served_);
    for (std::size_t asked = 0; asked < waiting_.size(); ++asked, ++player) {
        if (player == waiting_.end()) player = waiting_.begin();
        if (auto taken = take_from(player->first, player->second)) {
            last_served_ = player->first;
            if (player->second.empty()) waiting_.erase(player);
            return taken;
        }
    }
    return std::nullopt;
}

void Workers::work() {
    std::unique_lock lock(mutex_);
    while (!stop_.stop_requested()) {
        std::optional<Waiting> next = take_next();
        if (!next) {
            if (waiting_.empty()) {
                called_.wait(lock);
            } else {
                called_.wait_for(lock, long_job_);
            }
            continue;
        }
        const auto running =
            running_.insert(running_.end(), {.label = next->label, .began = std::chrono::steady_clock::now()});
        if (!waiting_.empty()) call_a_thread();
        lock.unlock();
        auto result = next->job(stop_.get_token());
        // A job that was cut short has no true result.
        if (!stop_.stop_requested()) deliver_(std::move(result));
        next.reset();
        lock.lock();
        running_.erase(running);
    }
}

}  // namespace brawl::app
