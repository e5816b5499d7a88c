#pragma once

#include "server/tools/arena/arena.hpp"
#include "shared/ai/profile.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {

inline constexpr SeatId me{0};
inline constexpr SeatId rival{1};
inline constexpr SeatId third{2};

/// A view drawn by hand, in which a bot is asked for its orders. Its first star is the seat's home.
class Scene {
public:
    explicit Scene(std::string_view ruleset);

    /// `x` and `y` are in squares, and `ships` reads "wasp=2,bee=1".
    StarId star(int x, int y, std::optional<SeatId> owner = {}, std::string_view ships = "",
                Colour colour = Colour::yellow);
    void station(StarId star, std::string_view ships);
    /// `eta` 1 arrives when this turn resolves.
    void fleet(SeatId owner, StarId target, int eta, std::string_view ships);
    void next_turn();

    Ships ships(std::string_view text) const;
    /// Requires that the orders are legal.
    Orders orders(std::string_view bot);

    View view;

private:
    std::string memory_;
};

/// The ships that these orders send to a star.
Ships sent_to(const Orders& orders, StarId star);

/// `ruleset` is a built-in name or TOML text.
sim::Arena arena_of(std::string_view ruleset, const std::vector<std::string_view>& bots, std::uint64_t seed = 1);
/// Requires that every order was legal.
sim::GameResult played(const sim::Arena& arena, int game, const sim::TurnWatcher& watcher = {});
/// The first entrant's wins.
int wins_in(const sim::Arena& arena, int games);

}  // namespace brawl::test
