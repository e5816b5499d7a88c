#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace asio {
class io_context;
}

namespace brawl::wire {

/// One thread's queue of network events. It keeps Asio, which is slow to compile, out of its users' files.
class Loop {
public:
    Loop();
    ~Loop();

    /// Until `stop`.
    void run();
    /// Any thread may call these two.
    void post(std::function<void()> task);
    void stop();
    /// From now on SIGINT and SIGTERM call `task` on this loop.
    void on_stop_signal(std::function<void()> task);

    asio::io_context& context();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// Calls a task once, on its loop, unless it has been set again, cancelled or destroyed by then.
class Timer {
public:
    explicit Timer(Loop& loop);
    ~Timer();
    Timer(const Timer&) = delete;
    Timer& operator=(const Timer&) = delete;

    void set(std::chrono::steady_clock::duration delay, std::function<void()> task);
    void cancel();

private:
    struct Parts;
    std::shared_ptr<Parts> parts_;
};

}  // namespace brawl::wire
