#pragma once

#include <fmt/format.h>

#include "shared/game/odyssey/designs.hpp"
#include "tests/scenarios/scenario.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {

/// `odyssey` with stars that build nothing, no experience and a speed of 3 on every flight, so that only what a test
/// does happens.
inline std::string still_odyssey(std::string_view more = "", bool relays = false) {
    std::string levels;
    for (const int points : {0, 20, 60})
        levels +=
            fmt::format("{{ points = {}, to_hit = 60, speed = 3, range = 10, terraforming = 0, fee = 0 }},", points);
    return fmt::format(
               "extends = 'odyssey'\npeoples.enabled = false\nbeacons.enabled = false\nrelays.enabled = {}\n"
               "experience = {{ conquest_points = 0, levels = [{}] }}\n"
               "discoveries = {{ points_a_turn = 0, points_behind_percent = 0, output_behind_percent = 0 }}\n",
               relays, levels) +
           std::string(more);
}

/// Blue's Home and Rear, a neutral star and Red's Rival, six squares apart, with a far rest of the galaxy.
inline Scenario frontier_post(const std::string& rules = still_odyssey()) {
    constexpr Colour mine = Colour::white;
    std::vector<Scenario::Star> stars{{"Home", 20, 10, mine, blue},
                                      {"Rear", 2, 10, mine, blue},
                                      {"Neutral", 26, 10, Colour::purple},
                                      {"Rival", 20, 19, mine, red},
                                      {"Far", 190, 190, mine, red}};
    for (int star = 0; star < 8; ++star) stars.push_back({"Rim " + std::to_string(star), 20.0 * star, 150});
    return Scenario(stars, rules);
}

inline void set_space(Scenario& s, Space space) {
    s.game.galaxy = std::make_shared<engine::Galaxy>(*s.game.rules, s.game.galaxy->outline(), s.game.galaxy->sites(),
                                                     std::move(space));
}

inline CardId card_called(const Ruleset& rules, std::string_view key) {
    const auto& cards = rules.discoveries.cards;
    const auto found = std::ranges::find(cards, key, &Card::key);
    if (found == cards.end()) throw std::runtime_error("no card is called " + std::string(key));
    return static_cast<CardId>(found - cards.begin());
}

inline CardId teach(Scenario& s, SeatId seat, std::string_view key) {
    const CardId card = card_called(*s.game.rules, key);
    s.empire(seat).odyssey.lore.cards.add(card);
    s.empire(seat).odyssey.aether = s.game.rules->spells.most_aether;
    return card;
}

inline const Ships host_of_ships = ships(80, 60);

}  // namespace brawl::test
