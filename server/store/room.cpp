#include "server/store/room.hpp"

#include <algorithm>
#include <random>

#include "server/store/salvage.hpp"
#include "server/store/sql.hpp"
#include "shared/os/files.hpp"

namespace brawl::store {
namespace {

constexpr std::uintmax_t disk_block = 4096;

/// The large tables first.
constexpr std::array sweeps{
    "DELETE FROM history WHERE rowid IN (SELECT rowid FROM history WHERE game IN discarded LIMIT ?)",
    "DELETE FROM turns WHERE rowid IN (SELECT rowid FROM turns WHERE game IN discarded LIMIT ?)",
    "DELETE FROM chat WHERE (game, number) IN (SELECT game, number FROM chat WHERE game IN discarded LIMIT ?)",
    "DELETE FROM rules WHERE game IN (SELECT game FROM rules WHERE game IN discarded LIMIT ?)",
    "DELETE FROM foundations WHERE game IN (SELECT game FROM foundations WHERE game IN discarded LIMIT ?)",
};

std::filesystem::space_info space_around(const std::filesystem::path& file) {
    constexpr std::uintmax_t plenty = std::numeric_limits<std::uintmax_t>::max() / 2;
    std::error_code unknown;
    const auto space = std::filesystem::space(file.has_parent_path() ? file.parent_path() : ".", unknown);
    return unknown || space.capacity == 0 ? std::filesystem::space_info{plenty, plenty, plenty} : space;
}

void sweep_small_tables(Sql& sql) {
    SQLite::Transaction transaction(sql.database);
    sql.run_on_both("DELETE FROM {}played WHERE game IN discarded");
    sql.run_on_both("DELETE FROM {}drafts WHERE game IN discarded");
    sql.run("DELETE FROM spare_rules WHERE game IN discarded");
    sql.run("DELETE FROM spare_foundations WHERE game IN discarded");
    sql.run("DELETE FROM spare_turns WHERE game IN discarded");
    transaction.commit();
}

/// False if there is nothing to give back.
bool shrink(Database& database, int pages) {
    const Sizes sizes = sizes_of(database);
    if (sizes.unused == 0) return false;
    if (database.sql().number("PRAGMA auto_vacuum") == 0) {
        // Every game waits for this, though only once, so it must be worth it.
        return sizes.unused > sizes.whole / 10 && make_shrinkable(database);
    }
    database.sql().database.exec(fmt::format("PRAGMA incremental_vacuum({})", pages));
    return true;
}

}  // namespace

std::filesystem::path file_of(Database& database) {
    return database.sql().database.getFilename();
}

Sizes sizes_of(Database& database) {
    Sql& sql = database.sql();
    const auto page = static_cast<std::uintmax_t>(sql.number("PRAGMA page_size"));
    return {.whole = page * sql.number("PRAGMA page_count"), .unused = page * sql.number("PRAGMA freelist_count")};
}

std::uintmax_t disk_room(const std::filesystem::path& file) {
    return space_around(file).available;
}

std::uintmax_t size_on_disk(const std::filesystem::path& file) {
    std::error_code missing;
    const std::uintmax_t size = std::filesystem::file_size(file, missing);
    return missing ? 0 : size;
}

std::uintmax_t usual_kept_room(const std::filesystem::path& file) {
    return std::min(space_around(file).capacity / 4, 256 * mebibyte);
}

void fold_log(Database& database) {
    sqlite3* handle = database.sql().database.getHandle();
    sqlite3_busy_timeout(handle, 0);
    sqlite3_wal_checkpoint_v2(handle, nullptr, SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
    sqlite3_busy_timeout(handle, Sql::busy_timeout_ms);
}

bool sweep(Database& database, Step step) {
    if (!database.needs_sweeping()) return false;
    Sql& sql = database.sql();
    const int amount = step == Step::cautious ? 16 : 256;
    if (std::ranges::any_of(sweeps, [&](const char* text) { return sql.run(text, amount) > 0; })) return true;
    if (shrink(database, amount)) return true;
    sweep_small_tables(sql);
    shrink(database, amount);
    // The commands wait for the last row of `discarded` to go, and then say how much room there is.
    fold_log(database);
    sql.run("DELETE FROM discarded");
    return false;
}

void Reserve::release() const {
    std::error_code ignored;
    std::filesystem::remove(file_, ignored);
}

void Reserve::refill() const {
    const std::uintmax_t held = size_on_disk(file_);
    if (held == size) return;
    const std::uintmax_t room = disk_room(file_) + held;
    const std::uintmax_t wanted = room >= 2 * size ? size : std::min(room / disk_block * disk_block, size / 2);
    if (wanted <= held) return;
    release();
    // Zeros would take no room on a disk that compresses.
    std::vector<std::uint64_t> noise(wanted / sizeof(std::uint64_t));
    std::ranges::generate(noise, std::mt19937_64(std::random_device()()));
    // If it fails, the next call tries again.
    std::ignore =
        os::write_private_file(file_, {reinterpret_cast<const char*>(noise.data()), wanted}, os::IfPresent::replace);
}

}  // namespace brawl::store
