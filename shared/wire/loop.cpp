#include "shared/wire/loop.hpp"

#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>
#include <optional>

namespace brawl::wire {

struct Loop::Parts {
    asio::io_context context{1};
    std::optional<asio::signal_set> signals;
};

Loop::Loop() : parts_(std::make_unique<Parts>()) {}
Loop::~Loop() = default;

void Loop::run() {
    const auto keep_running = asio::make_work_guard(parts_->context);
    parts_->context.run();
    parts_->context.restart();
}

void Loop::post(std::function<void()> task) {
    asio::post(parts_->context, std::move(task));
}

void Loop::stop() {
    parts_->context.stop();
}

void Loop::on_stop_signal(std::function<void()> task) {
    parts_->signals.emplace(parts_->context, SIGINT, SIGTERM);
    parts_->signals->async_wait([task = std::move(task)](std::error_code error, int) {
        if (!error) task();
    });
}

asio::io_context& Loop::context() {
    return parts_->context;
}

struct Timer::Parts {
    asio::steady_timer timer;
    /// Asio cannot cancel a wait that has already ended, so each wait checks that it is still the latest.
    std::uint64_t latest = 0;
};

Timer::Timer(Loop& loop) : parts_(std::make_shared<Parts>(Parts{asio::steady_timer(loop.context())})) {}
Timer::~Timer() = default;

void Timer::set(std::chrono::steady_clock::duration delay, std::function<void()> task) {
    parts_->timer.expires_after(delay);
    parts_->timer.async_wait(
        [weak = std::weak_ptr(parts_), wait = ++parts_->latest, task = std::move(task)](std::error_code) {
            if (const auto parts = weak.lock(); parts && parts->latest == wait) task();
        });
}

void Timer::cancel() {
    ++parts_->latest;
    parts_->timer.cancel();
}

}  // namespace brawl::wire
