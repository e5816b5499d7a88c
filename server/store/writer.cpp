#include "server/store/writer.hpp"

#include "server/store/sql.hpp"

namespace brawl::store {
namespace {

constexpr std::chrono::milliseconds retry_interval{500};
/// An idle server looks this often at whether its database is still there.
constexpr std::chrono::milliseconds watch_interval{2000};

std::string trouble_from(const std::exception& error) {
    if (code_of(error) == SQLITE_FULL) return "its disk is full. Its host can make room, or delete or prune games";
    if (code_of(error) == SQLITE_CORRUPT) return "its database is damaged, and could not be repaired";
    return error.what();
}

}  // namespace

Writer::Writer(const std::filesystem::path& file, std::uintmax_t kept_room, std::function<void(const Progress&)> report,
               Log log)
    : database_(file, std::move(log)),
      report_(std::move(report)),
      kept_room_(kept_room == 0 ? usual_kept_room(file) : kept_room),
      packer_(file, std::bind_front(&Writer::add_block, this)) {
    advance_to({});
    thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
}

Writer::~Writer() {
    if (thread_.joinable()) finish();
}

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

void Writer::add_block(TurnBlock block) {
    {
        const std::scoped_lock lock(mutex_);
        waiting_.blocks.push_back(std::move(block));
    }
    submitted_.notify_one();
}

Progress Writer::finish() {
    thread_.request_stop();
    thread_.join();
    // Only now has the packer heard of every turn.
    packer_.finish();
    if (progress_.trouble.empty()) write_last_blocks();
    return progress_;
}

void Writer::write_last_blocks() try {
    if (!waiting_.empty()) database_.write(waiting_);
} catch (const std::exception&) {
    // Their turns are safe in rows of their own.
    waiting_ = {};
}

void Writer::work(const std::stop_token& stop) {
    Batch batch;
    for (bool last = false; !last;) {
        std::unique_lock lock(mutex_);
        if (!progress_.trouble.empty()) {
            submitted_.wait_for(lock, stop, retry_interval, [] { return false; });
        } else if (database_.is_tidy()) {
            submitted_.wait_for(lock, stop, watch_interval,
                                [&] { return last_mark_ > progress_.saved || !waiting_.empty(); });
        }
        last = stop.stop_requested();
        batch.add(std::exchange(waiting_, {}));
        const Mark mark = last_mark_;
        lock.unlock();
        attempt(batch, mark);
    }
}

void Writer::advance_to(Progress progress) {
    // It takes a little more to end a shortage than to begin one, so that games are not stopped and started each turn.
    progress.low_on_room = database_.room() < kept_room_ + (progress_.low_on_room ? kept_room_ / 8 : 0);
    // A folder that has gone has no size.
    if (!progress.trouble.empty()) progress.low_on_room |= progress_.low_on_room;
    if (progress == progress_) return;
    progress_ = std::move(progress);
    report_(progress_);
}

void Writer::attempt(Batch& batch, Mark mark) {
    try {
        const bool idle = batch.empty();
        if (!idle) {
            database_.write(batch);
            advance_to({.saved = mark});
            packer_.note_written(batch);
            batch = {};
        }
        if (idle || !database_.is_tidy()) database_.tidy();
        advance_to({.saved = mark});
    } catch (const std::exception& error) {
        // Packing can be done without, and must not keep players' turns from a disk that is nearly full.
        batch.blocks.clear();
        advance_to({.saved = progress_.saved, .trouble = trouble_from(error)});
    }
}

}  // namespace brawl::store
