#pragma once

#include <mutex>

#include "shared/wire/loop.hpp"

namespace brawl::wire {

/// The way back to a loop for a thread that no one waits for, because it is stuck in a call that cannot be cancelled.
/// Tasks that come after the inbox has gone are dropped, so they may use its owner freely.
class Inbox {
public:
    /// Any thread may call it, at any time.
    using Sender = std::function<void(std::function<void()>)>;

    explicit Inbox(Loop& loop) { shared_->loop = &loop; }
    ~Inbox() {
        const std::scoped_lock lock(shared_->mutex);
        shared_->loop = nullptr;
    }
    Inbox(const Inbox&) = delete;
    Inbox& operator=(const Inbox&) = delete;

    Sender sender() const {
        return [shared = shared_](std::function<void()> task) {
            const std::scoped_lock lock(shared->mutex);
            if (shared->loop == nullptr) return;
            shared->loop->post([shared, sent = std::move(task)] {
                if (shared->loop != nullptr) sent();
            });
        };
    }

private:
    struct Shared {
        std::mutex mutex;
        Loop* loop = nullptr;
    };

    std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
};

}  // namespace brawl::wire
