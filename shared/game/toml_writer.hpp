#pragma once

#include <toml++/toml.h>

#include <span>
#include <string>
#include <vector>

namespace brawl {

/// Fills a TOML table through the calls that `TomlReader` reads one with, so that one schema serves both ways.
class TomlWriter {
public:
    explicit TomlWriter(toml::table& table) : table_(&table) {}

    void number(std::string_view key, int value, int /*min*/, int /*max*/) const { table_->insert(key, value); }
    void flag(std::string_view key, bool value) const { table_->insert(key, value); }
    void text(std::string_view key, const std::string& value, std::size_t /*max*/) const { table_->insert(key, value); }

    void numbers(std::string_view key, const std::vector<int>& values, int /*min*/, int /*max*/,
                 std::size_t /*most*/) const {
        list(key, values);
    }
    void keywords(std::string_view key, const std::vector<std::string>& values) const { list(key, values); }
    void texts(std::string_view key, const std::vector<std::string>& values, std::size_t /*max*/,
               std::size_t /*most*/) const {
        list(key, values);
    }

    template <class Enum>
    void choice(std::string_view key, Enum value, std::span<const std::string_view> names) const {
        table_->insert(key, names[static_cast<std::size_t>(value)]);
    }

    TomlWriter table(std::string_view key) const {
        return TomlWriter(*table_->insert(key, toml::table{}).first->second.as_table());
    }

    template <class Row, class WriteRow>
    void rows(std::string_view key, std::vector<Row>& values, std::size_t /*most*/, WriteRow write_row) const {
        toml::array array;
        for (Row& value : values) write_row(TomlWriter(array.emplace_back<toml::table>()), value);
        table_->insert(key, std::move(array));
    }

    /// What is written was checked when it was read.
    void require(bool /*holds*/, std::string_view /*key*/, std::string_view /*cause*/) const {}

private:
    template <class T>
    void list(std::string_view key, const std::vector<T>& values) const {
        toml::array array;
        array.insert(array.end(), values.begin(), values.end());
        table_->insert(key, std::move(array));
    }

    toml::table* table_;
};

}  // namespace brawl
