#include "server/store/database.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <unordered_map>

#include "server/store/packing.hpp"
#include "server/store/schema.hpp"

namespace brawl::store {
namespace {

constexpr int busy_timeout_ms = 1000;

struct Blob {
    const std::string& bytes;
};

void bind_value(SQLite::Statement& statement, int place, std::integral auto number) {
    statement.bind(place, static_cast<std::int64_t>(number));
}
void bind_value(SQLite::Statement& statement, int place, const std::string& text) {
    statement.bind(place, text);
}
void bind_value(SQLite::Statement& statement, int place, Blob blob) {
    statement.bind(place, blob.bytes.data(), static_cast<int>(blob.bytes.size()));
}

std::string bytes_in(SQLite::Statement& row) {
    return row.getColumn(0).getString();
}

GameRecord game_in(SQLite::Statement& row) {
    return {.id = static_cast<GameId>(row.getColumn(0).getInt64()), .bytes = row.getColumn(1).getString()};
}

PlayerRow player_in(SQLite::Statement& row) {
    return {.id = static_cast<PlayerId>(row.getColumn(0).getInt64()),
            .key_hash = row.getColumn(1).getString(),
            .name = row.getColumn(2).getString(),
            .banned = row.getColumn(3).getInt() != 0};
}

template <class Row>
std::optional<Row> first_of(std::vector<Row> rows) {
    return rows.empty() ? std::nullopt : std::optional(std::move(rows.front()));
}

}  // namespace

struct Database::Sql {
    Sql(const std::filesystem::path& file, int flags) : database(file.string(), flags, busy_timeout_ms) {}

    /// `text` is a literal, whose address finds its compiled statement again.
    SQLite::Statement& prepare(const char* text, const auto&... values) {
        SQLite::Statement& statement = statements.try_emplace(text, database, text).first->second;
        statement.tryReset();
        [[maybe_unused]] int place = 0;
        (bind_value(statement, ++place, values), ...);
        return statement;
    }

    void run(const char* text, const auto&... values) { prepare(text, values...).exec(); }

    /// Reads to the end, so that no statement is left holding a snapshot open.
    auto rows(auto read, const char* text, const auto&... values) {
        SQLite::Statement& statement = prepare(text, values...);
        std::vector<decltype(read(statement))> found;
        while (statement.executeStep()) found.push_back(read(statement));
        return found;
    }

    void write_game(GameId game, const GameRow& row) {
        run("INSERT INTO games VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET record = ?3", game, row.over,
            Blob{row.record});
        if (!row.over) return;
        run("UPDATE games SET finished = 1 WHERE id = ?", game);
        run("DELETE FROM drafts WHERE game = ?", game);
        for (const PlayerId player : row.players) run("REPLACE INTO played VALUES (?, ?)", player, game);
    }

    void delete_game(GameId game) {
        for (const char* text :
             {"DELETE FROM games WHERE id = ?", "DELETE FROM played WHERE game = ?", "DELETE FROM rules WHERE game = ?",
              "DELETE FROM foundations WHERE game = ?", "DELETE FROM turns WHERE game = ?",
              "DELETE FROM drafts WHERE game = ?", "DELETE FROM chat WHERE game = ?"}) {
            run(text, game);
        }
    }

    SQLite::Database database;
    std::unordered_map<const char*, SQLite::Statement> statements;
};

Database::Database(const std::filesystem::path& file, Access access)
    : sql_(std::make_unique<Sql>(file, access == Access::read ? SQLite::OPEN_READONLY : SQLite::OPEN_READWRITE)) {
    // Closing a database folds its log into it, which must not happen to one that is refused.
    sqlite3* handle = sql_->database.getHandle();
    const int has_log = std::filesystem::exists(file.string() + "-wal") ? 1 : 0;
    sqlite3_db_config(handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log, nullptr);
    check_schema(sql_->database);
    if (access == Access::read) return;
    sqlite3_db_config(handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
    // Temporary tables stay in memory, because a container may have nowhere else to write.
    sql_->database.exec(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY;"
        "PRAGMA journal_size_limit = 8388608");
    migrate(sql_->database);
}

Database::~Database() = default;

void Database::write(const Batch& batch) {
    Sql& sql = *sql_;
    SQLite::Transaction transaction(sql.database);
    for (const auto& [game, bytes] : batch.rules) sql.run("REPLACE INTO rules VALUES (?, ?)", game, Blob{pack(bytes)});
    for (const auto& [game, bytes] : batch.foundations) {
        sql.run("REPLACE INTO foundations VALUES (?, ?)", game, Blob{pack(bytes)});
    }
    for (const auto& [key, row] : batch.turns) {
        sql.run("REPLACE INTO turns VALUES (?, ?, ?, ?)", key.first, key.second, Blob{pack(row.state)},
                Blob{pack(row.cause)});
    }
    for (const auto& [key, row] : batch.drafts) {
        sql.run("REPLACE INTO drafts VALUES (?, ?, ?, ?)", key.first, index(key.second), row.turn, Blob{row.orders});
    }
    for (const auto& [key, bytes] : batch.chat) {
        sql.run("REPLACE INTO chat VALUES (?, ?, ?)", key.first, key.second, Blob{bytes});
        if (key.second > kept_chat_lines) {
            sql.run("DELETE FROM chat WHERE game = ? AND number = ?", key.first, key.second - kept_chat_lines);
        }
    }
    for (const auto& [player, row] : batch.players) {
        sql.run("REPLACE INTO players VALUES (?, ?, ?, ?)", player, Blob{row.key_hash}, row.name, row.banned);
    }
    for (const auto& [game, row] : batch.games) sql.write_game(game, row);
    for (const GameId game : batch.deleted) sql.delete_game(game);
    if (batch.counters) {
        sql.run("REPLACE INTO counters VALUES (1, ?, ?)", batch.counters->clock.count(), batch.counters->last_game);
    }
    transaction.commit();
}

void Database::copy_to(const std::filesystem::path& copy) {
    sql_->run("VACUUM INTO ?", copy.string());
}

Counters Database::counters() {
    const auto read = [](SQLite::Statement& row) {
        return Counters{.clock = std::chrono::milliseconds(row.getColumn(0).getInt64()),
                        .last_game = static_cast<GameId>(row.getColumn(1).getInt64())};
    };
    return first_of(sql_->rows(read, "SELECT clock_ms, last_game FROM counters")).value_or(Counters{});
}

std::vector<GameRecord> Database::unfinished_games() {
    return sql_->rows(game_in, "SELECT id, record FROM games WHERE finished = 0 ORDER BY id");
}

std::vector<GameRecord> Database::all_games() {
    return sql_->rows(game_in, "SELECT id, record FROM games ORDER BY id");
}

std::vector<GameRecord> Database::finished_games_of(PlayerId player, int limit) {
    return sql_->rows(
        game_in, "SELECT id, record FROM played JOIN games ON id = game WHERE player = ? ORDER BY game DESC LIMIT ?",
        player, limit);
}

std::optional<std::string> Database::game(GameId game) {
    return first_of(sql_->rows(bytes_in, "SELECT record FROM games WHERE id = ?", game));
}

std::string Database::rules(GameId game) {
    return unpack(first_of(sql_->rows(bytes_in, "SELECT packed FROM rules WHERE game = ?", game)).value_or(""));
}

std::string Database::foundation(GameId game) {
    return unpack(first_of(sql_->rows(bytes_in, "SELECT packed FROM foundations WHERE game = ?", game)).value_or(""));
}

std::optional<TurnRow> Database::turn(GameId game, Turn turn) {
    const auto read = [](SQLite::Statement& row) {
        return TurnRow{.state = row.getColumn(0).getString(), .cause = row.getColumn(1).getString()};
    };
    const auto row =
        first_of(sql_->rows(read, "SELECT state, cause FROM turns WHERE game = ? AND turn = ?", game, turn));
    if (!row) return std::nullopt;
    return TurnRow{.state = unpack(row->state), .cause = unpack(row->cause)};
}

std::map<SeatId, std::string> Database::drafts(GameId game, Turn turn) {
    const auto read = [](SQLite::Statement& row) {
        return std::pair(static_cast<SeatId>(row.getColumn(0).getInt()), row.getColumn(1).getString());
    };
    const auto rows = sql_->rows(read, "SELECT seat, orders FROM drafts WHERE game = ? AND turn = ?", game, turn);
    return {rows.begin(), rows.end()};
}

std::vector<std::string> Database::chat(GameId game) {
    return sql_->rows(bytes_in, "SELECT record FROM chat WHERE game = ? ORDER BY number", game);
}

std::optional<PlayerRow> Database::player(PlayerId player) {
    return first_of(sql_->rows(player_in, "SELECT id, key_hash, name, banned FROM players WHERE id = ?", player));
}

std::vector<PlayerRow> Database::players() {
    return sql_->rows(player_in, "SELECT id, key_hash, name, banned FROM players ORDER BY name, id");
}

}  // namespace brawl::store
