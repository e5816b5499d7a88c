#include "client/session/words/digest.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/session/odyssey/words.hpp"
#include "client/session/planning/budget.hpp"
#include "client/session/planning/threats.hpp"

namespace brawl::client {
namespace {

using DigestLines = std::vector<DigestLine>;

void tell(DigestLines& lines, NewsTone tone, std::string title, std::string detail = {}) {
    lines.push_back({.item = {.tone = tone, .title = std::move(title), .detail = std::move(detail)}});
}

DigestLines what_presses(const View& now, const SeatNames& names) {
    DigestLines lines;
    if (!takes_orders(now)) return lines;
    for (const Threat& threat : find_threats(now, {})) {
        tell(lines, NewsTone::bad,
             fmt::format("{} attacks {} {}", seat_label(now, names, threat.attacker), star_name(now, threat.star),
                         in_turns(turns_until(now, threat.arrival))),
             plural(threat.attack.ships.total(), "{} ship against your {}", "{} ships against your {}",
                    grouped(threat.defence.ships.total())));
    }
    if (const auto alarm = beacon_alarm(now, names); alarm && !alarm->ours) {
        tell(lines, NewsTone::bad, alarm->title, alarm->detail);
    }
    if (!now.empire.odyssey.offer.empty()) tell(lines, NewsTone::notable, "A discovery waits", lapse_text(now));
    for (const Offer& offer : now.offers) {
        if (offer.to != now.seat) continue;
        tell(lines, NewsTone::notable,
             fmt::format("Offer of {} from {}", pact_names[index(offer.level)], seat_label(now, names, offer.from)),
             fmt::format("It lapses after turn {}", offer.lapses));
    }
    return lines;
}

std::vector<std::string> stars_only_in(const View& with, const View& without) {
    std::vector<std::string> stars;
    for (const Holding& holding : with.empire.holdings) {
        if (!without.empire.holdings.contains(holding.id)) stars.push_back(star_name(with, holding.id));
    }
    return stars;
}

DigestLines stars_won_and_lost(const View& then, const View& now) {
    DigestLines lines;
    if (const auto lost = stars_only_in(then, now); !lost.empty()) {
        tell(lines, NewsTone::bad, plural(std::ssize(lost), "{} star lost", "{} stars lost"),
             fmt::to_string(fmt::join(lost, ", ")));
    }
    if (const auto won = stars_only_in(now, then); !won.empty()) {
        tell(lines, NewsTone::good, plural(std::ssize(won), "{} star won", "{} stars won"),
             fmt::to_string(fmt::join(won, ", ")));
    }
    return lines;
}

/// All that the orders of one turn did, the costly things first.
std::vector<std::string> deeds_of(const View& before, const Orders& orders, const View& after, const SeatNames& names) {
    std::vector<std::string> deeds;
    const FrontierOrders& frontier = orders.frontier;
    if (orders.buy_garrisons) {
        deeds.push_back(fmt::format("bought garrisons, which leaves a debt of {}", points_text(after.empire.debt)));
    }
    if (const Points gold = budget_of(before, orders).other_orders; gold > 0) {
        deeds.push_back(fmt::format("spent {} gold", points_text(gold)));
    }
    for (const Build& build : frontier.builds)
        deeds.push_back(fmt::format("built: {}", defence_names[index(build.kind)]));
    for (const Gift& gift : frontier.gifts) deeds.push_back("sent a gift to " + seat_label(before, names, gift.to));
    for (const Event& event : after.report.events) {
        if (event.kind != EventKind::traded || event.seat != after.seat) continue;
        deeds.push_back(event.amount > 0
                            ? plural(event.amount, "bought {} ton at {}", "bought {} tons at {}", after.market.price)
                            : plural(-event.amount, "sold {} ton at {}", "sold {} tons at {}", after.market.price));
    }
    for (const Branch branch : frontier.research)
        deeds.push_back(fmt::format("researched {}", branch_names[index(branch)]));
    for (const Proposal& proposal : frontier.proposals) {
        const std::string other = seat_label(before, names, proposal.to);
        deeds.push_back(proposal.level == PactLevel::none
                            ? fmt::format("said no to a pact with {}", other)
                            : fmt::format("said yes to {} with {}", pact_names[index(proposal.level)], other));
    }
    const OdysseyOrders& odyssey = orders.odyssey;
    const auto& cards = before.rules->discoveries;
    if (odyssey.keep) deeds.push_back("kept " + cards[*odyssey.keep].name);
    for (const DesignOrder& design : odyssey.designs) deeds.push_back("designed the " + design.blueprint.name);
    for (const Cast& cast : odyssey.casts) {
        deeds.push_back(fmt::format("cast {} on {}", cards[cast.card].name, star_name(before, cast.star)));
    }
    if (!odyssey.recalls.empty()) {
        deeds.push_back(plural(std::ssize(odyssey.recalls), "recalled {} fleet", "recalled {} fleets"));
    }
    if (!odyssey.patterns.empty()) deeds.emplace_back("changed which designs are built");
    std::int64_t ships = 0;
    std::set<std::string> targets;
    for (const Move& move : orders.moves) {
        ships += move.ships.total();
        targets.insert(star_name(before, move.to));
    }
    if (ships > 0) {
        deeds.push_back(
            plural(ships, "sent {} ship to {}", "sent {} ships to {}", fmt::to_string(fmt::join(targets, ", "))));
    }
    if (!frontier.scraps.empty()) deeds.emplace_back("scrapped ships");
    if (frontier.terraform_queue || !frontier.conversions.empty()) deeds.emplace_back("changed what is terraformed");
    if (!orders.cancelled.empty()) deeds.emplace_back("called off delayed launches");
    if (!orders.splits.empty()) {
        deeds.push_back(
            plural(std::ssize(orders.splits), "changed what {} shipyard builds", "changed what {} shipyards build"));
    }
    if (!orders.rallies.empty() || orders.empire_rally) deeds.emplace_back("changed rally points");
    return deeds;
}

std::string summary_of(const View& then, const View& now) {
    const std::string turns = plural(now.turn - then.turn, "{} turn has passed.", "{} turns have passed.");
    const auto before = std::ssize(then.empire.holdings);
    const auto stars = std::ssize(now.empire.holdings);
    if (stars == before) return plural(stars, "{1} You still hold {0} star.", "{1} You still hold {0} stars.", turns);
    return stars > before ? plural(stars, "{1} You hold {0} star, up from {2}.", "{1} You hold {0} stars, up from {2}.",
                                   turns, before)
                          : plural(stars, "{1} You hold {0} star, down from {2}.",
                                   "{1} You hold {0} stars, down from {2}.", turns, before);
}

}  // namespace

Digest digest_of(const std::vector<PastTurn>& past, const std::set<Turn>& stand_in_turns, const SeatNames& names) {
    const View& then = *past.front().view;
    const View& now = *past.back().view;
    DigestLines stand_in;
    DigestLines battles;
    DigestLines others;
    for (std::size_t place = 1; place < past.size(); ++place) {
        const View& before = *past[place - 1].view;
        const auto& [view, orders] = past[place];
        const std::string when = fmt::format("Turn {}", before.turn);
        if (stand_in_turns.contains(before.turn)) {
            const std::vector<std::string> deeds = deeds_of(before, orders, *view, names);
            tell(stand_in, NewsTone::plain, when,
                 deeds.empty() ? "No orders" : capitalised(fmt::to_string(fmt::join(deeds, "; "))));
        }
        for (NewsItem& item : news_of(*view, names, &before)) {
            const bool own = item.battle && took_part(now, *item.battle);
            if (item.battle ? !own : item.tone == NewsTone::plain) continue;
            item.detail = fmt::format("{} · {}", when, item.detail);
            (own ? battles : others).push_back({std::move(item), view});
        }
    }
    Digest digest{.summary = summary_of(then, now),
                  .sections = {{"Waiting for you", what_presses(now, names)},
                               {"Stars", stars_won_and_lost(then, now)},
                               {"What your stand-in did", std::move(stand_in)},
                               {"Battles", std::move(battles)},
                               {"Other news", std::move(others)}}};
    std::erase_if(digest.sections, [](const DigestSection& section) { return section.lines.empty(); });
    return digest;
}

}  // namespace brawl::client
