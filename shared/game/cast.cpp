#include "shared/game/cast.hpp"

#include <algorithm>

#include "shared/game/units.hpp"

namespace brawl {
namespace {

constexpr Character cast_table[]{
    {"oriel", "Oriel", "scholars", "marshal", "Marshal", "Even-handed, with no habit to exploit."},
    {"vex", "Vex", "corsairs", "raider", "Raider", "Attacks at worse odds, and takes stars that cannot be held."},
    {"myriad", "Myriad", "hive", "builder", "Builder", "Values income and neutral stars above battles."},
    {"basalt", "Basalt", "lithovores", "turtle", "Turtle", "Digs in, and attacks only when sure."},
    {"garnet", "Garnet", "lithovores", "builder", "Miner", "Goes for mines before all else, and yours too."},
    {"tor", "Tor", "lithovores", "marshal", "Hammer", "Gathers great fleets, and strikes seldom but hard."},
    {"zephyr", "Zephyr", "drifters", "raider", "Rover", "Strikes from far away, so watch your rear."},
    {"halcyon", "Halcyon", "drifters", "builder", "Peacemaker",
     "Does not strike first unless the game is at stake, and forgives."},
    {"sirocco", "Sirocco", "drifters", "marshal", "Pioneer", "Races for the middle of the galaxy."},
    {"chitin", "Chitin", "hive", "raider", "Zealot", "Builds attack ships and little else."},
    {"vespa", "Vespa", "hive", "turtle", "Avenger", "Turns on whoever has wronged her most."},
    {"sibyl", "Sibyl", "seers", "marshal", "Leveller", "Turns on the largest neighbour."},
    {"umbra", "Umbra", "seers", "turtle", "Hunter", "Goes for your largest fleets, and passes easy stars by."},
    {"augur", "Augur", "seers", "raider", "Gambler", "Attacks on little more than the toss of a coin."},
    {"quill", "Quill", "scholars", "builder", "Miser", "Never pays for garrisons, and is easily won with gifts."},
    {"tessera", "Tessera", "scholars", "turtle", "Diehard",
     "Leaves a guard on every border star, and seldom gives one up."},
    {"rook", "Rook", "corsairs", "marshal", "Vulture", "Preys on the smallest neighbour."},
    {"sable", "Sable", "corsairs", "raider", "Trickster", "Shuns your strong stars, and soon tires of a pact."},
};
static_assert(std::size(cast_table) >= max_seats);

}  // namespace

std::span<const Character> whole_cast() {
    return cast_table;
}

const Character* find_character(std::string_view key) {
    const auto* found = std::ranges::find(cast_table, key, &Character::key);
    return found == std::end(cast_table) ? nullptr : found;
}

std::string_view personality_in(std::string_view ai) {
    const std::size_t colon = ai.find(':');
    return colon == std::string_view::npos ? std::string_view{} : ai.substr(colon + 1);
}

Trait trait_of(std::string_view ai, const Character& face) {
    if (ai.starts_with("classic")) return {"Scripted", "Follows a fixed script, and makes no pacts."};
    const auto* plain = std::ranges::find(cast_table, personality_in(ai), &Character::personality);
    const Character& played = plain == std::end(cast_table) ? face : *plain;
    return {played.trait, played.manner};
}

}  // namespace brawl
