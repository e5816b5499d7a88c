#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "server/engine/new_game.hpp"
#include "server/engine/views.hpp"

namespace brawl::test {

inline constexpr SeatId blue{0};
inline constexpr SeatId red{1};
inline constexpr SeatId green{2};
inline constexpr SeatId gold{3};

/// A ruleset from TOML text, which extends `classic` unless it says otherwise. Throws if it is bad.
RulesetPtr rules_from(std::string_view toml);

/// Wasps, Bees, Hornets and Yellow Jackets.
inline Ships ships(int wasps, int bees = 0, int hornets = 0, int yellow_jackets = 0) {
    return {{wasps, bees, hornets, yellow_jackets}};
}

/// A drawn game that depends on `seed` alone.
engine::GameState seeded_game(RulesetPtr rules, int seats, std::uint64_t seed, std::vector<int> teams = {});

/// A small galaxy laid out by hand, for tests that read like the rules.
class Scenario {
public:
    struct Star {
        std::string name;
        double x = 0;
        double y = 0;
        Colour colour = Colour::yellow;
        std::optional<SeatId> owner;
    };

    /// Stars get their ids in this order. A seat's first star is its home.
    explicit Scenario(const std::vector<Star>& stars, std::string_view rules = "");

    StarId operator[](std::string_view name) const;
    Empire& empire(SeatId seat) { return game[seat].empire; }
    Holding& at(std::string_view name);
    StarBody& body(std::string_view name) { return game.bodies[index((*this)[name])]; }
    std::optional<SeatId> owner(std::string_view name) const { return game.owners[index((*this)[name])]; }
    void set_level(SeatId seat, int level);

    /// Scans afresh, so that it shows what the test has changed.
    View view(SeatId seat);

    Orders& orders(SeatId seat) { return orders_[index(seat)]; }
    Move& send(std::string_view from, std::string_view to, const Ships& fleet);
    /// Why the seat's orders are refused, or "". Clears them.
    std::string refusal(SeatId seat);
    /// Resolves the orders so far, then passes for any further turns. Throws if they are illegal.
    void play(int turns = 1);
    bool happened(EventKind kind, SeatId seat) const;

    engine::GameState game;

private:
    std::vector<Orders> orders_;
};

/// Yellow stars in rows, of which the first is blue's and the second red's.
std::vector<Scenario::Star> rows_of_stars(int count);

}  // namespace brawl::test
