#pragma once

#include "client/session/planning/odds_cache.hpp"
#include "shared/game/ruleset_file.hpp"
#include "shared/game/view.hpp"

namespace brawl::test {

/// Seat 0's view at turn 10 of five stars in a row. At speed 2, Sol is 2 turns from Vega, 4 from Rigel and 3 from
/// Spica.
struct SmallGalaxy {
    static constexpr SeatId me{0}, rival{1};
    static constexpr StarId sol{0}, vega{1}, rigel{2}, spica{3}, naos{4};

    explicit SmallGalaxy(std::string_view ruleset = "blitz") : odds_cache(built_in_ruleset(ruleset).value()) {
        view = {.rules = built_in_ruleset(ruleset).value(), .turn = 10, .seat = me, .star_count = 5};
        view.outline.size = {60 * one_square, 60 * one_square};
        view.seats = {{.stars = 2}, {.stars = 2}};
        add_star(sol, "Sol", 10, me, ships("wasp=10,bee=6"));
        add_star(vega, "Vega", 14, me, ships("wasp=4"));
        add_star(rigel, "Rigel", 18, rival, ships("wasp=5,bee=3"));
        add_star(spica, "Spica", 4, std::nullopt, view.rules->neutral_ships);
        add_star(naos, "Naos", 40, rival, {});
        odds_cache.begin_frame(std::chrono::minutes(5));
    }

    Ships ships(std::string_view text) const { return parse_ships(*view.rules, text).value(); }

    void set_ships(StarId star, std::string_view text) {
        view.stars[star].ships = ships(text);
        if (Holding* holding = view.empire.holdings.find(star))
            *holding = {.id = star, .idle = ships(text), .split = holding->split};
    }

    /// With every star still in sight, and nothing else changed.
    void next_turn() {
        ++view.turn;
        view.report = {};
        for (StarView& star : view.stars) star.seen = view.turn;
    }

    void add_fleet(SeatId owner, std::string_view text, StarId target, Turn arrival) {
        view.fleets.push_back({.id = FleetId{view.fleets.size() + 1},
                               .owner = owner,
                               .ships = ships(text),
                               .target = target,
                               .arrival = arrival});
    }

    void add_star(StarId id, std::string name, int x, std::optional<SeatId> owner, const Ships& guard) {
        const StarBody body{.colour = Colour::yellow, .first_colour = Colour::yellow, .job = Job::shipyard};
        view.stars.add({{.seen = view.turn, .body = body, .owner = owner, .ships = guard},
                        id,
                        {x * one_square, 10 * one_square},
                        std::move(name)});
        if (owner == me) view.empire.holdings.add({.id = id, .idle = guard, .split = {.attack = 100}});
    }

    View view;
    Orders orders;
    client::OddsCache odds_cache;
};

}  // namespace brawl::test
