#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

#include "server/host/environment.hpp"

namespace brawl::app {

/// Threads that take jobs in order. Its destructor asks running jobs to stop, and forgets the rest.
class Workers {
public:
    /// `deliver` is given each job's result, on the thread that ran it.
    Workers(unsigned threads, std::function<void(std::function<void()>)> deliver);

    void add(host::Job job);

private:
    void work(const std::stop_token& stop);

    std::function<void(std::function<void()>)> deliver_;
    std::mutex mutex_;
    std::condition_variable_any added_;
    std::deque<host::Job> jobs_;
    std::vector<std::jthread> threads_;
};

}  // namespace brawl::app
