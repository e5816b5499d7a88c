#include "tests/scenarios/scenario.hpp"

#include <cmath>
#include <stdexcept>

#include "server/engine/steps/steps.hpp"
#include "server/engine/turn.hpp"
#include "shared/game/order_check.hpp"
#include "shared/game/ruleset_file.hpp"

namespace brawl::test {

RulesetPtr rules_from(std::string_view toml) {
    auto rules = toml.empty() ? built_in_ruleset("classic") : parse_ruleset(toml);
    if (!rules) throw std::runtime_error(rules.error());
    return *rules;
}

engine::GameState seeded_game(RulesetPtr rules, int seats, std::uint64_t seed, std::vector<int> teams) {
    auto game = engine::new_game({.rules = std::move(rules),
                                  .seats = seats,
                                  .teams = std::move(teams),
                                  .map_seed = key_from(seed, 0),
                                  .dice_key = key_from(seed, 1)});
    if (!game) throw std::runtime_error(game.error());
    return std::move(*game);
}

Scenario::Scenario(const std::vector<Star>& stars, std::string_view rules) {
    game.rules = rules_from(rules);
    game.dice_key = key_from(1);
    if (game.rules->market.enabled) game.market.price = game.rules->market.base_price;
    game.owners.resize(stars.size());
    std::vector<engine::Site> sites;
    for (const Star& star : stars) {
        const auto length = [](double squares) { return static_cast<Length>(std::lround(squares * one_square)); };
        sites.push_back({star.name, {length(star.x), length(star.y)}});
        game.bodies.push_back({star.colour, star.colour, (*game.rules)[star.colour].job});
        if (star.owner && index(*star.owner) >= game.seats.size()) game.seats.resize(index(*star.owner) + 1);
    }
    game.galaxy = std::make_shared<engine::Galaxy>(*game.rules, Outline{{200 * one_square, 200 * one_square}}, sites);
    for (engine::Seat& seat : game.seats) {
        seat.sightings.resize(stars.size());
        seat.rewarded.resize(stars.size());
    }
    for (const Star& star : stars) {
        if (!star.owner) continue;
        if (empire(*star.owner).holdings.empty()) game[*star.owner].home = (*this)[star.name];
        set_owner(game, (*this)[star.name], star.owner);
    }
    orders_.resize(game.seats.size());
    record_sightings(game);
}

std::vector<Scenario::Star> rows_of_stars(int count) {
    constexpr int in_a_row = 45;
    std::vector<Scenario::Star> stars;
    stars.reserve(count);
    for (int star = 0; star < count; ++star) {
        const int row = star / in_a_row;
        const int column = star % in_a_row;
        stars.push_back({.name = std::to_string(star), .x = 4.0 * column, .y = 4.0 * row});
    }
    stars[0].owner = blue;
    stars[1].owner = red;
    return stars;
}

StarId Scenario::operator[](std::string_view name) const {
    const auto& sites = game.galaxy->sites();
    const auto site = std::ranges::find(sites, name, &engine::Site::name);
    if (site == sites.end()) throw std::runtime_error("no star is called " + std::string(name));
    return static_cast<StarId>(site - sites.begin());
}

Holding& Scenario::at(std::string_view name) {
    return empire(owner(name).value()).holdings[(*this)[name]];
}

void Scenario::set_level(SeatId seat, int level) {
    game[seat].level = level;
    empire(seat).experience = game.rules->levels[level].points;
}

View Scenario::view(SeatId seat) {
    record_sightings(game);
    return view_for(game, seat);
}

Move& Scenario::send(std::string_view from, std::string_view to, const Ships& fleet) {
    return orders(owner(from).value()).moves.emplace_back((*this)[from], (*this)[to], fleet);
}

std::string Scenario::refusal(SeatId seat) {
    const auto result = check_orders(view(seat), std::exchange(orders(seat), {}));
    return result ? "" : result.error();
}

void Scenario::play(int turns) {
    for (int turn = 0; turn < turns; ++turn) {
        if (game.outcome) throw std::runtime_error("the game is over");
        for (const SeatId seat : seat_ids(game)) {
            if (const auto legal = check_orders(view(seat), orders(seat)); !legal) {
                throw std::runtime_error(legal.error());
            }
        }
        resolve_turn(game, orders_);
        orders_.assign(orders_.size(), {});
    }
}

bool Scenario::happened(EventKind kind, SeatId seat) const {
    return std::ranges::any_of(game.report.events,
                               [&](const Event& event) { return event.kind == kind && event.seat == seat; });
}

}  // namespace brawl::test
