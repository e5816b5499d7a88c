#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "shared/challenge/reading.hpp"
#include "shared/game/dice.hpp"
#include "shared/game/odyssey/exploration.hpp"
#include "shared/game/ruleset_file.hpp"
#include "shared/game/ruleset_schema.hpp"
#include "shared/game/text.hpp"
#include "shared/game/toml_parts.hpp"

namespace brawl::challenge {
namespace {

constexpr int challenge_format = 1;
constexpr std::size_t max_heading = 40;
constexpr std::size_t max_paragraph = 500;
constexpr std::size_t max_paragraphs = 6;
constexpr std::size_t max_rival_name = 24;
constexpr std::size_t max_fleets = 200;
constexpr std::size_t max_wrong_ways = 8;
constexpr int max_teams = 8;
constexpr std::array<std::string_view, 4> relic_keys{"none", "attack", "defence", "extra-hit"};

void read_story(const TomlReader& file, Challenge& challenge) {
    if (file.has("chapter")) file.text("chapter", challenge.chapter, max_heading);
    if (file.has("idea")) file.text("idea", challenge.idea, max_heading);
    if (file.has("story")) file.texts("story", challenge.story, max_paragraph, max_paragraphs);
    if (file.has("epilogue")) file.texts("epilogue", challenge.epilogue, max_paragraph, max_paragraphs);
    if (file.has("hints")) file.texts("hints", challenge.hints, max_paragraph, max_paragraphs);
}

Par read_par(const TomlReader& table) {
    Par par{};
    for (std::size_t medal = 0; medal < par.size(); ++medal) {
        table.number(medal_names[medal], par[medal], medal == 0 ? 1 : par[medal - 1], max_turns);
    }
    return par;
}

Ruleset read_rules(TomlDocument& document, const TomlReader& file, Challenge& challenge) {
    challenge.ruleset = file.has("rules") ? "classic" : "blitz";
    Ruleset rules = **built_in_ruleset(challenge.ruleset);
    if (file.has("rules") && file.find("rules")->is_table()) {
        const TomlReader table = file.table("rules");
        rules = read_ruleset(document, table);
        if (table.has("extends")) table.text("extends", challenge.ruleset, schema::max_name);
    } else if (file.has("rules")) {
        file.text("rules", challenge.ruleset, schema::max_name);
        const auto named = built_in_ruleset(challenge.ruleset);
        if (!named) file.require(false, "rules", named.error());
        rules = **named;
    }
    challenge.ruleset = keyword(challenge.ruleset);
    rules.name = "challenge";
    rules.turn_limit = challenge.par[index(Medal::bronze)];
    // A challenge need not be fair.
    rules.galaxy.home_neighbours = 0;
    // It has what its map marks, where another game would deal what is missing.
    const std::vector<MapStar>& stars = challenge.map.stars;
    rules.nebulae.enabled &= !challenge.map.nebulae.empty();
    rules.guardians.enabled &= std::ranges::count(stars, Landmark::lair, &MapStar::landmark) > 0;
    rules.finds.enabled &= std::ranges::count(stars, Find::none, &MapStar::find) < std::ssize(stars);
    return rules;
}

/// The table of each star, for errors and for the keys that a map lacks.
std::vector<TomlReader> star_tables(const TomlReader& file) {
    std::vector<TomlReader> tables;
    std::vector<int> places;
    file.rows("stars", places, max_stars, [&](const TomlReader& row, int&) { tables.push_back(row); });
    return tables;
}

void check_map(const TomlReader& file, const Ruleset& rules, const Map& map) {
    const std::vector<MapFault> faults = map_faults(rules, map);
    if (!faults.empty() && faults.front().star) {
        star_tables(file)[*faults.front().star].require(false, "name", faults.front().cause);
    }
    if (!faults.empty()) file.require(false, "stars", faults.front().cause);
    file.require(stars_in_game(rules, map.seats(), static_cast<int>(map.stars.size())) <= max_stars, "stars",
                 fmt::format("with those of the Veil there may be at most {}", max_stars));
}

StarStart read_star_start(const TomlReader& row, const MapStar& star, const NameReader& names) {
    const Ruleset& rules = names.rules();
    row.require(!names.is_in_veil(star.name), "name", "a star of the Veil has this name");
    StarStart start{.owner = star.home, .ships = star.home ? rules.starting_ships : Ships{}};
    if (row.has("owner")) start.owner = names.seat(row, "owner");
    row.require(!star.home || start.owner == star.home, "owner", "a home belongs to its own seat");
    for (const std::string_view key : {"ships", "fortresses", "minefields", "split"}) {
        row.require(start.owner || !row.has(key), key, "needs an owner; the rules set a neutral star's guard");
    }
    row.require(!start.owner || (star.find == Find::none && star.landmark != Landmark::lair), "owner",
                "a lair or a star with a find begins neutral");
    if (row.has("ships")) start.ships = names.ships(row, "ships");
    if (row.has("split")) row.number("split", start.split.emplace(), 0, 100);
    if (has_if_on(row, "fortresses", rules.defences.enabled, "defences")) {
        row.number("fortresses", start.fortresses, 0, rules.defences[Defence::fortress].limit);
    }
    if (has_if_on(row, "minefields", rules.defences.enabled, "defences")) {
        row.number("minefields", start.minefields, 0, rules.defences[Defence::minefield].limit);
    }
    if (has_if_on(row, "relic", rules.relics.enabled, "relics")) row.choice("relic", start.relic, relic_keys);
    return start;
}

/// Nothing for a neutral star, and for one of the Veil.
std::optional<SeatId> first_owner(const Challenge& challenge, const std::string& name) {
    const std::vector<MapStar>& stars = challenge.map.stars;
    const auto found = std::ranges::find(stars, name, &MapStar::name);
    return found == stars.end() ? std::nullopt : challenge.stars[found - stars.begin()].owner;
}

FleetStart read_fleet(const TomlReader& row, const Challenge& challenge, const NameReader& names) {
    FleetStart fleet{.from = names.star(row, "from"), .to = names.star(row, "to"), .ships = names.ships(row, "ships")};
    const auto owner = row.has("owner") ? names.seat(row, "owner") : first_owner(challenge, fleet.from);
    row.require(owner.has_value(), "owner", "missing: the star that it leaves has none");
    fleet.owner = *owner;
    row.require(fleet.from != fleet.to, "to", "is also where the fleet comes from");
    row.require(!fleet.ships.empty(), "ships", "needs at least one ship");
    row.number("arrive", fleet.arrival, 1, max_turns);
    return fleet;
}

void read_research(const TomlReader& table, const Ruleset& rules, SeatStart& seat) {
    const TomlReader steps = table.table("research");
    for (std::size_t branch = 0; branch < branch_names.size(); ++branch) {
        if (!steps.has(branch_names[branch])) continue;
        steps.number(branch_names[branch], seat.research[branch], 0, rules.research.steps(static_cast<Branch>(branch)));
    }
    table.require(std::accumulate(seat.research.begin(), seat.research.end(), 0) <= seat.level, "research",
                  "each step needs a level");
}

void read_lore(const TomlReader& table, const NameReader& names, SeatStart& seat) {
    const Ruleset& rules = names.rules();
    if (has_if_on(table, "people", rules.peoples.enabled, "peoples")) {
        seat.people = static_cast<PeopleId>(read_keyed(table, "people", rules.peoples.all));
    }
    if (has_if_on(table, "aether", rules.spells.enabled, "spells")) {
        table.number("aether", seat.aether, 0, rules.spells.most_aether);
    }
    if (has_if_on(table, "cards", rules.discoveries.enabled, "discoveries")) {
        for (const CardId card : names.cards(table, "cards")) seat.cards.add(card);
    }
    if (!has_if_on(table, "discovery", rules.discoveries.enabled, "discoveries")) return;
    seat.offer = names.cards(table, "discovery");
    const auto is_new = [&](CardId card) {
        return !seat.cards.contains(card) && std::ranges::count(seat.offer, card) == 1;
    };
    table.require(std::ssize(seat.offer) <= rules.discoveries.offered && std::ranges::all_of(seat.offer, is_new),
                  "discovery",
                  fmt::format("needs up to {} different cards that the seat lacks", rules.discoveries.offered));
}

void read_seat(const TomlReader& table, const NameReader& names, SeatStart& seat) {
    const Ruleset& rules = names.rules();
    if (table.has("team")) table.number("team", seat.team, 0, max_teams);
    if (table.has("level")) table.number("level", seat.level, 0, static_cast<int>(rules.levels.size()) - 1);
    if (table.has("ore")) table.number("ore", seat.tons, 0, schema::max_listed_ships);
    if (table.has("garrisons")) table.flag("garrisons", seat.garrisons);
    if (has_if_on(table, "gold", rules.treasury.enabled, "treasury"))
        table.number("gold", seat.gold, 0, schema::max_cost);
    if (has_if_on(table, "research", rules.research.enabled, "research")) read_research(table, rules, seat);
    read_lore(table, names, seat);
}

void read_seats(const TomlReader& file, const NameReader& names, Challenge& challenge) {
    const TreasuryRules& treasury = names.rules().treasury;
    const SeatStart plain{.gold = treasury.enabled ? treasury.starting_gold : 0};
    challenge.seats.push_back(plain);
    if (file.has("player")) read_seat(file.table("player"), names, challenge.seats.front());
    file.rows("rivals", challenge.seats, max_seats - 1, [&](const TomlReader& row, SeatStart& seat) {
        seat = plain;
        row.text("name", seat.name, max_rival_name);
        read_seat(row, names, seat);
        seat.plan = read_plan(row, names);
    });
    file.require(std::ssize(challenge.seats) == challenge.map.seats(), "rivals",
                 fmt::format("the map has {} homes, so there must be {}, one for each home but the first",
                             challenge.map.seats(), challenge.map.seats() - 1));
    const int team = challenge.seats.front().team;
    file.require(team == 0 || std::ranges::count(challenge.seats, team, &SeatStart::team) < challenge.map.seats(),
                 "rivals", "at least one must be outside the player's team");
}

Goal read_checked_goal(const TomlReader& table, const NameReader& names, const Challenge& challenge) {
    Goal goal = read_goal(table);
    const int seats = challenge.map.seats();
    const int team = challenge.seats.front().team;
    const auto is_friend = [&](std::optional<SeatId> seat) {
        return seat == challenger || (seat && team != 0 && challenge.seats[index(*seat)].team == team);
    };
    for (std::string& name : goal.take) name = names.spelling(table, "take", name);
    for (std::string& name : goal.keep) {
        name = names.spelling(table, "keep", name);
        table.require(is_friend(first_owner(challenge, name)), "keep",
                      fmt::format("{} is not the player's when the game begins", name));
    }
    for (const int seat : goal.defeat) {
        table.require(seat <= seats && !is_friend(static_cast<SeatId>(seat - 1)), "defeat",
                      fmt::format("seat {} is no rival", seat));
    }
    const int stars = stars_in_game(names.rules(), seats, static_cast<int>(challenge.map.stars.size()));
    table.require(goal.stars <= stars, "stars", fmt::format("the game has only {} stars", stars));
    table.require(goal.until <= challenge.par[index(Medal::gold)], "until", "must not be after gold's turn");
    return goal;
}

/// The same however an editor spaces the file or ends its lines.
std::string id_for(std::string_view text) {
    if (text.starts_with("\ufeff")) text.remove_prefix(3);
    std::uint64_t hash = 0;
    for (const unsigned char letter : text) {
        if (letter > ' ') hash = keyed_hash({}, {hash, letter});
    }
    return fmt::format("own/{:016x}", hash);
}

Challenge read_challenge(TomlDocument& document) {
    const TomlReader file = document.root();
    int format = challenge_format;
    if (file.has("format")) file.number("format", format, 1, std::numeric_limits<int>::max());
    file.require(file.has("par") || file.has("goal") || file.has("rivals") || !file.has("stars"), "par",
                 "missing: this is a map, and a challenge also needs par, goal and rivals");
    file.require(format <= challenge_format, "format", "this file needs a newer release of the game");

    Challenge challenge{.map = read_map(file), .par = read_par(file.table("par"))};
    read_story(file, challenge);
    if (file.has("charted")) file.flag("charted", challenge.charted);
    Ruleset rules = read_rules(document, file, challenge);
    check_map(file, rules, challenge.map);

    const NameReader names(rules, challenge.map);
    for (const TomlReader& row : star_tables(file)) {
        challenge.stars.push_back(read_star_start(row, challenge.map.stars[challenge.stars.size()], names));
    }
    if (file.has("fleets")) {
        file.rows("fleets", challenge.fleets, max_fleets,
                  [&](const TomlReader& row, FleetStart& fleet) { fleet = read_fleet(row, challenge, names); });
    }
    read_seats(file, names, challenge);
    rules.goal = read_checked_goal(file.table("goal"), names, challenge);
    if (file.has("solution")) challenge.solution = read_plan(file.table("solution"), names);
    if (file.has("wrong_ways")) {
        file.rows("wrong_ways", challenge.wrong_ways, max_wrong_ways, [&](const TomlReader& row, WrongWay& way) {
            row.text("name", way.name, max_paragraph);
            way.plan = read_plan(row, names);
        });
    }
    document.refuse_unread_keys();
    challenge.rules = std::make_shared<const Ruleset>(std::move(rules));
    return challenge;
}

}  // namespace

Result<ChallengePtr> parse_challenge(std::string_view text, std::string_view source) {
    try {
        TomlDocument document(text, source, max_challenge_bytes);
        Challenge challenge = read_challenge(document);
        challenge.id = id_for(text);
        challenge.text = text;
        return std::make_shared<const Challenge>(std::move(challenge));
    } catch (const TomlError& error) {
        return std::unexpected(error.what());
    }
}

}  // namespace brawl::challenge
