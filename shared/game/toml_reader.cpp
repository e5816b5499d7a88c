#include "shared/game/toml_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "shared/game/text.hpp"

namespace brawl {
namespace {

// Each dot can nest a table, and tables are freed by recursion. The largest map needs 4,000.
constexpr std::ptrdiff_t max_dots = 6000;

std::string joined(std::string_view path, std::string_view key) {
    return path.empty() ? printable(key) : fmt::format("{}.{}", path, printable(key));
}

/// Whether at most two slips of the finger turn one word into the other.
bool resembles(std::string_view a, std::string_view b) {
    constexpr std::size_t slips = 2;
    if (std::min(a.size(), b.size()) <= slips || a.size() > b.size() + slips || b.size() > a.size() + slips) {
        return false;
    }
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at <= b.size(); ++at) {
            const std::size_t replaced = diagonal + (letter == b[at - 1] ? 0 : 1);
            diagonal = std::exchange(row[at], std::min({replaced, row[at] + 1, row[at - 1] + 1}));
        }
    }
    return row.back() <= slips;
}

const toml::node* entry(const toml::table& table, std::string_view key) {
    for (const auto& [name, value] : table) {
        if (keyword(name.str()) == key) return &value;
    }
    return nullptr;
}

std::optional<int> whole_number(const toml::node& node, int min, int max) {
    const auto value = node.is_number() ? node.value<std::int64_t>() : std::nullopt;
    if (!value || *value < min || *value > max) return std::nullopt;
    return static_cast<int>(*value);
}

/// TOML knows neither a lone carriage return nor the no-break space that text copied from a web page brings along.
std::string with_plain_spacing(std::string_view text) {
    constexpr std::string_view no_break_space = "\u00a0";
    std::string plain;
    while (!text.empty()) {
        const bool space = text.starts_with(no_break_space);
        const bool line_end = text.starts_with('\r') && !text.starts_with("\r\n");
        plain += space ? ' ' : line_end ? '\n' : text.front();
        text.remove_prefix(space ? no_break_space.size() : 1);
    }
    return plain;
}

/// A paragraph that was wrapped in the file, with each line break and the spaces around it as one space.
std::string on_one_line(std::string_view text) {
    constexpr std::string_view spacing = " \t\r\n";
    std::string line;
    while (text.contains('\n')) {
        const std::string_view first = text.substr(0, text.find('\n'));
        line.append(first.substr(0, first.find_last_not_of(spacing) + 1)).push_back(' ');
        text.remove_prefix(std::min(text.find_first_not_of(spacing, first.size()), text.size()));
    }
    return line.append(text);
}

/// Whether this line, counted from 1, has a word processor's quotes outside its comment and its well-quoted text.
bool has_curly_quotes(std::string_view text, std::size_t line) {
    for (; line > 1 && text.contains('\n'); --line) text.remove_prefix(text.find('\n') + 1);
    text = text.substr(0, text.find('\n'));
    for (; !text.empty() && text.front() != '#'; text.remove_prefix(1)) {
        for (const std::string_view quote : {"“", "”", "„", "‘", "’", "‚", "«", "»"}) {
            if (text.starts_with(quote)) return true;
        }
        const std::size_t end = text.front() == '"' || text.front() == '\'' ? text.find(text.front(), 1) : 0;
        if (end != std::string_view::npos) text.remove_prefix(end);
    }
    return false;
}

std::string cause_of(const toml::parse_error& error, std::string_view text) {
    if (has_curly_quotes(with_plain_spacing(text), error.source().begin.line)) {
        return "it has curly quotes, as a word processor makes them; type straight quotes (\") instead";
    }
    return printable(error.description(), 200);
}

}  // namespace

const toml::node* TomlReader::find(std::string_view key) const {
    for (const toml::table* layer : layers_) {
        auto& asked = document_->asked_[layer];
        if (std::ranges::find(asked, key) == asked.end()) asked.emplace_back(key);
        if (const toml::node* node = entry(*layer, key)) return node;
    }
    return nullptr;
}

const toml::node& TomlReader::needed(std::string_view key) const {
    if (const toml::node* node = find(key)) return *node;
    for (const auto& [name, value] : *layers_.front()) {
        if (!resembles(keyword(name.str()), key)) continue;
        document_->fail(&value, joined(path_, name.str()), fmt::format("unknown key; did you mean {}?", key));
    }
    document_->fail(layers_.front(), joined(path_, key), "missing");
}

void TomlReader::require(bool holds, std::string_view key, std::string_view cause) const {
    if (!holds) document_->fail(has(key) ? find(key) : layers_.front(), joined(path_, key), cause);
}

std::vector<std::string> TomlReader::keys() const {
    std::vector<std::string> names;
    for (const auto& [name, value] : *layers_.front()) names.push_back(keyword(name.str()));
    return names;
}

void TomlReader::number(std::string_view key, int& value, int min, int max) const {
    const auto read = whole_number(needed(key), min, max);
    if (!read) require(false, key, fmt::format("must be a whole number from {} to {}, without quotes", min, max));
    value = *read;
}

void TomlReader::length(std::string_view key, Length& value, int max_squares) const {
    const auto squares = needed(key).value<double>();
    require(squares && *squares >= 0 && *squares <= max_squares, key,
            fmt::format("must be a number of squares from 0 to {}, without quotes", max_squares));
    value = static_cast<Length>(std::lround(*squares * one_square));
}

void TomlReader::flag(std::string_view key, bool& value) const {
    const auto read = needed(key).value_exact<bool>();
    require(read.has_value(), key, "must be true or false, without quotes");
    value = *read;
}

void TomlReader::text(std::string_view key, std::string& value, std::size_t max_characters) const {
    const auto read = needed(key).value_exact<std::string>();
    require(read.has_value(), key, "must be text in quotes");
    auto line = clean_line(*read, max_characters, "it");
    if (!line) require(false, key, line.error());
    value = std::move(*line);
}

std::size_t TomlReader::position_in(std::string_view key, std::span<const std::string_view> names) const {
    const std::string word = keyword(needed(key).value_or(std::string_view{}));
    const auto found = std::ranges::find(names, word);
    if (found == names.end()) require(false, key, fmt::format("must be one of \"{}\"", fmt::join(names, "\", \"")));
    return found - names.begin();
}

const toml::array& TomlReader::list(std::string_view key, std::size_t most) const {
    const toml::array* array = needed(key).as_array();
    require(array != nullptr, key, "must be a list in [brackets]");
    require(array->size() <= most, key, fmt::format("may have at most {} entries", most));
    return *array;
}

void TomlReader::numbers(std::string_view key, std::vector<int>& values, int min, int max, std::size_t most) const {
    for (const toml::node& item : list(key, most)) {
        const auto read = whole_number(item, min, max);
        require(read.has_value(), key, fmt::format("must hold whole numbers from {} to {}", min, max));
        values.push_back(*read);
    }
}

void TomlReader::keywords(std::string_view key, std::vector<std::string>& values) const {
    constexpr std::size_t most = 64;
    values.clear();
    for (const toml::node& item : list(key, most)) {
        require(item.is_string(), key, "must hold names in quotes");
        values.push_back(keyword(item.as_string()->get()));
    }
}

void TomlReader::texts(std::string_view key, std::vector<std::string>& values, std::size_t max_characters,
                       std::size_t most) const {
    values.clear();
    const auto add = [&](const toml::node& item) {
        if (!item.is_string()) document_->fail(&item, joined(path_, key), "each entry must be text in quotes");
        auto words = clean_line(on_one_line(item.as_string()->get()), max_characters, "each entry");
        if (!words) document_->fail(&item, joined(path_, key), words.error());
        values.push_back(std::move(*words));
    };
    // A list of one needs no brackets.
    if (needed(key).is_string()) return add(needed(key));
    for (const toml::node& item : list(key, most)) add(item);
}

TomlReader TomlReader::extended() const {
    std::vector<const toml::table*> layers = document_->root().layers_;
    layers.front() = layers_.front();
    return {*document_, path_, std::move(layers)};
}

TomlReader TomlReader::table(std::string_view key) const {
    require(needed(key).is_table(), key, "must be a table");
    std::vector<const toml::table*> layers;
    for (const toml::table* layer : layers_) {
        const toml::node* node = entry(*layer, key);
        if (node != nullptr && node->is_table()) layers.push_back(node->as_table());
    }
    return {*document_, joined(path_, key), std::move(layers)};
}

std::vector<TomlReader> TomlReader::tables(std::string_view key, std::size_t most) const {
    std::vector<TomlReader> readers;
    for (const toml::node& item : list(key, most)) {
        if (!item.is_table()) document_->fail(&item, joined(path_, key), "each entry must be a table in {braces}");
        readers.push_back({*document_, joined(path_, key), {item.as_table()}});
    }
    return readers;
}

TomlDocument::TomlDocument(std::string_view text, std::string_view source, std::size_t max_bytes)
    : source_(printable(source, 200)) {
    if (text.size() > max_bytes) {
        throw TomlError(fmt::format("{}: larger than the limit of {} KiB", source_, max_bytes / 1024));
    }
    if (std::ranges::count(text, '.') > max_dots) {
        throw TomlError(fmt::format("{}: has more than the limit of {} full stops", source_, max_dots));
    }
    try {
        files_.push_back(toml::parse(with_plain_spacing(text), std::string_view(source_)));
    } catch (const toml::parse_error& error) {
        throw TomlError(fmt::format("{}:{}: not valid TOML in UTF-8: {}", source_, error.source().begin.line,
                                    cause_of(error, text)),
                        error.source().begin.line);
    }
}

TomlReader TomlDocument::extend(std::string_view text) {
    return {*this, "", {&files_.emplace_back(toml::parse(text))}};
}

TomlReader TomlDocument::root() {
    std::vector<const toml::table*> layers;
    layers.reserve(files_.size());
    for (const toml::table& file : files_) layers.push_back(&file);
    return {*this, "", std::move(layers)};
}

void TomlDocument::fail(const toml::node* at, std::string_view path, std::string_view cause) const {
    // Only the user's file was given a path.
    if (!at->source().path) throw TomlError(fmt::format("{}: {} (inherited): {}", source_, path, cause));
    throw TomlError(fmt::format("{}:{}: {}: {}", source_, std::max(at->source().begin.line, 1U), path, cause));
}

void TomlDocument::refuse_unread_keys(const toml::node& node, const std::string& path) const {
    if (const toml::array* array = node.as_array()) {
        for (const toml::node& item : *array) refuse_unread_keys(item, path);
    }
    const toml::table* table = node.as_table();
    if (table == nullptr) return;
    const auto asked = asked_.contains(table) ? asked_.at(table) : std::vector<std::string>{};
    for (const auto& [name, value] : *table) {
        const std::string key = keyword(name.str());
        const std::string place = joined(path, name.str());
        if (std::ranges::find(asked, key) == asked.end()) {
            const auto meant = std::ranges::find_if(asked, [&](const auto& known) { return resembles(key, known); });
            fail(&value, place,
                 meant != asked.end() ? fmt::format("unknown key; did you mean {}?", *meant)
                                      : fmt::format("unknown key; the keys here are {}", fmt::join(asked, ", ")));
        }
        if (entry(*table, key) != &value) fail(&value, place, "given twice, in different letter case");
        refuse_unread_keys(value, place);
    }
}

}  // namespace brawl
