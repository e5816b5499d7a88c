#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <thread>

namespace brawl::client {

/// Slow work on a thread of its own. Dropping it asks the work to stop, and waits.
template <class T>
class Background {
public:
    explicit Background(std::function<T(const std::stop_token&)> work)
        : thread_{[this, job = std::move(work)](const std::stop_token& stop) {
              result_.emplace(job(stop));
              done_ = true;
          }} {}

    /// Null until the work is done.
    const T* result() const { return done_ ? &*result_ : nullptr; }

private:
    std::optional<T> result_;
    std::atomic<bool> done_ = false;
    std::jthread thread_;
};

}  // namespace brawl::client
