#pragma once

#include "server/store/guarded_database.hpp"
#include "server/store/packer.hpp"

namespace brawl::store {

/// Counts the batches given to a writer. All up to a mark are on disk once that mark has been reported.
using Mark = std::uint64_t;

struct Progress {
    Mark saved = 0;
    /// Why nothing can be written, to complete "The server cannot save: ..."; empty if all is well.
    std::string trouble;
    /// The room that is left is kept for the games that people are playing.
    bool low_on_room = false;

    bool operator==(const Progress&) const = default;
};

/// Writes on a thread of its own. Batches that come during one commit share the next, so that a busy server waits for
/// the disk far less often than it saves. A batch that fails is tried again until it succeeds.
class Writer {
public:
    /// `report` and `log` are called on any thread. Throws if the database cannot be opened.
    /// With fewer bytes of room than `kept_room`, it reports that room is low. 0 is `usual_kept_room`.
    Writer(const std::filesystem::path& file, std::uintmax_t kept_room, std::function<void(const Progress&)> report,
           Log log);
    ~Writer();

    Mark submit(Batch batch);
    /// Makes a last attempt at what is waiting, and stops.
    Progress finish();

private:
    void work(const std::stop_token& stop);
    void attempt(Batch& batch, Mark mark);
    void advance_to(Progress progress);
    void add_block(TurnBlock block);
    void write_last_blocks();

    GuardedDatabase database_;
    std::function<void(const Progress&)> report_;
    std::uintmax_t kept_room_;
    std::mutex mutex_;
    std::condition_variable_any submitted_;
    Batch waiting_;
    Mark last_mark_ = 0;
    /// Only the thread touches it while it runs.
    Progress progress_;
    Packer packer_;
    std::jthread thread_;
};

}  // namespace brawl::store
