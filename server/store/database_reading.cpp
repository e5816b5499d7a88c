#include "server/store/columns.hpp"
#include "server/store/database.hpp"
#include "server/store/packing.hpp"
#include "server/store/sql.hpp"

namespace brawl::store {
namespace {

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
            .banned = row.getColumn(3).getInt() != 0,
            .last_seen = row.getColumnCount() > 4 ? row.getColumn(4).getInt64() : 0};
}

template <class Row>
std::optional<Row> first_of(std::vector<Row> rows) {
    return rows.empty() ? std::nullopt : std::optional(std::move(rows.front()));
}

/// If both fail, the first failure is the one that names the cause.
auto first_or_else(const auto& first, const auto& second) {
    try {
        return first();
    } catch (const std::exception&) {
        const std::exception_ptr cause = std::current_exception();
        try {
            return second();
        } catch (const std::exception&) {
            std::rethrow_exception(cause);
        }
    }
}

auto from_either_copy(const auto& read) {
    return first_or_else([&] { return read(Copy::main); }, [&] { return read(Copy::spare); });
}

auto sound_rows(Sql& sql, auto read, const char* text, const auto&... values) {
    return from_either_copy([&](Copy copy) { return sql.rows(copy, read, text, values...); });
}

std::string unpacked_row(Sql& sql, const char* text, GameId game) {
    return from_either_copy(
        [&](Copy copy) { return unpack(first_of(sql.rows(copy, bytes_in, text, game)).value_or("")); });
}

std::optional<TurnRow> loose_turn(Sql& sql, Copy copy, GameId game, Turn turn) {
    const auto read = [](SQLite::Statement& row) {
        return TurnRow{.state = row.getColumn(0).getString(), .cause = row.getColumn(1).getString()};
    };
    const auto row =
        first_of(sql.rows(copy, read, "SELECT state, cause FROM {}turns WHERE game = ? AND turn = ?", game, turn));
    if (!row) return std::nullopt;
    return TurnRow{.state = unpack(row->state), .cause = unpack(row->cause)};
}

}  // namespace

Counters Database::counters() {
    const auto read = [](SQLite::Statement& row) {
        return Counters{.clock = std::chrono::milliseconds(row.getColumn(0).getInt64()),
                        .last_game = static_cast<GameId>(row.getColumn(1).getInt64())};
    };
    return first_of(sound_rows(*sql_, read, "SELECT clock_ms, last_game FROM {}counters")).value_or(Counters{});
}

std::vector<GameRecord> Database::unfinished_games() {
    return sound_rows(*sql_, game_in, "SELECT id, record FROM {}games WHERE finished = 0 ORDER BY id");
}

std::vector<GameRecord> Database::all_games() {
    return sound_rows(*sql_, game_in, "SELECT id, record FROM {}games ORDER BY id");
}

std::vector<GameRecord> Database::finished_games_of(PlayerId player, int limit) {
    return sound_rows(
        *sql_, game_in,
        "SELECT id, record FROM {0}played JOIN {0}games ON id = game WHERE player = ? ORDER BY game DESC LIMIT ?",
        player, limit);
}

std::optional<std::string> Database::game(GameId game) {
    return first_of(sound_rows(*sql_, bytes_in, "SELECT record FROM {}games WHERE id = ?", game));
}

std::string Database::rules(GameId game) {
    return unpacked_row(*sql_, "SELECT packed FROM {}rules WHERE game = ?", game);
}

std::string Database::foundation(GameId game) {
    return unpacked_row(*sql_, "SELECT packed FROM {}foundations WHERE game = ?", game);
}

std::optional<TurnRow> Database::turn(GameId game, Turn turn) {
    // The loose rows come first, so that a turn is not missed while it moves into a block.
    const auto from = [&](Copy copy) {
        auto row = loose_turn(*sql_, copy, game, turn);
        return row ? row : turn_from_block(game, turn);
    };
    return first_or_else([&] { return from(Copy::main); },
                         [&] {
                             auto spare = from(Copy::spare);
                             if (!spare) throw std::bad_optional_access();
                             return spare;
                         });
}

std::optional<TurnRow> Database::turn_from_block(GameId game, Turn turn) {
    const auto is_open = [&] {
        return block_.game == game && turn >= block_.first && turn - block_.first < std::ssize(block_.turns);
    };
    if (!is_open() && version() > 1) {
        const auto read = [](SQLite::Statement& row) {
            return TurnBlock{.first = row.getColumn(0).getInt(), .packed = row.getColumn(1).getString()};
        };
        const auto block = first_of(sql_->rows(
            Copy::main, read, "SELECT first, packed FROM history WHERE game = ? AND last >= ? ORDER BY last LIMIT 1",
            game, turn));
        if (block && block->first >= 1 && block->first <= turn) {
            block_ = {.game = game, .first = block->first, .turns = unpack_turns(block->packed)};
        }
    }
    return is_open() ? std::optional(block_.turns[turn - block_.first]) : std::nullopt;
}

std::vector<Turn> Database::loose_turns(GameId game) {
    const auto read = [](SQLite::Statement& row) -> Turn { return row.getColumn(0).getInt(); };
    return sql_->rows(Copy::main, read, "SELECT turn FROM turns WHERE game = ? ORDER BY turn", game);
}

std::map<SeatId, std::string> Database::drafts(GameId game, Turn turn) {
    const auto read = [](SQLite::Statement& row) {
        return std::pair(static_cast<SeatId>(row.getColumn(0).getInt()), row.getColumn(1).getString());
    };
    const auto rows =
        sound_rows(*sql_, read, "SELECT seat, orders FROM {}drafts WHERE game = ? AND turn = ?", game, turn);
    return {rows.begin(), rows.end()};
}

std::vector<std::string> Database::chat(GameId game) {
    try {
        return sql_->rows(Copy::main, bytes_in, "SELECT record FROM chat WHERE game = ? ORDER BY number", game);
    } catch (const std::exception& error) {
        if (code_of(error) != SQLITE_CORRUPT) throw;
        return {};
    }
}

std::optional<PlayerRow> Database::player(PlayerId player) {
    return first_of(sound_rows(*sql_, player_in, "SELECT * FROM {}players WHERE id = ?", player));
}

std::vector<PlayerRow> Database::players() {
    return sound_rows(*sql_, player_in, "SELECT * FROM {}players ORDER BY name, id");
}

std::vector<ResultRow> Database::results_of(PlayerId player, int limit) {
    const auto read = [player](SQLite::Statement& row) {
        return ResultRow{.player = player,
                         .game = static_cast<GameId>(row.getColumn(0).getInt64()),
                         .won = row.getColumn(1).getInt() != 0};
    };
    return sound_rows(*sql_, read, "SELECT game, won FROM {}results WHERE player = ? ORDER BY game DESC LIMIT ?",
                      player, limit);
}

bool Database::needs_sweeping() {
    return version() > 1 && sql_->number("SELECT EXISTS (SELECT * FROM discarded)") != 0;
}

}  // namespace brawl::store
