#include "shared/game/frontier/development.hpp"

#include "client/panels/panels.hpp"
#include "shared/game/frontier/order_check.hpp"
#include "shared/game/order_check.hpp"

// A star's Develop page: defences, investment and terraforming.
namespace brawl::client {
namespace {

void draw_defence(GameScreen& game, StarId star, Defence kind, const std::string& effect) {
    const DefenceRules::Kind& terms = game.rules().defences[kind];
    const ui::Scope scope(index(kind));
    const bool sentry = kind == Defence::sentry;
    const auto ordered = std::ranges::count_if(game.orders().frontier.builds, [&](const Build& build) {
        return build.kind == kind && (sentry || build.star == star);
    });
    const std::string tip = plural(terms.turns, "{1} Ready in {0} turn.", "{1} Ready in {0} turns.", effect);
    control_name(fmt::format("{} · {} of {}", capitalised(defence_names[index(kind)]),
                             defences_owned(game.view(), kind, star) + ordered, terms.limit),
                 104, tip);
    const std::string price = grouped(terms.cost) + " gold";
    const auto build = [&](Orders& all) {
        all.frontier.builds.push_back({kind, star, game.view().stars[star].position});
    };
    if (!sentry) {
        order_button(game, price, 0, tip, [&](Orders& all) { all.frontier.builds.push_back({kind, star}); });
    } else if (const Result<> allowed = game.planner().allows(build);
               small_button(price, 0, allowed ? game.with_key("Choose its place", Command::sentry) : allowed.error(),
                            allowed.has_value())) {
        game.control.take_tool(Tool::sentry);
    }
}

void draw_defences(GameScreen& game, StarId star) {
    const DefenceRules& rules = game.rules().defences;
    const ShipType& fortress = game.rules().ships[rules.fortress];
    section("Defences");
    draw_defence(game, star, Defence::minefield,
                 plural(rules.minefield_shots,
                        "Hidden from rivals. It fires {} shot of {} dice before the first round, and is then spent.",
                        "Hidden from rivals. It fires {} shots of {} dice before the first round, and is then spent.",
                        rules.minefield_dice));
    draw_defence(game, star, Defence::fortress,
                 plural(fortress.hits, "It never moves, has {1} attack and {2} defence dice, and takes {0} hit.",
                        "It never moves, has {1} attack and {2} defence dice, and takes {0} hits.",
                        fortress.attack_dice, fortress.defence_dice));
    draw_defence(game, star, Defence::sentry,
                 fmt::format("It stands in open space within your range, and scans {} squares.", rules.sentry_scan));
}

/// The fewest ships from the front of the line that are worth `needed`, or all of them.
Ships ships_worth(const Roster& roster, const Ships& pool, int needed) {
    int count = 0;
    while (count < pool.total() && cost_of(roster, front_of_line(roster, pool, count)) < needed) ++count;
    return front_of_line(roster, pool, count);
}

void draw_investment(GameScreen& game, const StarView& star) {
    const Ruleset& rules = game.rules();
    const Holding& holding = game.view().empire.holdings[star.id];
    const Roster roster = roster_of(game.view(), game.view().seat);
    section("Investment");
    explained(fmt::format("Upgrades {} of {}", star.body.upgrades, rules.investment.costs.size()),
              fmt::format("+{}% output", star.body.upgrades * rules.investment.bonus_percent),
              fmt::format("Scrap ships here to raise its output by {}% a level. Capture resets it.",
                          rules.investment.bonus_percent));
    const auto needed = scrap_needed(rules, star.body, holding);
    if (!needed) return;
    const std::vector<Scrap>& scraps = game.orders().frontier.scraps;
    const auto ordered = std::ranges::find(scraps, star.id, &Scrap::star);
    const Ships before = ordered == scraps.end() ? Ships{} : ordered->ships;
    const Ships pool = free_ships(game.view(), game.orders(), star.id) + before;
    const std::int64_t paid = holding.scrap + cost_of(roster, before);
    const int price = holding.scrap + *needed;
    explained("Scrapped", fmt::format("{} of {}", grouped(paid), grouped(price)),
              "The building cost of the ships scrapped toward the next upgrade.",
              paid >= price ? ink::good : ink::text);
    Ships chosen = before;
    ship_steppers(game, chosen, pool);
    const Ships enough = ships_worth(roster, pool, *needed);
    if (small_button("Scrap enough to upgrade", 0, capitalised(describe(roster, enough)),
                     cost_of(roster, enough) >= *needed)) {
        chosen = enough;
    }
    if (chosen != before) {
        game.control.order([&](Orders& all) { set_scrap(all, {star.id, chosen}); },
                           fmt::format("scrap {}", index(star.id)));
    }
}

void draw_terraforming(GameScreen& game, const StarView& star) {
    const Ruleset& rules = game.rules();
    std::vector<StarId> queue = game.planner().empire().terraform_queue;
    const auto queued = static_cast<std::size_t>(std::ranges::count(queue, star.id));
    const std::size_t step = star.body.terraformed + queued;
    const std::size_t colour = index(star.body.colour) + queued + 1;
    const bool can_rise = colour < colour_names.size() && step < rules.terraforming_costs.size();
    const bool converts = can_become_shipyard(rules, star.body);
    if (!can_rise && queued == 0 && !converts) return;
    section("Terraforming");
    if (queued > 0) {
        const auto place = std::ranges::find(queue, star.id) - queue.begin();
        ui::figure("To " + std::string(colour_names[colour - 1]),
                   place == 0 ? "first in the queue" : plural(place, "after {} step", "after {} steps"));
        order_button(game, "Take out of the queue", 0, "What is paid goes to the next star.", [&](Orders& all) {
            all.frontier.terraform_queue = queue;
            std::erase(*all.frontier.terraform_queue, star.id);
        });
    }
    if (can_rise) {
        const std::string tip = fmt::format("Its production rises to {}. Shipyards pay with up to {}% of their output.",
                                            rules.colours[colour].production, rules.levy_percent);
        order_button(game,
                     fmt::format("Raise to {} · {}", colour_names[colour], grouped(rules.terraforming_costs[step])), 0,
                     tip, [&](Orders& all) {
                         all.frontier.terraform_queue = queue;
                         all.frontier.terraform_queue->push_back(star.id);
                     });
    }
    if (star.body.job != Job::mine) return;
    const bool ordered = std::ranges::count(game.orders().frontier.conversions, star.id) > 0;
    order_button(game, ordered ? "Becoming a shipyard · cancel" : "Turn into a shipyard", 0,
                 converts ? "It builds ships and digs no more, for good." : "First raise it to a shipyard's colour.",
                 [&](Orders& all) {
                     if (std::erase(all.frontier.conversions, star.id) == 0) {
                         all.frontier.conversions.push_back(star.id);
                     }
                 });
}

}  // namespace

bool has_development(const Ruleset& rules) {
    return rules.defences.enabled || rules.investment.enabled || rules.research.enabled;
}

void draw_development(GameScreen& game, StarId star) {
    const Ruleset& rules = game.rules();
    if (rules.defences.enabled) draw_defences(game, star);
    if (rules.investment.enabled) draw_investment(game, game.view().stars[star]);
    if (rules.research.enabled) draw_terraforming(game, game.view().stars[star]);
}

}  // namespace brawl::client
