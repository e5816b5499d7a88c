#pragma once

#include <map>
#include <set>

#include "shared/challenge/challenge.hpp"
#include "shared/game/toml_reader.hpp"

// What the readers of a challenge's file share. Each throws a `TomlError`.
namespace brawl::challenge {

inline constexpr Turn max_turns = 500;
inline constexpr std::size_t max_named_stars = 16;

/// Reads the names of stars, seats, ships and cards, once the map and the rules are known.
class NameReader {
public:
    NameReader(const Ruleset& rules, const Map& map);

    const Ruleset& rules() const { return rules_; }
    bool is_in_veil(const std::string& name) const;
    /// As the map spells it. `key` is where it was written.
    std::string spelling(const TomlReader& table, std::string_view key, const std::string& name) const;
    std::string star(const TomlReader& table, std::string_view key) const;
    /// One name or a list of them.
    std::vector<std::string> stars(const TomlReader& table, std::string_view key) const;
    SeatId seat(const TomlReader& table, std::string_view key) const;
    Ships ships(const TomlReader& table, std::string_view key) const;
    CardId card(const TomlReader& table, std::string_view key) const;
    std::vector<CardId> cards(const TomlReader& table, std::string_view key) const;

private:
    const Ruleset& rules_;
    int seats_;
    /// Both by keyword.
    std::set<std::string> in_veil_;
    std::map<std::string, std::string> spellings_;
};

/// The place in `items` of the one whose `key` the table names.
template <class Item>
std::size_t read_keyed(const TomlReader& table, std::string_view key, const std::vector<Item>& items) {
    std::vector<std::string_view> keys;
    keys.reserve(items.size());
    for (const Item& item : items) keys.emplace_back(item.key);
    std::size_t place = 0;
    table.choice(key, place, keys);
    return place;
}

/// Says whether the table has the key, which it may only if the rules have that system.
bool has_if_on(const TomlReader& table, std::string_view key, bool enabled, std::string_view system);

/// From the table's `orders` and `ai`.
Plan read_plan(const TomlReader& table, const NameReader& names);

}  // namespace brawl::challenge
