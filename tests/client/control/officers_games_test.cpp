#include <fmt/format.h>

#include <chrono>
#include <random>

#include "client/session/planning/draft.hpp"
#include "server/engine/new_game.hpp"
#include "server/engine/turn.hpp"
#include "server/engine/views.hpp"
#include "shared/ai/bot.hpp"
#include "shared/ai/officers/briefing.hpp"
#include "shared/ai/officers/officers.hpp"
#include "shared/game/odds.hpp"
#include "shared/game/odyssey/spells.hpp"
#include "shared/game/order_check.hpp"
#include "shared/game/ruleset_file.hpp"
#include "tests/support/property.hpp"

// Officers in whole games of the real engine.
using namespace brawl;

namespace {

constexpr SeatId staffed_seat{0};

engine::GameState new_staffed_game(std::string_view ruleset, std::uint64_t seed, int seats = 4, int stars = 0) {
    return engine::new_game({.rules = built_in_ruleset(ruleset).value(),
                             .seats = seats,
                             .stars_per_seat = stars > 0 ? std::optional(stars) : std::nullopt,
                             .map_seed = {seed, 1},
                             .dice_key = {seed, 2}})
        .value();
}

Orders bots_orders(const View& view, const std::string& level) {
    std::string memory;
    return view[*view.seat].out ? Orders{} : ai::think({level}, view, 1, memory);
}

void resolve_against(const std::string& level, engine::GameState& game, const Orders& given) {
    std::vector<Orders> orders;
    for (const SeatId seat : engine::seat_ids(game)) {
        orders.push_back(seat == staffed_seat ? given : bots_orders(engine::view_for(game, seat), level));
    }
    engine::resolve_turn(game, orders);
}

/// Some of a captain's orders, with waits, rally points and ships kept at home.
Orders players_orders(const View& view, std::mt19937& random) {
    Orders orders = bots_orders(view, "captain");
    orders.empire_rally.reset();
    std::erase_if(orders.moves, [&](const Move&) { return random() % 3 != 0; });
    for (Move& move : orders.moves) move.delay = random() % 4 == 0 ? 2 : 0;
    const auto& holdings = view.empire.holdings;
    const auto any_star = [&] { return (holdings.begin() + static_cast<int>(random() % holdings.size()))->id; };
    const Rally rally{static_cast<Rally::Mode>(random() % 3), any_star(), static_cast<int>(random() % 3) * 2};
    if (const StarId star = any_star(); star != rally.target) client::set_rally(view, orders, star, rally);
    if (random() % 8 == 0) orders.empire_rally = EmpireRallyOrder{any_star()};
    return check_orders(view, orders) ? orders : Orders{};
}

/// Whatever was to rally still does, and each star keeps what it was told to.
void check_standing_wishes(const View& view, const Orders& given, const Orders& after,
                           const std::vector<ai::Advice>& advice) {
    const std::vector<Ships> was_rallying = ai::rallying_by_star(view, given);
    std::vector<Ships> rallying = ai::rallying_by_star(view, after);
    const std::vector<Ships> was_free = free_ships_by_star(view, given);
    const std::vector<Ships> free = free_ships_by_star(view, after);
    const Empire empire = empire_under(view, given);
    for (const Holding& holding : empire.holdings) {
        const std::size_t star = index(holding.id);
        RC_ASSERT((free[star] - rallying[star]).total() >=
                  std::min(holding.rally.keep, (was_free[star] - was_rallying[star]).total()));
    }
    for (const ai::Advice& part : advice) {
        if (part.reason != ai::Advice::Reason::rally) continue;
        RC_ASSERT((rally_target(empire, empire.holdings[part.move.from]) == part.move.to));
        rallying[index(part.move.from)] += part.move.ships;
    }
    RC_ASSERT(rallying == was_rallying);
}

struct Services {
    /// By reason.
    std::array<int, 6> moves{};
    int attacks = 0;
    double chances = 0;
};

void check_advice(ai::Duty duty, const View& view, Orders& orders, Services& services) {
    const Orders given = orders;
    const std::vector<ai::Advice> advice = ai::advise(duty, view, given);
    for (const ai::Advice& part : advice) orders.moves.push_back(part.move);
    // The player's moves are still there, so legal orders draw on none of their ships.
    RC_ASSERT(check_orders(view, orders).has_value());
    check_standing_wishes(view, given, orders, advice);
    std::map<StarId, Turn> arrivals;
    for (const ai::Advice& part : advice) {
        ++services.moves[index(part.reason)];
        const StarId target = part.move.to;
        if (view.empire.holdings.contains(target)) continue;
        // A star out of sight still shows the owner that it had, who may be out by now.
        const std::optional<SeatId> owner = view.stars[target].owner;
        RC_ASSERT((duty == ai::Duty::expand && (!owner || view[*owner].out)));
        RC_ASSERT(std::ranges::count(given.moves, target, &Move::to) == 0);
        const Turn arrival = arrival_turn(view, orders, part.move);
        const auto [known, is_new] = arrivals.emplace(target, arrival);
        RC_ASSERT(known->second == arrival);
        if (!is_new) continue;
        ++services.attacks;
        services.chances += sampled_odds(*view.rules, arriving_force(view, orders, target, arrival),
                                         defence_under(view, orders, view.stars[target], arrival), 50, 1)
                                .win;
    }
}

}  // namespace

TEST_CASE("in every ruleset, officers give legal orders and touch no ship that the player has ordered", "[officers]") {
    const std::string_view ruleset = GENERATE("classic", "blitz", "frontier", "odyssey");
    Services services;
    test::check_property(5, [&] {
        const std::uint32_t seed = *rc::gen::resize(100, rc::gen::noShrink(rc::gen::arbitrary<std::uint32_t>()));
        std::mt19937 random(seed);
        engine::GameState game = new_staffed_game(ruleset, seed);
        while (!game.outcome && !game[staffed_seat].out && game.turn < 90) {
            const View view = engine::view_for(game, staffed_seat);
            if (view.empire.holdings.empty()) break;
            Orders orders = players_orders(view, random);
            for (int asked = 0; asked < 3; ++asked) check_advice(ai::all_duties[random() % 3], view, orders, services);
            resolve_against("lieutenant", game, orders);
        }
    });
    CAPTURE(ruleset, services.moves);
    CHECK(std::ranges::count(services.moves, 0) == 0);
    CHECK(services.chances / services.attacks > 0.9);
}

TEST_CASE("the cost of officers at 2,000 stars, and how they expand beside a captain", "[.officers-figures]") {
    using Clock = std::chrono::steady_clock;
    for (const std::string_view ruleset : {"blitz", "odyssey"}) {
        engine::GameState game = new_staffed_game(ruleset, 1, 2, ruleset == "blitz" ? 1000 : 700);
        Clock::duration slowest{};
        std::size_t most_moves = 0;
        int most_stars = 0;
        while (!game.outcome && game.turn < 150) {
            const View view = engine::view_for(game, staffed_seat);
            for (const ai::Duty duty : ai::all_duties) {
                const auto began = Clock::now();
                most_moves = std::max(most_moves, ai::advise(duty, view, {}).size());
                slowest = std::max(slowest, Clock::now() - began);
            }
            most_stars = std::max(most_stars, view.empire.holdings.size());
            resolve_against("captain", game, bots_orders(view, "captain"));
        }
        fmt::print(
            "{}: {} stars, up to {} of them its own: the slowest duty took {:.1f} ms, and the largest gave {} moves\n",
            ruleset, game.star_count(), most_stars, std::chrono::duration<double, std::milli>(slowest).count(),
            most_moves);
    }
    for (const std::string_view ruleset : {"blitz", "frontier", "odyssey"}) {
        constexpr int games = 40;
        std::array<int, 2> stars{};
        for (int number = 0; number < 2 * games; ++number) {
            engine::GameState game = new_staffed_game(ruleset, number / 2);
            while (game.turn < 20) {
                const View view = engine::view_for(game, staffed_seat);
                Orders orders = bots_orders(view, "captain");
                for (const ai::Duty duty : number % 2 == 0 ? std::span<const ai::Duty>{} : ai::all_duties) {
                    if (duty == ai::all_duties.front()) orders.moves.clear();
                    for (const ai::Advice& part : ai::advise(duty, view, orders)) orders.moves.push_back(part.move);
                }
                resolve_against("captain", game, orders);
            }
            stars[number % 2] += game[staffed_seat].empire.holdings.size();
        }
        fmt::print("{}: at turn 20 a captain's moves hold {:.1f} stars, and officers' {:.1f}\n", ruleset,
                   1.0 * stars[0] / games, 1.0 * stars[1] / games);
    }
}
