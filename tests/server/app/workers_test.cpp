#include "server/app/workers.hpp"

#include <set>

#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

/// Jobs that each run until the test lets them go.
class HeldJobs {
public:
    HeldJobs(std::size_t width, host::Time long_job) : workers_(width, [](const std::function<void()>&) {}, long_job) {}

    void add(char name, host::PlayerId player, host::GameId game) {
        workers_.add({.game = game, .player = player}, [this, name](const std::stop_token& stop) {
            std::unique_lock lock(mutex_);
            started_ += name;
            changed_.notify_all();
            changed_.wait(lock, stop, [&] { return released_.contains(name); });
            return [] {};
        });
    }
    void release(std::string_view names) {
        const std::scoped_lock lock(mutex_);
        released_ += names;
        changed_.notify_all();
    }
    /// Waits until this many have started, and gives their names in order.
    std::string started(std::size_t count) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return started_.size() >= count; });
        return started_;
    }

private:
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::string started_;
    std::string released_;
    app::Workers workers_;
};

TEST_CASE("Players take turns at the workers, however many jobs each has") {
    HeldJobs jobs(1, std::chrono::hours(1));
    jobs.add('a', 1, 1);
    jobs.started(1);
    jobs.add('b', 1, 2);
    jobs.add('c', 1, 3);
    jobs.add('x', 2, 4);
    jobs.add('y', 2, 5);
    jobs.release("abcxy");
    CHECK(jobs.started(5) == "axbyc");
}

TEST_CASE("Long jobs hold up only their own game, and their player once that has its share") {
    HeldJobs jobs(2, host::Time(1));
    jobs.add('a', 1, 1);
    jobs.started(1);
    jobs.add('b', 1, 1);
    jobs.add('c', 1, 2);
    CHECK(jobs.started(2) == "ac");
    jobs.add('d', 1, 3);
    for (const char name : {'w', 'x', 'y', 'z'}) jobs.add(name, name, name);
    const std::string started = jobs.started(6);
    CHECK(std::set(started.begin(), started.end()) == std::set{'a', 'c', 'w', 'x', 'y', 'z'});
    jobs.release("a");
    CHECK(jobs.started(7).back() == 'b');
    jobs.release("c");
    CHECK(jobs.started(8).back() == 'd');
}

}  // namespace
}  // namespace brawl::test
