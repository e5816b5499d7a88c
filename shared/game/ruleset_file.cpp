#include "shared/game/ruleset_file.hpp"

#include <fmt/format.h>

#include <sstream>

#include "shared/game/embedded.hpp"
#include "shared/game/frontier/sections_schema.hpp"
#include "shared/game/odyssey/sections_schema.hpp"
#include "shared/game/text.hpp"
#include "shared/game/toml_parts.hpp"
#include "shared/game/toml_writer.hpp"

namespace brawl {
namespace {

/// A ruleset without the systems that came with format 2 is still written as 1, which every release reads.
constexpr int ruleset_format = 2;
constexpr std::string_view root_ruleset = "classic";

const EmbeddedFile* find_built_in(std::string_view name) {
    const auto files = built_in_rulesets();
    const auto found = std::ranges::find(files, keyword(name), &EmbeddedFile::name);
    return found == files.end() ? nullptr : &*found;
}

std::string built_in_names() {
    std::string names;
    for (const EmbeddedFile& file : built_in_rulesets()) {
        names += fmt::format("{}{}", names.empty() ? "" : ", ", file.name);
    }
    return names;
}

/// A file that extends nothing falls back on `classic`, so keys that later releases add never break it.
void add_ancestors(TomlDocument& document, TomlReader file) {
    for (std::string parent; parent != root_ruleset;) {
        parent = root_ruleset;
        if (file.has("extends")) file.text("extends", parent, schema::max_name);
        const EmbeddedFile* base = find_built_in(parent);
        file.require(base != nullptr, "extends", "must be one of " + built_in_names());
        parent = base->name;
        file = document.extend(base->text);
    }
    // `classic` only switches these sections off.
    document.extend(find_built_in("odyssey")->text);
}

void add_fortress(Ruleset& rules) {
    const auto& figures = rules.defences.fortress_figures;
    rules.defences.fortress = rules.ships.size();
    rules.ships.push_back({.key = std::string(schema::fortress_key),
                           .name = "Fortress",
                           .plural = "Fortresses",
                           .ship_class = ShipClass::station,
                           .attack_dice = figures.attack_dice,
                           .defence_dice = figures.defence_dice,
                           .hits = figures.hits,
                           .cost = rules.defences[Defence::fortress].cost});
    // It shields the ships behind it.
    rules.firing_order.insert(rules.firing_order.begin(), rules.defences.fortress);
    rules.line_order.insert(rules.line_order.begin(), rules.defences.fortress);
}

/// A key that is left out asks for nothing.
template <class Io>
void goal_keys(const Io& io, Goal& goal) {
    constexpr std::size_t most_named = 16;
    const auto wanted = [&](std::string_view key) {
        if constexpr (schema::reading<Io>) return io.has(key);
        return true;
    };
    if (wanted("take")) io.texts("take", goal.take, max_star_name, most_named);
    if (wanted("keep")) io.texts("keep", goal.keep, max_star_name, most_named);
    if (wanted("stars")) io.number("stars", goal.stars, 0, max_stars);
    if (wanted("defeat")) io.numbers("defeat", goal.defeat, 2, max_seats, max_seats);
    if (wanted("until")) io.number("until", goal.until, 0, 5000);
}

}  // namespace

Goal read_goal(const TomlReader& table) {
    Goal goal{.enabled = true};
    goal_keys(table, goal);
    return goal;
}

Ruleset read_ruleset(TomlDocument& document, const TomlReader& table) {
    const bool named = table.has("name");
    add_ancestors(document, table);
    const TomlReader file = table.extended();
    int format = 0;
    file.number("format", format, 1, schema::max_cost);
    file.require(format <= ruleset_format, "format", "this file needs a newer release of the game");

    Ruleset rules;
    schema::core(file, rules);
    schema::optional_sections(file, rules);
    schema::odyssey_sections(file, rules);
    // A changed ruleset must not pass for the one that it extends.
    if (!named) rules.name = "custom";
    if (rules.defences.enabled) add_fortress(rules);
    return rules;
}

Result<RulesetPtr> parse_ruleset(std::string_view text, std::string_view source) {
    try {
        TomlDocument document(text, source, max_ruleset_bytes);
        const TomlReader file = document.root();
        const std::vector<std::string> keys = file.keys();
        file.require(!keys.empty(), "extends", "missing: the file sets nothing");
        Ruleset rules = read_ruleset(document, file);
        // Only the stored rules of a challenge have one, so it is not offered among the keys.
        if (std::ranges::count(keys, "goal") > 0) rules.goal = read_goal(file.table("goal"));
        document.refuse_unread_keys();
        return std::make_shared<const Ruleset>(std::move(rules));
    } catch (const TomlError& error) {
        return std::unexpected(error.what());
    }
}

Result<RulesetPtr> built_in_ruleset(std::string_view name) {
    static const auto parsed = [] {
        std::map<const EmbeddedFile*, Result<RulesetPtr>> all;
        for (const EmbeddedFile& file : built_in_rulesets()) all.emplace(&file, parse_ruleset(file.text, file.name));
        return all;
    }();
    if (const EmbeddedFile* file = find_built_in(name)) return parsed.at(file);
    return std::unexpected(fmt::format("no ruleset is called \"{}\"; there are {}", printable(name), built_in_names()));
}

Result<RulesetPtr> load_ruleset(const std::string& name_or_path) {
    if (find_built_in(name_or_path) != nullptr) return built_in_ruleset(name_or_path);
    const auto text = read_file(name_or_path, max_ruleset_bytes);
    if (!text) return std::unexpected(fmt::format("{} (the built-in rulesets are {})", text.error(), built_in_names()));
    return parse_ruleset(*text, name_or_path);
}

std::string to_toml(const Ruleset& rules) {
    Ruleset listed = rules;
    if (rules.defences.enabled) listed.ships.pop_back();
    toml::table table{{"format", has_odyssey_systems(rules) || rules.goal.enabled ? ruleset_format : 1}};
    schema::core(TomlWriter(table), listed);
    schema::optional_sections(TomlWriter(table), listed);
    schema::odyssey_sections(TomlWriter(table), listed);
    if (rules.goal.enabled) goal_keys(TomlWriter(table).table("goal"), listed.goal);
    std::ostringstream text;
    text << toml::toml_formatter(table, toml::format_flags::allow_unicode_strings) << '\n';
    return text.str();
}

}  // namespace brawl
