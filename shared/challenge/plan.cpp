#include "shared/challenge/plan.hpp"

#include <algorithm>

#include "shared/game/frontier/diplomacy.hpp"
#include "shared/game/odds.hpp"
#include "shared/game/order_check.hpp"
#include "shared/game/refusal.hpp"

namespace brawl::challenge {
namespace {

/// Adds one action to a turn's orders, which the caller then checks.
class OrderWriter {
public:
    OrderWriter(const View& view, Orders& orders) : view_(view), orders_(orders) {}

    Result<> operator()(const action::Send& send) const {
        const StarView* target = star_named(view_, send.to);
        if (target == nullptr) return unseen(send.to);
        std::vector<Move> moves = moves_for(send, target->id);
        if (moves.empty()) return refuse("There are no ships to send to {}", send.to);
        const bool attacks = target->owner != view_.seat;
        if (send.chance > 0 && !attacks) return refuse("{} is taken already", send.to);

        Turn arrival = send.arrive;
        Ships ships;
        for (const Move& move : moves) {
            if (attacks) arrival = std::max(arrival, arrival_turn(view_, orders_, move));
            ships += move.ships;
        }
        if (send.chance > 0) {
            const Odds odds =
                battle_odds(*view_.rules, force_of(view_, *view_.seat, ships), defence_of(view_, *target));
            if (odds.win * 100 < send.chance) return refuse("The odds at {} are {:.0f}%", send.to, odds.win * 100);
        }
        for (Move& move : moves) {
            move.delay = std::max(0, arrival - arrival_turn(view_, orders_, move));
            orders_.moves.push_back(move);
        }
        return {};
    }

    Result<> operator()(const action::SetSplit& set) const {
        const std::size_t before = orders_.splits.size();
        for (const std::string& name : set.stars) {
            if (const StarView* star = own_star(name)) orders_.splits.push_back({star->id, set.split});
        }
        return orders_.splits.size() > before ? Result<>{} : refuse("None of those stars is yours");
    }

    Result<> operator()(const action::SetRally& set) const {
        return at(set.star, [&](StarId star) { orders_.empire_rally = EmpireRallyOrder{star}; });
    }

    Result<> operator()(const action::BuyGarrisons&) const {
        orders_.buy_garrisons = true;
        return {};
    }

    Result<> operator()(const action::BuildDefence& build) const {
        return at(build.star, [&](StarId star) { orders_.frontier.builds.push_back({build.kind, star, {}}); });
    }

    Result<> operator()(const action::Trade& trade) const {
        orders_.frontier.trade_tons = trade.tons;
        return {};
    }

    Result<> operator()(const action::Learn& learn) const {
        orders_.frontier.research.push_back(learn.branch);
        return {};
    }

    Result<> operator()(const action::Propose& propose) const {
        const Offer* offer = find_offer(view_.offers, propose.proposal.to, *view_.seat);
        if (propose.if_offered && (offer == nullptr || offer->level > propose.proposal.level)) {
            return refuse("There is no such offer");
        }
        orders_.frontier.proposals.push_back(
            {propose.proposal.to, propose.if_offered ? offer->level : propose.proposal.level});
        return {};
    }

    Result<> operator()(const action::Keep& keep) const {
        orders_.odyssey.keep = keep.card;
        return {};
    }

    Result<> operator()(const action::DesignShip& design) const {
        const std::size_t number = view_.empire.odyssey.designs.size() + orders_.odyssey.designs.size();
        orders_.odyssey.designs.push_back({number, design.blueprint});
        return {};
    }

    Result<> operator()(const action::CastSpell& cast) const {
        return at(cast.star, [&](StarId star) { orders_.odyssey.casts.push_back({cast.card, star}); });
    }

private:
    static Result<> unseen(const std::string& name) { return refuse("{} has not been seen", name); }

    template <class Add>
    Result<> at(const std::string& name, Add add) const {
        const StarView* star = star_named(view_, name);
        if (star == nullptr) return unseen(name);
        add(star->id);
        return {};
    }

    const StarView* own_star(const std::string& name) const {
        const StarView* star = star_named(view_, name);
        return star != nullptr && star->owner == view_.seat ? star : nullptr;
    }

    std::vector<Move> moves_for(const action::Send& send, StarId target) const {
        std::vector<Move> moves;
        for (const std::string& name : send.from) {
            const StarView* source = own_star(name);
            if (source == nullptr) continue;
            Ships ships = free_ships(view_, orders_, source->id);
            ships -= front_of_line(roster_of(view_, view_.seat), ships, send.leave);
            if (send.ships) ships = ships.capped(*send.ships);
            if (!ships.empty()) moves.push_back({source->id, target, ships, 0, send.retreat_percent});
        }
        return moves;
    }

    const View& view_;
    Orders& orders_;
};

}  // namespace

const StarView* star_named(const View& view, std::string_view name) {
    const auto found = std::ranges::find(view.stars, name, &StarView::name);
    return found == view.stars.end() ? nullptr : &*found;
}

PlannedTurn follow(const Plan& plan, const View& view, std::uint64_t seed, std::string& memory) {
    if (!view.seat || view.outcome || view[*view.seat].out) return {};
    if (std::ranges::all_of(plan.steps, [&](const Step& step) { return step.last < view.turn; })) {
        return {.orders = plan.bot ? ai::think(*plan.bot, view, seed, memory) : Orders{}};
    }
    PlannedTurn turn;
    for (const Step& step : plan.steps) {
        if (view.turn < step.first || view.turn > step.last) continue;
        Orders orders = turn.orders;
        Result<> taken = std::visit(OrderWriter(view, orders), step.action);
        if (taken) taken = check_orders(view, orders);
        if (taken) {
            turn.orders = std::move(orders);
        } else if (step.first == step.last) {
            turn.skipped.push_back({step.line, taken.error()});
        }
    }
    return turn;
}

}  // namespace brawl::challenge
