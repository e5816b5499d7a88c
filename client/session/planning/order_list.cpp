#include "client/session/planning/order_list.hpp"

#include <fmt/format.h>

#include "client/session/odyssey/words.hpp"
#include "client/session/planning/budget.hpp"
#include "client/session/planning/garrison_advice.hpp"
#include "shared/game/concession.hpp"
#include "shared/game/frontier/diplomacy.hpp"

namespace brawl::client {
namespace {

std::string split_text(const Split& split) {
    return fmt::format("{}% attack · {}% defence{}", split.attack, split.defence(),
                       split.gold > 0 ? fmt::format(" · {}% gold", split.gold) : "");
}

class OrderLister {
public:
    OrderLister(const View& view, const Orders& orders, const SeatNames& names)
        : view_(view), orders_(orders), names_(names) {}

    std::vector<OrderLine> list() && {
        launches();
        settings();
        spending();
        diplomacy();
        std::ranges::move(odyssey_order_lines(view_, orders_), std::back_inserter(lines_));
        return std::move(lines_);
    }

private:
    /// One line for each entry of a list in the orders, which `pick` finds.
    template <class Pick, class Describe>
    void each(Pick pick, Describe describe_entry) {
        for (std::size_t place = 0; place < pick(orders_).size(); ++place) {
            lines_.push_back(describe_entry(pick(orders_)[place]));
            lines_.back().remove = [=](Orders& orders) { pick(orders).erase(pick(orders).begin() + place); };
        }
    }

    void one(std::string title, std::string detail, Draft::Change remove, std::optional<StarId> star = {}) {
        lines_.push_back({std::move(title), std::move(detail), star, {}, std::move(remove)});
    }

    std::string name(StarId star) const { return star_name(view_, star); }

    OrderLine launch(const Move& move) const {
        std::string terms = move.delay > 0 ? fmt::format(" · leaves {}", view_.turn + move.delay) : "";
        if (move.retreat_percent > 0) terms += fmt::format(" · retreats at {}%", move.retreat_percent);
        return {fmt::format("{} to {}", name(move.from), name(move.to)),
                plural(move.ships.total(), "{} ship{} · arrives {}", "{} ships{} · arrives {}", terms,
                       arrival_turn(view_, orders_, move)),
                move.from, move};
    }

    void launches() {
        each([](auto& all) -> auto& { return all.moves; }, [&](const Move& move) { return launch(move); });
        const std::vector<Move> planned = planned_moves(view_, orders_);
        for (const StandingOrder& standing : view_.empire.standing) {
            if (is_cancelled(orders_, standing.id)) continue;
            lines_.push_back(launch(planned[lines_.size()]));
            lines_.back().remove = [id = standing.id](Orders& orders) { orders.cancelled.push_back(id); };
        }
    }

    void settings() {
        each([](auto& all) -> auto& { return all.splits; },
             [&](const SplitOrder& order) {
                 return OrderLine{"Production at " + name(order.star), split_text(order.split), order.star};
             });
        each([](auto& all) -> auto& { return all.rallies; },
             [&](const RallyOrder& order) {
                 return OrderLine{"New ships at " + name(order.star), rally_text(view_, order.rally), order.star};
             });
        if (const auto& rally = orders_.empire_rally) {
            one(
                "Empire rally point", rally->target ? name(*rally->target) : "None",
                [](Orders& orders) { orders.empire_rally.reset(); }, rally->target);
        }
        if (orders_.buy_garrisons) {
            one("Buy garrisons", grouped(garrison_price(view_)) + " of debt",
                [](Orders& orders) { orders.buy_garrisons = false; });
        }
        if (const auto& use = orders_.frontier.ore_use) {
            one("Use of Adamantine", std::string(ore_use_names[index(*use)]),
                [](Orders& orders) { orders.frontier.ore_use.reset(); });
        }
        if (const auto& queue = orders_.frontier.terraform_queue) {
            one("Terraforming queue", plural(std::ssize(*queue), "{} step", "{} steps"),
                [](Orders& orders) { orders.frontier.terraform_queue.reset(); });
        }
    }

    void spending() {
        const Ruleset& rules = *view_.rules;
        if (const int tons = orders_.frontier.trade_tons; tons != 0) {
            one(tons > 0 ? plural(tons, "Buy {} ton", "Buy {} tons") : plural(-tons, "Sell {} ton", "Sell {} tons"),
                fmt::format("At about {} a ton", budget_of(view_, orders_).price),
                [](Orders& orders) { orders.frontier.trade_tons = 0; });
        }
        each([](auto& all) -> auto& { return all.frontier.builds; },
             [&](const Build& build) {
                 const std::string cost = grouped(rules.defences[build.kind].cost) + " gold";
                 if (build.kind == Defence::sentry) return OrderLine{"Build a sentry", cost};
                 const std::string kind = capitalised(defence_names[index(build.kind)]);
                 return OrderLine{kind + " at " + name(build.star), cost, build.star};
             });
        each([](auto& all) -> auto& { return all.frontier.strikes; },
             [&](SentryId) { return OrderLine{"Destroy a sentry", grouped(rules.defences.strike_cost) + " gold"}; });
        each([](auto& all) -> auto& { return all.frontier.scraps; },
             [&](const Scrap& scrap) {
                 return OrderLine{"Scrap at " + name(scrap.star), describe(roster_of(view_, view_.seat), scrap.ships),
                                  scrap.star};
             });
        each([](auto& all) -> auto& { return all.frontier.research; },
             [](Branch branch) { return OrderLine{"Research", capitalised(branch_names[index(branch)])}; });
        each([](auto& all) -> auto& { return all.frontier.conversions; },
             [&](StarId star) { return OrderLine{"Convert " + name(star), "From mine to shipyard", star}; });
    }

    void diplomacy() {
        if (orders_.concede) {
            const bool leads = leading_side(view_).contains(*view_.seat);
            one("Concession",
                !*orders_.concede ? "Take it back"
                : leads           ? "Accept"
                                  : "Offer to concede",
                [](Orders& orders) { orders.concede.reset(); });
        }
        each([](auto& all) -> auto& { return all.frontier.proposals; },
             [&](const Proposal& proposal) {
                 const std::string who = seat_label(view_, names_, proposal.to);
                 if (proposal.level != PactLevel::none) {
                     return OrderLine{"Pact with " + who, capitalised(pact_names[index(proposal.level)])};
                 }
                 return OrderLine{"Pact with " + who,
                                  would_give_notice(view_, proposal.to) ? "Give notice" : "Decline"};
             });
        each([](auto& all) -> auto& { return all.frontier.gifts; },
             [&](const Gift& gift) {
                 return OrderLine{"Gift to " + seat_label(view_, names_, gift.to),
                                  plural(gift.tons, "{1} gold, {0} ton", "{1} gold, {0} tons", grouped(gift.gold))};
             });
    }

    const View& view_;
    const Orders& orders_;
    const SeatNames& names_;
    std::vector<OrderLine> lines_;
};

}  // namespace

std::vector<OrderLine> list_orders(const View& view, const Orders& orders, const SeatNames& names) {
    return OrderLister(view, orders, names).list();
}

std::size_t replace_move(const View& view, Orders& orders, std::size_t place, const Move& move) {
    const std::size_t drafted = orders.moves.size();
    if (place >= drafted) list_orders(view, orders, {})[place].remove(orders);
    if (place < drafted) orders.moves.erase(orders.moves.begin() + place);
    place = std::min(place, drafted);
    if (!move.ships.empty()) orders.moves.insert(orders.moves.begin() + place, move);
    return place;
}

bool would_give_notice(const View& view, SeatId other) {
    const Pact* pact = find_pact(view.pacts, *view.seat, other);
    return pact != nullptr && pact->ends == 0;
}

std::string rally_text(const View& view, const Rally& rally) {
    if (rally.mode == Rally::Mode::stay) return "Stay here";
    const std::string where = rally.mode == Rally::Mode::own ? star_name(view, rally.target) : "the rally point";
    return fmt::format("To {}{}", where, rally.keep > 0 ? fmt::format(", keep {}", rally.keep) : "");
}

}  // namespace brawl::client
