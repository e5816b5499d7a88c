#include "tests/shared/ai/scene.hpp"

#include "shared/game/order_check.hpp"
#include "shared/game/refusal.hpp"
#include "shared/game/ruleset_file.hpp"

namespace brawl::test {
namespace {

RulesetPtr ruleset_from(std::string_view text) {
    return or_fail(text.contains('=') ? parse_ruleset(text) : built_in_ruleset(text));
}

}  // namespace

Scene::Scene(std::string_view ruleset)
    : view{.rules = ruleset_from(ruleset),
           .turn = 30,
           .seat = me,
           .outline = {{60 * one_square, 60 * one_square}},
           .star_count = 60,
           .sector_centre = {15 * one_square, 15 * one_square},
           .seats = std::vector<SeatView>(4)} {
    view.market.price = view.rules->market.base_price;
}

StarId Scene::star(int x, int y, std::optional<SeatId> owner, std::string_view ships, Colour colour) {
    const ColourRules& rules = (*view.rules)[colour];
    StarView star{{.seen = view.turn, .body = {colour, colour, rules.job}, .owner = owner},
                  static_cast<StarId>(view.stars.size()),
                  {x * one_square, y * one_square}};
    if (!owner) star.ships = view.rules->neutral_ships;
    view.stars.add(star);
    if (owner) ++view.seats[index(*owner)].stars;
    if (owner == me) view.empire.holdings.add({.id = star.id, .split = {rules.split}});
    if (owner) station(star.id, ships);
    return star.id;
}

void Scene::station(StarId star, std::string_view text) {
    view.stars[star].ships = ships(text);
    if (Holding* holding = view.empire.holdings.find(star)) holding->defending = ships(text);
}

void Scene::fleet(SeatId owner, StarId target, int eta, std::string_view text) {
    view.fleets.push_back({.owner = owner, .ships = ships(text), .target = target, .arrival = view.turn + eta - 1});
}

void Scene::next_turn() {
    ++view.turn;
    view.report = {};
    for (StarView& star : view.stars) star.seen = view.turn;
    std::erase_if(view.fleets, [&](const FleetView& fleet) { return fleet.arrival < view.turn; });
}

Ships Scene::ships(std::string_view text) const {
    return text.empty() ? Ships{} : or_fail(parse_ships(*view.rules, text));
}

Orders Scene::orders(std::string_view bot) {
    const sim::Entrant entrant = or_fail(sim::parse_entrant(bot));
    Orders orders = ai::think(ai::profile_of(entrant.bot, *view.rules, 1, entrant.tweaks), view, memory_);
    or_fail(check_orders(view, orders));
    return orders;
}

Ships sent_to(const Orders& orders, StarId star) {
    Ships ships;
    for (const Move& move : orders.moves) ships += move.to == star ? move.ships : Ships{};
    return ships;
}

sim::Arena arena_of(std::string_view ruleset, const std::vector<std::string_view>& bots, std::uint64_t seed) {
    sim::Arena arena{.rules = ruleset_from(ruleset), .seed = seed};
    for (const std::string_view bot : bots) arena.entrants.push_back(or_fail(sim::parse_entrant(bot)));
    return arena;
}

sim::GameResult played(const sim::Arena& arena, int game, const sim::TurnWatcher& watcher) {
    return or_fail(sim::play_game(arena, game, watcher));
}

int wins_in(const sim::Arena& arena, int games) {
    int wins = 0;
    for (int game = 0; game < games; ++game) {
        wins += played(arena, game).outcome.winners.contains(static_cast<SeatId>(game % arena.entrants.size())) ? 1 : 0;
    }
    return wins;
}

}  // namespace brawl::test
