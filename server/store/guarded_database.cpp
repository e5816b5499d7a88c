#include "server/store/guarded_database.hpp"

#include <fmt/ranges.h>

#include "server/store/salvage.hpp"
#include "server/store/sql.hpp"

namespace brawl::store {
namespace {

/// With less room than this, the log is kept short and deleting takes small steps.
constexpr std::uintmax_t tight_room = 16 * mebibyte;
/// The log can only be emptied if the file can grow by what is new in it, and the reserve must cover that.
constexpr std::uintmax_t most_unfolded_growth = Reserve::size / 4;
constexpr std::chrono::minutes between_failed_repairs{1};
constexpr std::size_t most_losses_logged = 20;

std::filesystem::path log_of(const std::filesystem::path& file) {
    return std::filesystem::path(file) += "-wal";
}

}  // namespace

GuardedDatabase::GuardedDatabase(const std::filesystem::path& file, Log log)
    : file_(file), log_(std::move(log)), reserve_(file.parent_path()) {
    remove_unfinished_rebuild(file);
    owes_reserve_ = disk_room(file) < Reserve::size;
    if (owes_reserve_) reserve_.release();
    database_.emplace(file, Database::Access::write);
    if (const auto& losses = database_->lost_on_opening()) report_repair(*losses);
    if (database_->was_migrated()) log_("The database has been upgraded, and earlier releases can no longer open it.");
    if (!owes_reserve_) reserve_.refill();
    try {
        sweeping_ = database_->needs_sweeping();
    } catch (const std::exception& error) {
        // The first sweep meets it again, and repairs it.
        if (code_of(error) != SQLITE_CORRUPT) throw;
    }
    note_sizes();
}

GuardedDatabase::~GuardedDatabase() {
    try {
        check_in_place();
    } catch (const std::exception&) {
        // Folding the log into what is left would make it look like a database.
        sqlite3_db_config(database_->sql().database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    }
}

void GuardedDatabase::write(Batch& batch) {
    if (!batch.deleted.empty() && is_tight()) {
        reserve_.release();
        owes_reserve_ = true;
        with_cures([&] { database_->write({.deleted = batch.deleted}); });
        batch.forget_deleted();
        sweeping_ = true;
    }
    // Other games would use up the room that sweeping needs.
    while (sweeping_ && is_tight()) sweep_once();
    if (std::exchange(owes_reserve_, false)) reserve_.refill();
    if (!batch.empty()) with_cures([&] { database_->write(batch); });
    sweeping_ |= !batch.deleted.empty();
}

void GuardedDatabase::tidy() {
    check_in_place();
    if (sweeping_) sweep_once();
    if (!sweeping_) reserve_.refill();
}

void GuardedDatabase::sweep_once() {
    const bool tight = is_tight();
    if (tight) {
        reserve_.release();
        owes_reserve_ = true;
    }
    with_cures([&] { sweeping_ = sweep(*database_, tight ? Step::cautious : Step::large); });
}

void GuardedDatabase::check_in_place() {
    int moved = 0;
    sqlite3_file_control(database_->sql().database.getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    if (moved != 0) {
        rescue();
        throw Damaged("its database has been deleted or moved. Its host must put it back or restore a backup");
    }
    if (std::exchange(tried_rescue_, false)) {
        std::error_code ignored;
        std::filesystem::remove(rescued_copy_of(file_), ignored);
    }
    if (!cut_short_ && size_on_disk(file_) < least_file_size_) {
        // Another program may have compacted it, which is harmless. If it cannot even be asked, it has been cut.
        cut_short_ = true;
        const std::uintmax_t size = size_on_disk(file_);
        cut_short_ = size == 0 || size < sizes_of(*database_).whole;
    }
    if (cut_short_) throw Damaged("its database has been cut short. Its host must restore a backup");
    if (!std::filesystem::exists(log_of(file_))) {
        // This process still has it open, so what was acknowledged can be saved.
        fold_log(*database_);
        note_sizes();
        throw Damaged("its database's log has been deleted. Its host must restart it");
    }
}

void GuardedDatabase::rescue() {
    // A log that was left behind would be missing from the moved file, and would damage one that is put in its place.
    fold_log(*database_);
    if (std::exchange(tried_rescue_, true)) return;
    try {
        save_rescued_copy(*database_);
        log_(
            fmt::format("The database has gone. All that it held is now in {}. Stop the server, and rename that to {}.",
                        rescued_copy_of(file_).string(), file_.filename().string()));
    } catch (const std::exception& error) {
        log_(fmt::format("The database has gone, and no copy of it could be made: {}", error.what()));
    }
}

std::uintmax_t GuardedDatabase::room() const {
    const std::uintmax_t taken = size_on_disk(file_) + size_on_disk(log_of(file_));
    return disk_room(file_) + taken - std::min(sizes_.whole - sizes_.unused, taken);
}

bool GuardedDatabase::is_tight() const {
    return disk_room(file_) < tight_room;
}

void GuardedDatabase::with_cures(const std::function<void()>& change) {
    check_in_place();
    try {
        change();
    } catch (const std::exception& error) {
        const auto now = std::chrono::steady_clock::now();
        if (code_of(error) == SQLITE_CORRUPT) {
            if (failed_repair_ && now < *failed_repair_ + between_failed_repairs) throw;
            failed_repair_ = now;
            report_repair(repair(*database_));
        }
        // An empty log is the room that is easiest to get.
        empty_log();
        change();
        failed_repair_.reset();
    }
    note_sizes();
    if (sizes_.whole > least_file_size_ + most_unfolded_growth || (sweeping_ && is_tight())) empty_log();
    check_in_place();
}

void GuardedDatabase::empty_log() {
    const bool borrows = !owes_reserve_ && sizes_.whole > size_on_disk(file_) + disk_room(file_);
    if (borrows) reserve_.release();
    fold_log(*database_);
    if (borrows) reserve_.refill();
    note_sizes();
}

void GuardedDatabase::note_sizes() {
    sizes_ = sizes_of(*database_);
    // What it has had, it keeps: a cut that came during the write must not become the new measure.
    least_file_size_ = std::min(sizes_.whole, std::max(least_file_size_, size_on_disk(file_)));
}

void GuardedDatabase::report_repair(const std::vector<std::string>& losses) {
    const auto named = std::span(losses).first(std::min(losses.size(), most_losses_logged));
    log_(losses.empty() ? "The database was damaged and has been repaired. Nothing was lost."
                        : fmt::format("The database was damaged and has been repaired. Unreadable: {}{}.",
                                      fmt::join(named, "; "), named.size() < losses.size() ? "; and more" : ""));
}

}  // namespace brawl::store
