#include <algorithm>

#include "server/engine/odyssey/steps.hpp"
#include "shared/game/odyssey/designs.hpp"
#include "shared/game/odyssey/perks.hpp"

namespace brawl::engine {
namespace {

/// How much likelier a people's own module is to be offered than another.
constexpr int own_module_weight = 4;

bool knows_a_spell(const Ruleset& rules, const Lore& lore) {
    bool knows = false;
    lore.cards.for_each([&](CardId card) { knows |= rules.discoveries[card].kind == Card::Kind::spell; });
    return knows;
}

/// How many lots a card has in the draw. One that the seat has, or could do nothing with, has none.
int lots_for(const Ruleset& rules, const OdysseyEmpire& empire, CardId id) {
    const Card& card = rules.discoveries[id];
    if (empire.lore.cards.contains(id)) return 0;
    if (card.kind == Card::Kind::spell) return rules.spells.enabled ? 1 : 0;
    if (card.kind == Card::Kind::doctrine) {
        const bool useless = (card.effect == Effect::attunement && !knows_a_spell(rules, empire.lore)) ||
                             (card.effect == Effect::wardens && !rules.veil.enabled);
        return useless ? 0 : 1;
    }
    if (std::cmp_greater_equal(std::ranges::count_if(empire.designs, &Design::built), design_limit(rules))) return 0;
    if (!rules.peoples.enabled || std::ranges::count(rules.peoples.all, id, &People::module) == 0) return 1;
    return empire.lore.people && rules.peoples[*empire.lore.people].module == id ? own_module_weight : 0;
}

/// One card of each kind while there are some, so that no offer is all of a sort that the seat does not want.
std::vector<CardId> draw_offer(const Ruleset& rules, const OdysseyEmpire& empire, Dice& dice) {
    std::vector<CardId> lots;
    for (std::size_t number = 0; number < rules.discoveries.cards.size(); ++number) {
        const auto card = static_cast<CardId>(number);
        lots.insert(lots.end(), lots_for(rules, empire, card), card);
    }
    dice.shuffle(lots);
    const auto kind_of = [&](CardId card) { return rules.discoveries[card].kind; };
    std::vector<CardId> offer;
    while (std::ssize(offer) < rules.discoveries.offered && !lots.empty()) {
        const auto of_new_kind = std::ranges::find_if(
            lots, [&](CardId card) { return std::ranges::count(offer, kind_of(card), kind_of) == 0; });
        offer.push_back(of_new_kind == lots.end() ? lots.front() : *of_new_kind);
        std::erase(lots, offer.back());
    }
    // A doctrine first: it is what is kept for an absent player, and it needs no further order.
    std::ranges::stable_sort(offer, {}, kind_of);
    return offer;
}

void keep_card(GameState& game, SeatId seat, CardId card, EventKind news) {
    OdysseyEmpire& empire = game[seat].empire.odyssey;
    empire.lore.cards.add(card);
    empire.offer.clear();
    empire.offer_ends = 0;
    game.report.events.push_back({.kind = news, .seat = seat, .amount = static_cast<int>(card)});
}

}  // namespace

void deal_peoples(GameState& game, std::span<const std::optional<PeopleId>> chosen, Dice& dice) {
    if (!game.rules->peoples.enabled) return;
    std::vector<PeopleId> lots;
    lots.reserve(game.rules->peoples.all.size());
    for (std::size_t people = 0; people < game.rules->peoples.all.size(); ++people)
        lots.push_back(static_cast<PeopleId>(people));
    for (std::size_t seat = 0; seat < chosen.size(); ++seat) game.seats[seat].empire.odyssey.lore.people = chosen[seat];
    const auto people_of = [](const Seat& seat) { return seat.empire.odyssey.lore.people; };
    for (Seat& seat : game.seats) {
        if (people_of(seat)) continue;
        dice.shuffle(lots);
        seat.empire.odyssey.lore.people = std::ranges::min(
            lots, {}, [&](PeopleId people) { return std::ranges::count(game.seats, people, people_of); });
    }
}

void note_stars_behind(GameState& game) {
    if (!game.rules->discoveries.enabled && !game.rules->peoples.enabled) return;
    int most = 0;
    for (const Seat& seat : game.seats) most = std::max(most, seat.empire.holdings.size());
    for (Seat& seat : game.seats) seat.empire.odyssey.stars_behind = most - seat.empire.holdings.size();
}

int experience_gained(const GameState& game, SeatId seat, int earned) {
    const DiscoveryRules& rules = game.rules->discoveries;
    const OdysseyEmpire& empire = game[seat].empire.odyssey;
    if (rules.enabled && !game[seat].out) {
        earned += std::min(rules.most_points_a_turn,
                           rules.points_a_turn + empire.stars_behind * rules.points_behind_percent / 100);
    }
    const BeaconRules& beacons = game.rules->beacons;
    if (beacons.enabled && game.turn >= beacons.first_turn) earned += beacons.experience * beacons_of(game, seat);
    return earned == 0 ? 0 : (earned * (100 + Perks(*game.rules, empire.lore)[Effect::insight]) + 50) / 100;
}

void make_discoveries(GameState& game, std::span<const Orders> orders) {
    const Ruleset& rules = *game.rules;
    if (!rules.discoveries.enabled) return;
    for (const SeatId seat : seat_ids(game)) {
        OdysseyEmpire& empire = game[seat].empire.odyssey;
        if (game[seat].out) continue;
        if (const auto card = orders[index(seat)].odyssey.keep) {
            keep_card(game, seat, *card, EventKind::card_kept);
        } else if (!empire.offer.empty() && game.turn >= empire.offer_ends) {
            keep_card(game, seat, empire.offer.front(), EventKind::card_picked);
        }
        if (!empire.offer.empty() || empire.discoveries_due == 0) continue;
        --empire.discoveries_due;
        Dice dice(game.dice_key, index(DiceUse::cards), game.turn, index(seat));
        empire.offer = draw_offer(rules, empire, dice);
        if (!empire.offer.empty()) empire.offer_ends = game.turn + rules.discoveries.turns_to_choose;
    }
}

}  // namespace brawl::engine
