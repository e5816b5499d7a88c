#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "server/store/database.hpp"

namespace brawl::store {

/// Counts the batches given to a writer. All up to a mark are on disk once that mark has been reported.
using Mark = std::uint64_t;

struct Progress {
    Mark saved = 0;
    /// Why the next batch cannot be written; empty if all is well.
    std::string trouble;
};

/// Writes on a thread of its own. Batches that come during one commit share the next, so that a busy server waits for
/// the disk far less often than it saves. A batch that fails is tried again until it succeeds.
class Writer {
public:
    /// `report` is called on the writer's thread. Throws if the database cannot be opened.
    Writer(const std::filesystem::path& file, std::function<void(const Progress&)> report);

    Mark submit(Batch batch);
    /// Makes a last attempt at what is waiting, and stops.
    Progress finish();

private:
    void work(const std::stop_token& stop);

    Database database_;
    std::function<void(const Progress&)> report_;
    std::mutex mutex_;
    std::condition_variable_any submitted_;
    Batch waiting_;
    Mark last_mark_ = 0;
    /// Only the thread touches it while it runs.
    Progress progress_;
    std::jthread thread_;
};

}  // namespace brawl::store
