#include "server/store/database.hpp"

#include "server/store/packing.hpp"
#include "server/store/salvage.hpp"
#include "server/store/schema.hpp"
#include "server/store/sql.hpp"

namespace brawl::store {
namespace {

std::unique_ptr<Sql> connect(const std::filesystem::path& file, Database::Access access) {
    if (access != Database::Access::frozen) {
        return std::make_unique<Sql>(file.string(),
                                     access == Database::Access::read ? SQLite::OPEN_READONLY : SQLite::OPEN_READWRITE);
    }
    std::string address = "file:";
    for (const char byte : file.string()) address += fmt::format("%{:02x}", static_cast<unsigned char>(byte));
    return std::make_unique<Sql>(address + "?immutable=1", SQLite::OPEN_READONLY | SQLite::OPEN_URI);
}

void write_turn(Sql& sql, GameId game, Turn turn, const TurnRow& row) {
    // A game has one row in the spare table, so each turn replaces the last.
    sql.run_on_both("REPLACE INTO {}turns VALUES (?, ?, ?, ?)", game, turn, Blob{pack(row.state)},
                    Blob{pack(row.cause)});
}

void write_chat(Sql& sql, GameId game, std::uint64_t number, const std::string& bytes) {
    sql.run("REPLACE INTO chat VALUES (?, ?, ?)", game, number, Blob{bytes});
    if (number > kept_chat_lines)
        sql.run("DELETE FROM chat WHERE game = ? AND number = ?", game, number - kept_chat_lines);
}

void write_game(Sql& sql, GameId game, const GameRow& row) {
    sql.run_on_both("INSERT INTO {}games VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET record = ?3", game, row.over,
                    Blob{row.record});
    if (!row.over) return;
    sql.run_on_both("UPDATE {}games SET finished = 1 WHERE id = ?", game);
    sql.run_on_both("DELETE FROM {}drafts WHERE game = ?", game);
    sql.run("DELETE FROM spare_rules WHERE game = ?", game);
    sql.run("DELETE FROM spare_foundations WHERE game = ?", game);
    sql.run("DELETE FROM spare_turns WHERE game = ?", game);
    for (const PlayerId player : row.players) sql.run_on_both("REPLACE INTO {}played VALUES (?, ?)", player, game);
}

void write_block(Sql& sql, const TurnBlock& block) {
    const int replaced =
        sql.run("DELETE FROM turns WHERE game = ? AND turn BETWEEN ? AND ?", block.game, block.first, block.last);
    // Otherwise its game has been deleted and swept while it was being packed.
    if (replaced == 0 && !block.copied) return;
    sql.run("REPLACE INTO history VALUES (?, ?, ?, ?)", block.game, block.last, block.first, Blob{block.packed});
}

}  // namespace

bool is_file_damage(const std::exception& error) {
    return code_of(error) == SQLITE_CORRUPT || code_of(error) == SQLITE_NOTADB;
}

Database::Database(const std::filesystem::path& file, Access access) : sql_(connect(file, access)) {
    // Closing a database folds its log into it, which must not happen to one that is refused.
    sqlite3* handle = sql_->database.getHandle();
    const int has_log = std::filesystem::exists(file.string() + "-wal") ? 1 : 0;
    sqlite3_db_config(handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log, nullptr);
    check_schema(sql_->database);
    if (access != Access::write) return;
    sqlite3_db_config(handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
    was_migrated_ = version() > 0 && version() < schema_version;
    if (version() == 0) sql_->database.exec("PRAGMA auto_vacuum = INCREMENTAL");
    // Temporary tables stay in memory, because a container may have nowhere else to write. Wiping what is deleted would
    // take as much room in the log as it frees.
    sql_->database.exec(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY;"
        "PRAGMA journal_size_limit = 8388608; PRAGMA secure_delete = FAST");
    try {
        migrate(sql_->database);
    } catch (const std::exception& error) {
        if (code_of(error) != SQLITE_CORRUPT) throw;
        lost_on_opening_ = repair(*this);
        migrate(sql_->database);
    }
}

Database::~Database() = default;

int Database::version() {
    return version_of(sql_->database);
}

void Database::write(const Batch& batch) {
    Sql& sql = *sql_;
    SQLite::Transaction transaction(sql.database);
    for (const auto& [game, bytes] : batch.rules) {
        sql.run_on_both("REPLACE INTO {}rules VALUES (?, ?)", game, Blob{pack(bytes)});
    }
    for (const auto& [game, bytes] : batch.foundations) {
        sql.run_on_both("REPLACE INTO {}foundations VALUES (?, ?)", game, Blob{pack(bytes)});
    }
    for (const TurnBlock& block : batch.blocks) write_block(sql, block);
    for (const auto& [key, row] : batch.turns) write_turn(sql, key.first, key.second, row);
    for (const auto& [key, row] : batch.drafts) {
        sql.run_on_both("REPLACE INTO {}drafts VALUES (?, ?, ?, ?)", key.first, index(key.second), row.turn,
                        Blob{row.orders});
    }
    for (const auto& [key, bytes] : batch.chat) write_chat(sql, key.first, key.second, bytes);
    for (const auto& [player, row] : batch.players) {
        sql.run_on_both("REPLACE INTO {}players VALUES (?, ?, ?, ?, ?)", player, Blob{row.key_hash}, row.name,
                        row.banned, row.last_seen);
    }
    for (const ResultRow& row : batch.results) {
        sql.run_on_both("REPLACE INTO {}results VALUES (?, ?, ?)", row.player, row.game, row.won);
    }
    for (const auto& [game, row] : batch.games) write_game(sql, game, row);
    for (const GameId game : batch.deleted) {
        sql.run_on_both("DELETE FROM {}games WHERE id = ?", game);
        sql.run("REPLACE INTO discarded VALUES (?)", game);
    }
    if (batch.counters) {
        sql.run_on_both("REPLACE INTO {}counters VALUES (1, ?, ?)", batch.counters->clock.count(),
                        batch.counters->last_game);
    }
    transaction.commit();
}

}  // namespace brawl::store
