#include "client/control/controller.hpp"
#include "shared/game/odyssey/spells.hpp"

// Keeping a card, casting a spell and recalling a fleet.
namespace brawl::client {

bool GameController::shows_cards() const {
    const std::vector<CardId>& offer = view().empire.odyssey.offer;
    if (!can_order() || offer.empty()) return false;
    return orders().odyssey.keep ? rechoosing_ : offer != cards_put_off_;
}

void GameController::show_cards(bool shown) {
    rechoosing_ = shown && orders().odyssey.keep;
    cards_put_off_ = shown || orders().odyssey.keep ? std::vector<CardId>{} : view().empire.odyssey.offer;
}

bool GameController::owes_look_at_cards() const {
    if (!has_card_to_choose(view(), orders())) return false;
    // Once when the offer is new, and once more in its last turn.
    const Turn ends = view().empire.odyssey.offer_ends;
    return turn_.offer_shown != ends || (ends == view().turn && turn_.offer_shown_in != ends);
}

const std::vector<std::optional<Suggestion>>& GameController::suggestions() {
    return suggestions_.get(plan_version_, odds_cache_, [&] {
        std::vector<std::optional<Suggestion>> all;
        all.reserve(view().empire.odyssey.offer.size());
        for (const CardId card : view().empire.odyssey.offer) all.push_back(suggestion_for(view(), orders(), card));
        return all;
    });
}

void GameController::choose_card(std::size_t place) {
    const std::vector<CardId>& offer = view().empire.odyssey.offer;
    if (turn_.cards_changed && turn_.stance_before != Stance::playing_on && is_late_press()) return;
    if (place >= offer.size()) return complain(offer.empty() ? "No cards are on offer" : "There is no such card");
    if (orders().odyssey.keep) with_card_[*orders().odyssey.keep] = orders().odyssey;
    const CardId card = offer[place];
    const Draft::Change afresh = [&](Orders& all) { keep_card(view(), all, card); };
    const Draft::Change as_before = [&](Orders& all) {
        afresh(all);
        all.odyssey.designs = with_card_.at(card).designs;
        all.odyssey.patterns = with_card_.at(card).patterns;
    };
    const OdysseyOrders before = orders().odyssey;
    if (!order(with_card_.contains(card) && planner_.allows(as_before) ? as_before : afresh)) return;
    show_cards(false);
    if (orders().odyssey.casts.size() < before.casts.size()) notify("The spell that you cast went with the other card");
    for (const DesignOrder& design : before.designs) {
        if (std::ranges::count(orders().odyssey.designs, design.blueprint, &DesignOrder::blueprint) > 0) continue;
        notify(fmt::format("This turn’s design of the {} went with the other card. Undo brings both back",
                           design.blueprint.name));
    }
}

void GameController::take_spell(CardId card) {
    if (tool_ == Tool::cast && spell_ == card) return take_tool(Tool::select);
    if (!can_afford(view(), orders(), card)) {
        const Card& wanted = view().rules->discoveries[card];
        return complain(fmt::format("{} needs {} aether, and you have {}", wanted.name, wanted.aether,
                                    free_aether(view(), orders())));
    }
    if (!has_a_target(view(), card)) {
        return complain(fmt::format("No star in sight can take a {}", view().rules->discoveries[card].name));
    }
    spell_ = card;
    take_tool(Tool::cast);
}

/// After the last that the aether covers, the hand is empty again.
void GameController::take_next_spell() {
    const std::vector<CardId> spells = cards_of_kind(view(), orders(), Card::Kind::spell);
    if (spells.empty()) return complain("You have discovered no spell yet");
    const bool holds_one = tool_ == Tool::cast;
    const auto next = std::ranges::find_if(spells, [&](CardId card) {
        return (!holds_one || card > spell_) && can_afford(view(), orders(), card) && has_a_target(view(), card);
    });
    take_spell(next != spells.end() ? *next : holds_one ? spell_ : spells.front());
}

bool GameController::cast_on(StarId star) {
    const Cast* earlier = find_cast(orders(), spell_);
    const StarId before = earlier != nullptr ? earlier->star : star;
    if (!order([&](Orders& all) { set_cast(all, spell_, star); })) return false;
    if (before != star) {
        notify(fmt::format("A spell is cast once a turn, so {} has moved from {} to {}",
                           view().rules->discoveries[spell_].name, star_name(view(), before), star_name(view(), star)));
    }
    return true;
}

void GameController::toggle_recall() {
    if (!selection_.fleet) return complain("Select one of your fleets first");
    const FleetId fleet = selection_.fleet->id;
    order([&](Orders& all) {
        if (std::erase(all.odyssey.recalls, fleet) == 0) all.odyssey.recalls.push_back(fleet);
    });
}

bool GameController::can_design() const {
    return view().rules->designs.enabled && !cards_of_kind(view(), orders(), Card::Kind::module).empty();
}

void GameController::run_odyssey_command(Command command) {
    if (command == Command::lore) open(GameDialog::lore);
    if (!view().rules->discoveries.enabled) return;
    switch (command) {
        case Command::keep_first: return choose_card(0);
        case Command::keep_second: return choose_card(1);
        case Command::keep_third: return choose_card(2);
        case Command::next_spell: return take_next_spell();
        case Command::recall: return toggle_recall();
        case Command::designer:
            return can_design() ? open(GameDialog::designer) : complain("A design needs a module, and you have none");
        default: return;
    }
}

}  // namespace brawl::client
