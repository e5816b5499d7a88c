#include "server/app/workers.hpp"

namespace brawl::app {

Workers::Workers(unsigned threads, std::function<void(std::function<void()>)> deliver) : deliver_(std::move(deliver)) {
    while (threads_.size() < threads) threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
}

void Workers::add(host::Job job) {
    {
        const std::scoped_lock lock(mutex_);
        jobs_.push_back(std::move(job));
    }
    added_.notify_one();
}

void Workers::work(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        std::unique_lock lock(mutex_);
        if (!added_.wait(lock, stop, [this] { return !jobs_.empty(); })) return;
        const host::Job job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        auto result = job(stop);
        // A job that was cut short has no true result.
        if (!stop.stop_requested()) deliver_(std::move(result));
    }
}

}  // namespace brawl::app
