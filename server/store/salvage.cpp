#include "server/store/salvage.hpp"

#include <SQLiteCpp/Backup.h>

#include <algorithm>
#include <array>

#include "server/store/audit.hpp"
#include "server/store/room.hpp"
#include "server/store/schema.hpp"
#include "server/store/sql.hpp"
#include "shared/game/refusal.hpp"
#include "shared/os/files.hpp"

namespace brawl::store {
namespace {

constexpr std::string_view rebuilt_ending = ".rebuilt";
constexpr std::string_view damaged_ending = ".damaged";

/// Tables whose losses no reading of the games would show.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> unaudited{{
    {"players", "some players and their bans"},
    {"played", "some entries in players' lists of finished games"},
    {"results", "some of the score between players"},
    {"drafts", "some orders for turns that are being planned"},
    {"chat", "some chat"},
}};

/// Nothing if it meets damage, of which a missing table is one kind.
std::optional<bool> next_row(std::optional<SQLite::Statement>& rows, SQLite::Database& from, const std::string& query) {
    try {
        if (!rows) rows.emplace(from, query);
        return rows->executeStep();
    } catch (const std::exception& error) {
        if (code_of(error) != SQLITE_CORRUPT && code_of(error) != SQLITE_ERROR) throw;
        return std::nullopt;
    }
}

/// False if damage cut it short.
bool copy_rows(SQLite::Database& from, const std::string& query, SQLite::Database& to, const std::string& table) {
    std::optional<SQLite::Statement> rows;
    std::optional<SQLite::Statement> insert;
    for (;;) {
        const auto more = next_row(rows, from, query);
        if (!more || !*more) return more.has_value();
        if (!insert) {
            std::string places = "?";
            for (int column = 1; column < rows->getColumnCount(); ++column) places += ", ?";
            insert.emplace(to, fmt::format("INSERT OR IGNORE INTO {} VALUES ({})", table, places));
        }
        for (int column = 0; column < rows->getColumnCount(); ++column) {
            const SQLite::Column value = rows->getColumn(column);
            if (value.isInteger()) {
                insert->bind(column + 1, value.getInt64());
            } else if (value.isText()) {
                insert->bind(column + 1, value.getString());
            } else {
                const std::string bytes = value.getString();
                insert->bind(column + 1, bytes.data(), static_cast<int>(bytes.size()));
            }
        }
        insert->exec();
        insert->reset();
    }
}

/// A scan stops at damage. So it then comes from the other end, and looks up each game from both ends.
bool copy_table(SQLite::Database& from, const std::string& source, SQLite::Database& to, const std::string& table) {
    const std::string all = "SELECT * FROM " + source;
    if (copy_rows(from, all, to, table)) return true;

    const std::string key =
        table.ends_with("games") ? "id" : SQLite::Statement(to, "SELECT * FROM " + table).getColumnName(0);
    const bool by_game = key == "game" || table.ends_with("games");
    const std::int64_t last_game = to.execAndGet("SELECT coalesce(max(last_game), 0) FROM counters").getInt64();
    for (const bool backwards : {true, false}) {
        from.exec(fmt::format("PRAGMA reverse_unordered_selects = {}", backwards));
        if (backwards) copy_rows(from, all, to, table);
        for (std::int64_t game = 1; by_game && game <= last_game; ++game) {
            copy_rows(from, fmt::format("{} WHERE {} = {}", all, key, game), to, table);
        }
    }
    return false;
}

std::vector<std::string> tables_in(SQLite::Database& database) {
    std::vector<std::string> tables;
    SQLite::Statement names(database, "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid");
    while (names.executeStep()) tables.push_back(names.getColumn(0).getString());
    return tables;
}

/// A game that has lost its record gets an empty one, so that it is listed as damaged and can be deleted.
void mend_references(SQLite::Database& to, int version) {
    to.exec(fmt::format(R"(
    INSERT OR IGNORE INTO games SELECT game, 0, x'' FROM (SELECT game FROM rules UNION SELECT game FROM turns {});
    INSERT OR IGNORE INTO counters VALUES (1, 0, 0);
    UPDATE counters SET last_game = max(last_game, (SELECT coalesce(max(id), 0) FROM games));
    )",
                        version > 1 ? "UNION SELECT game FROM history EXCEPT SELECT game FROM discarded" : ""));
    if (version == schema_version) fill_spares(to);
}

Losses copy_tables(SQLite::Database& from, const std::filesystem::path& copy) {
    const SQLite::Transaction one_moment(from);
    const int version = version_of(from);
    SQLite::Database to(copy.string(), SQLite::OPEN_READWRITE);
    to.exec("PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = MEMORY; PRAGMA temp_store = MEMORY");
    migrate(to, version);
    SQLite::Transaction transaction(to);
    const std::vector<std::string> tables = tables_in(to);
    Losses losses;
    for (const std::string& table : tables) {
        if (copy_table(from, table, to, table)) continue;
        const std::string spare = "spare_" + table;
        if (std::ranges::find(tables, spare) != tables.end() && copy_table(from, spare, to, table)) continue;
        for (const auto& [name, loss] : unaudited) {
            if (name == table) losses.emplace_back(loss);
        }
    }
    mend_references(to, version);
    transaction.commit();
    return losses;
}

std::filesystem::path beside(const std::filesystem::path& file, std::string_view ending) {
    return std::filesystem::path(file) += ending;
}

/// A new private file, which is removed unless it is kept.
class Scratch {
public:
    explicit Scratch(std::filesystem::path path) : path_(std::move(path)) {
        or_fail(os::write_private_file(path_, "", os::IfPresent::replace));
    }
    ~Scratch() {
        std::error_code ignored;
        if (!kept_) std::filesystem::remove(path_, ignored);
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    const std::filesystem::path& path() const { return path_; }
    void keep() { kept_ = true; }

private:
    std::filesystem::path path_;
    bool kept_ = false;
};

void copy_pages(SQLite::Database& from, SQLite::Database& to) {
    if (SQLite::Backup(to, from).executeStep() != SQLITE_DONE) throw std::runtime_error("the database is busy");
}

void take_contents(Database& database, const Scratch& rebuilt) {
    SQLite::Database from(rebuilt.path().string());
    copy_pages(from, database.sql().database);
}

/// The new file and the log each take the contents once.
bool has_room_for_copies(Database& database, std::uintmax_t copies) {
    const Sizes sizes = sizes_of(database);
    return disk_room(file_of(database)) > copies * (sizes.whole - sizes.unused);
}

/// Rows that were cut off from their table are still in it, for a tool such as SQLite's `.recover`.
void keep_damaged_file(Database& database) {
    const auto file = beside(file_of(database), damaged_ending);
    if (std::filesystem::exists(file) || !has_room_for_copies(database, 3)) return;
    Scratch kept(file);
    SQLite::Database to(file.string(), SQLite::OPEN_READWRITE);
    copy_pages(database.sql().database, to);
    kept.keep();
}

}  // namespace

Losses copy_readable(Database& database, const std::filesystem::path& copy) {
    const Losses of_tables = copy_tables(database.sql().database, copy);
    Database made(copy, Database::Access::frozen);
    Losses losses = audit(made);
    losses.insert(losses.end(), of_tables.begin(), of_tables.end());
    return losses;
}

Losses repair(Database& database) {
    if (!has_room_for_copies(database, 2)) {
        throw Damaged("its database is damaged, and repairing it needs twice its size free on the disk");
    }
    const Scratch rebuilt(beside(file_of(database), rebuilt_ending));
    Losses losses = copy_readable(database, rebuilt.path());
    if (!losses.empty()) keep_damaged_file(database);
    take_contents(database, rebuilt);
    return losses;
}

bool make_shrinkable(Database& database) {
    if (!has_room_for_copies(database, 3)) return false;
    // Damage must take the way of `repair`, which says what is lost.
    if (database.sql().database.execAndGet("PRAGMA quick_check(1)").getString() != "ok") {
        throw SQLite::Exception("the database is damaged", SQLITE_CORRUPT);
    }
    const Scratch rebuilt(beside(file_of(database), rebuilt_ending));
    copy_tables(database.sql().database, rebuilt.path());
    take_contents(database, rebuilt);
    return true;
}

void save_rescued_copy(Database& database) {
    const Scratch copy(beside(file_of(database), rebuilt_ending));
    copy_tables(database.sql().database, copy.path());
    std::filesystem::rename(copy.path(), rescued_copy_of(file_of(database)));
}

std::filesystem::path rescued_copy_of(const std::filesystem::path& file) {
    return beside(file, ".rescued");
}

void remove_unfinished_rebuild(const std::filesystem::path& file) {
    std::error_code ignored;
    std::filesystem::remove(beside(file, rebuilt_ending), ignored);
}

}  // namespace brawl::store
