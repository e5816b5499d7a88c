#pragma once

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <map>
#include <optional>
#include <vector>

// For this folder alone: statements that are compiled once, and tables that are kept twice.
namespace brawl::store {

struct Blob {
    const std::string& bytes;
};

/// What a game needs to go on is also in a table with `spare_` before its name, and so on another page of the file.
enum class Copy : bool { main, spare };

/// In these calls `text` is a literal, whose address finds its compiled statement again. Its `{}` stands before the
/// name of a table that has a spare.
class Sql {
public:
    Sql(const std::string& name, int flags) : database(name, flags, busy_timeout_ms) {}

    /// Gives the number of rows that it changed.
    int run(const char* text, const auto&... values) { return prepare(Copy::main, text, values...).exec(); }

    void run_on_both(const char* text, const auto&... values) {
        for (const Copy copy : {Copy::main, Copy::spare}) prepare(copy, text, values...).exec();
    }

    /// Reads to the end, so that no statement is left holding a snapshot open.
    auto rows(Copy copy, auto read, const char* text, const auto&... values) {
        SQLite::Statement& statement = prepare(copy, text, values...);
        std::vector<decltype(read(statement))> found;
        while (statement.executeStep()) found.push_back(read(statement));
        return found;
    }

    std::int64_t number(const char* text) {
        return rows(Copy::main, [](SQLite::Statement& row) { return row.getColumn(0).getInt64(); }, text).at(0);
    }

    static constexpr int busy_timeout_ms = 1000;
    SQLite::Database database;

private:
    SQLite::Statement& prepare(Copy copy, const char* text, const auto&... values) {
        auto found = statements_.find({text, copy});
        if (found == statements_.end()) {
            const std::string whole = fmt::format(fmt::runtime(text), copy == Copy::spare ? "spare_" : "");
            found = statements_.try_emplace({text, copy}, database, whole).first;
        }
        SQLite::Statement& statement = found->second;
        statement.tryReset();
        [[maybe_unused]] int place = 0;
        (bind(statement, ++place, values), ...);
        return statement;
    }

    static void bind(SQLite::Statement& statement, int place, std::integral auto value) {
        statement.bind(place, static_cast<std::int64_t>(value));
    }
    static void bind(SQLite::Statement& statement, int place, const std::string& text) { statement.bind(place, text); }
    static void bind(SQLite::Statement& statement, int place, Blob blob) {
        statement.bind(place, blob.bytes.data(), static_cast<int>(blob.bytes.size()));
    }

    std::map<std::pair<const char*, Copy>, SQLite::Statement> statements_;
};

/// SQLite's primary result code, or 0 if the error is not SQLite's.
inline int code_of(const std::exception& error) {
    const auto* failure = dynamic_cast<const SQLite::Exception*>(&error);
    return failure == nullptr ? 0 : failure->getErrorCode() & 0xff;
}

}  // namespace brawl::store
