#include "server/store/writer.hpp"

namespace brawl::store {
namespace {

constexpr std::chrono::milliseconds retry_interval{500};

}  // namespace

Writer::Writer(const std::filesystem::path& file, std::function<void(const Progress&)> report)
    : database_(file, Database::Access::write),
      report_(std::move(report)),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

Mark Writer::submit(Batch batch) {
    Mark mark = 0;
    {
        const std::scoped_lock lock(mutex_);
        waiting_.add(std::move(batch));
        mark = ++last_mark_;
    }
    submitted_.notify_one();
    return mark;
}

Progress Writer::finish() {
    thread_.request_stop();
    thread_.join();
    return progress_;
}

void Writer::work(const std::stop_token& stop) {
    Batch batch;
    for (bool last = false; !last;) {
        std::unique_lock lock(mutex_);
        if (progress_.trouble.empty()) {
            submitted_.wait(lock, stop, [&] { return last_mark_ > progress_.saved; });
        } else {
            submitted_.wait_for(lock, stop, retry_interval, [] { return false; });
        }
        last = stop.stop_requested();
        batch.add(std::exchange(waiting_, {}));
        const Mark mark = last_mark_;
        lock.unlock();
        if (mark == progress_.saved) continue;
        try {
            database_.write(batch);
            batch = {};
            progress_ = {.saved = mark};
        } catch (const std::exception& error) {
            progress_.trouble = error.what();
        }
        report_(progress_);
    }
}

}  // namespace brawl::store
