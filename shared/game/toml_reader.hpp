#pragma once

#include <toml++/toml.h>

#include <deque>
#include <map>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "shared/game/units.hpp"

namespace brawl {

/// "SOURCE:LINE: KEY: cause".
struct TomlError : std::runtime_error {
    explicit TomlError(const std::string& message, std::size_t at = 0) : std::runtime_error(message), line(at) {}

    /// Where the text stops being TOML; 0 for any other fault.
    std::size_t line;
};

class TomlDocument;

/// One table of a file that users edit. Keys match in any letter case, and every read checks its value.
/// Where a file extends others, a key comes from the first file that has it.
class TomlReader {
public:
    /// Null if it is missing.
    const toml::node* find(std::string_view key) const;
    bool has(std::string_view key) const { return find(key) != nullptr; }
    /// The keys of the first file that has this table.
    std::vector<std::string> keys() const;

    void number(std::string_view key, int& value, int min, int max) const;
    /// Squares, with or without decimals.
    void length(std::string_view key, Length& value, int max_squares) const;
    void flag(std::string_view key, bool& value) const;
    void text(std::string_view key, std::string& value, std::size_t max_characters) const;
    void numbers(std::string_view key, std::vector<int>& values, int min, int max, std::size_t most) const;
    void keywords(std::string_view key, std::vector<std::string>& values) const;
    void texts(std::string_view key, std::vector<std::string>& values, std::size_t max_characters,
               std::size_t most) const;

    template <class Enum>
    void choice(std::string_view key, Enum& value, std::span<const std::string_view> names) const {
        value = static_cast<Enum>(position_in(key, names));
    }

    TomlReader table(std::string_view key) const;
    /// This table, falling back on the whole of each file that the document extends.
    TomlReader extended() const;
    /// Where this table begins in the user's file.
    std::size_t line() const { return layers_.front()->source().begin.line; }

    /// Reads a list of tables with `read_row(TomlReader, Row&)`.
    template <class Row, class ReadRow>
    void rows(std::string_view key, std::vector<Row>& values, std::size_t most, ReadRow read_row) const {
        for (const TomlReader& row : tables(key, most)) read_row(row, values.emplace_back());
    }

    /// Throws a `TomlError` about `key` unless `holds`.
    void require(bool holds, std::string_view key, std::string_view cause) const;

private:
    friend class TomlDocument;
    TomlReader(TomlDocument& document, std::string path, std::vector<const toml::table*> layers)
        : document_(&document), path_(std::move(path)), layers_(std::move(layers)) {}

    const toml::node& needed(std::string_view key) const;
    const toml::array& list(std::string_view key, std::size_t most) const;
    std::vector<TomlReader> tables(std::string_view key, std::size_t most) const;
    std::size_t position_in(std::string_view key, std::span<const std::string_view> names) const;

    TomlDocument* document_;
    std::string path_;
    std::vector<const toml::table*> layers_;
};

/// A user's file and the built-in ones that it extends.
class TomlDocument {
public:
    /// Throws a `TomlError` for text that is too large or is not TOML.
    TomlDocument(std::string_view text, std::string_view source, std::size_t max_bytes);

    /// Adds a file to fall back on, and gives a reader of that file alone.
    TomlReader extend(std::string_view text);
    TomlReader root();

    /// Throws for a key of the user's file that nothing has read.
    void refuse_unread_keys() const { refuse_unread_keys(files_.front(), ""); }

private:
    friend class TomlReader;
    [[noreturn]] void fail(const toml::node* at, std::string_view path, std::string_view cause) const;
    void refuse_unread_keys(const toml::node& node, const std::string& path) const;

    std::string source_;
    std::deque<toml::table> files_;
    /// The keys that were looked for in each table.
    std::map<const toml::table*, std::vector<std::string>> asked_;
};

}  // namespace brawl
