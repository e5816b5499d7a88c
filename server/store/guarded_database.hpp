#pragma once

#include <functional>

#include "server/store/room.hpp"

namespace brawl::store {

/// Takes lines for the server's host.
using Log = std::function<void(const std::string&)>;

/// The database as its one writer uses it. It repairs damage, can delete on a full disk, and notices if the file is
/// taken away. A call that fails throws, with a phrase that completes "The server cannot save: ...".
class GuardedDatabase {
public:
    GuardedDatabase(const std::filesystem::path& file, Log log);
    ~GuardedDatabase();

    /// On a full disk its deletions go first, and are taken out of it even if the rest then fails.
    void write(Batch& batch);
    /// One step of what can wait: giving back deleted games' room, then refilling the reserve.
    void tidy();
    bool is_tidy() const { return !sweeping_; }
    /// Throws if what is written now would not be found by the next start.
    void check_in_place();

    /// The bytes that games can still grow by: free on the disk, or unused in the file and its log.
    std::uintmax_t room() const;

private:
    bool is_tight() const;
    void sweep_once();
    void rescue();
    void with_cures(const std::function<void()>& change);
    /// The file must grow before the log can shrink, for which the reserve lends its room.
    void empty_log();
    void note_sizes();
    void report_repair(const std::vector<std::string>& losses);

    std::filesystem::path file_;
    Log log_;
    Reserve reserve_;
    std::optional<Database> database_;
    Sizes sizes_;
    /// The file cannot rightly be shorter than this.
    std::uintmax_t least_file_size_ = 0;
    bool sweeping_ = true;
    /// The reserve was let go in order to start or to delete, and must be taken back before games use its room.
    bool owes_reserve_ = false;
    bool cut_short_ = false;
    bool tried_rescue_ = false;
    std::optional<std::chrono::steady_clock::time_point> failed_repair_;
};

}  // namespace brawl::store
