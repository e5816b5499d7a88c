#include "shared/challenge/reading.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "shared/game/odyssey/veil_names.hpp"
#include "shared/game/ruleset_schema.hpp"
#include "shared/game/text.hpp"

namespace brawl::challenge {

NameReader::NameReader(const Ruleset& rules, const Map& map) : rules_(rules), seats_(map.seats()) {
    const auto add = [&](std::string_view name) { spellings_.emplace(keyword(name), name); };
    if (rules.veil.enabled) {
        for (int gate = 0; gate < seats_; ++gate) {
            add(well_names[gate]);
            add(beacon_names[gate]);
        }
        add(heart_name);
    }
    for (const auto& [key, name] : spellings_) in_veil_.insert(key);
    for (const MapStar& star : map.stars) add(star.name);
}

bool NameReader::is_in_veil(const std::string& name) const {
    return in_veil_.contains(keyword(name));
}

std::string NameReader::spelling(const TomlReader& table, std::string_view key, const std::string& name) const {
    const auto found = spellings_.find(keyword(name));
    table.require(found != spellings_.end(), key, fmt::format("no star is called \"{}\"", printable(name)));
    return found->second;
}

std::string NameReader::star(const TomlReader& table, std::string_view key) const {
    std::string name;
    table.text(key, name, max_star_name);
    return spelling(table, key, name);
}

std::vector<std::string> NameReader::stars(const TomlReader& table, std::string_view key) const {
    std::vector<std::string> names;
    table.texts(key, names, max_star_name, max_named_stars);
    table.require(!names.empty(), key, "needs at least one star");
    for (std::string& name : names) name = spelling(table, key, name);
    for (const std::string& name : names) {
        table.require(std::ranges::count(names, name) == 1, key, fmt::format("names {} twice", name));
    }
    return names;
}

SeatId NameReader::seat(const TomlReader& table, std::string_view key) const {
    int number = 0;
    table.number(key, number, 1, seats_);
    return static_cast<SeatId>(number - 1);
}

Ships NameReader::ships(const TomlReader& table, std::string_view key) const {
    const TomlReader counts = table.table(key);
    std::vector<std::string> types;
    for (const ShipType& type : rules_.ships) {
        if (type.ship_class != ShipClass::station) types.push_back(type.key);
    }
    Ships ships;
    for (const std::string& type : counts.keys()) {
        counts.require(std::ranges::count(types, type) > 0, type,
                       fmt::format("is no ship type; the types are {}", fmt::join(types, ", ")));
        counts.number(type, ships[*find_ship_type(rules_, type)], 0, schema::max_listed_ships);
    }
    return ships;
}

CardId NameReader::card(const TomlReader& table, std::string_view key) const {
    return static_cast<CardId>(read_keyed(table, key, rules_.discoveries.cards));
}

std::vector<CardId> NameReader::cards(const TomlReader& table, std::string_view key) const {
    const std::vector<Card>& deck = rules_.discoveries.cards;
    std::vector<std::string> keys;
    table.keywords(key, keys);
    std::vector<CardId> ids;
    ids.reserve(keys.size());
    for (const std::string& name : keys) {
        const auto found = std::ranges::find(deck, name, &Card::key);
        table.require(found != deck.end(), key, fmt::format("the deck has no card called \"{}\"", printable(name)));
        ids.push_back(static_cast<CardId>(found - deck.begin()));
    }
    return ids;
}

bool has_if_on(const TomlReader& table, std::string_view key, bool enabled, std::string_view system) {
    if (!table.has(key)) return false;
    table.require(enabled, key, fmt::format("needs rules with {0}; set {0}.enabled = true under [rules]", system));
    return true;
}

}  // namespace brawl::challenge
