#include "client/session/words/news.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/session/words/figures.hpp"
#include "client/session/words/rival_words.hpp"
#include "client/session/words/sides.hpp"
#include "shared/game/frontier/diplomacy.hpp"
#include "shared/game/odyssey/beacons.hpp"
#include "shared/game/odyssey/card_text.hpp"

namespace brawl::client {
namespace {

NewsItem battle_news(const View& view, const SeatNames& names, const BattleReport& report) {
    const Battle& battle = report.battle;
    const bool taken = battle.result == BattleResult::captured;
    const std::string star = star_name(view, report.star);
    const std::string attacker = seat_label(view, names, report.attacker);
    const auto lost = [&](const Ships& ships) {
        return ships.empty() ? "No losses" : fmt::format("Lost {}", describe(roster_of(view, view.seat), ships));
    };
    NewsItem item{.star = report.star, .battle = report};
    if (report.attacker == view.seat) {
        item.tone = taken ? NewsTone::good : NewsTone::bad;
        const bool fled = battle.result == BattleResult::retreated;
        item.title = taken  ? fmt::format("{} taken", star)
                     : fled ? fmt::format("Fell back from {}", star)
                            : fmt::format("Beaten at {}", star);
        item.detail = lost(attacker_losses(battle));
        if (!taken && battle.mines.shots > 0) {
            if (battle.mines.destroyed == battle.attacker.ships) item.title = fmt::format("Mines set off at {}", star);
            item.detail = "Its minefields are now spent. " + item.detail;
        }
    } else if (view.seat && report.defender == view.seat) {
        item.tone = taken ? NewsTone::bad : NewsTone::good;
        item.title =
            taken ? fmt::format("{} lost to {}", star, attacker) : fmt::format("{} held against {}", star, attacker);
        item.detail = battle.defender.ships.empty() ? "It had no defenders" : lost(defender_losses(battle));
        // A second rival may have taken it from the first in the same turn.
        const StarView* now = view.stars.find(report.star);
        if (taken && now != nullptr && now->owner && now->owner != report.attacker && now->owner != view.seat) {
            item.detail += fmt::format(". {} holds it now", seat_label(view, names, now->owner));
        }
    } else {
        item.title = taken ? fmt::format("{} took {}", attacker, star) : fmt::format("{} failed at {}", attacker, star);
        item.detail = plural(battle.attacker.ships.total(), "{} ship against {}", "{} ships against {}",
                             grouped(battle.defender.ships.total()));
    }
    return item;
}

/// A full view has every seat's own news too, which would bury a spectator.
bool concerns_all(EventKind kind) {
    using enum EventKind;
    return kind == level_reached || kind == seat_out || kind == seat_resigned || kind == pact_made ||
           kind == pact_notice || kind == pact_ended;
}

/// The highest level that a seat reached in the turn tells of the others too, and so does a star's last colour.
bool is_superseded(const View& view, const Event& event) {
    // The top bar follows a long count of the beacons between its start and its alarm.
    if (event.kind == EventKind::beacons_held)
        return view.beacon_count.turns > 1 && event.amount > turns_of_alarm(view.rules->beacons);
    // With garrisons, each conquest brings a small debt.
    if (event.kind == EventKind::debt_paid) return view.empire.debt > 0 || view.empire.garrisons;
    if (event.kind != EventKind::level_reached && event.kind != EventKind::terraformed) return false;
    return std::ranges::any_of(view.report.events, [&](const Event& other) {
        return other.kind == event.kind && other.seat == event.seat && other.star == event.star &&
               other.amount > event.amount;
    });
}

/// Some peoples gain ships in every battle that they win, so its line tells of them. Says whether there is that line.
bool add_spoils(const Event& event, std::vector<NewsItem>& news) {
    const auto line = std::ranges::find_if(news, [&](const NewsItem& item) {
        if (!item.battle || item.battle->star != event.star) return false;
        const bool captured = item.battle->battle.result == BattleResult::captured;
        return (captured ? item.battle->attacker : item.battle->defender) == event.seat;
    });
    if (line == news.end()) return false;
    line->detail += plural(event.amount, ". Gained {} ship from the wrecks", ". Gained {} ships from the wrecks");
    return true;
}

int levels_gained(const View& view, const Event& event) {
    return static_cast<int>(std::ranges::count_if(view.report.events, [&](const Event& other) {
        return other.kind == EventKind::level_reached && other.seat == event.seat;
    }));
}

/// Other seats that rose alike in the turn share one line, which the first of these events makes.
std::vector<const Event*> rises_like(const View& view, const Event& event) {
    std::vector<const Event*> rises;
    if (event.kind != EventKind::level_reached || event.seat == view.seat) return rises;
    for (const Event& other : view.report.events) {
        if (other.kind == event.kind && other.seat != view.seat && other.amount == event.amount &&
            !is_superseded(view, other) && levels_gained(view, other) == levels_gained(view, event)) {
            rises.push_back(&other);
        }
    }
    return rises;
}

NewsItem level_news(const View& view, const std::string& who, const Event& event) {
    const Ruleset& rules = *view.rules;
    const int levels = levels_gained(view, event);
    const std::string gains =
        rules.research.enabled
            ? plural(levels, "{} more step of research", "{} more steps of research")
            : gains_text(abilities_at(rules, std::max(0, event.amount - levels)), abilities_at(rules, event.amount));
    if (event.seat == view.seat) {
        return {NewsTone::notable, fmt::format("Level {} reached", event.amount), capitalised(gains)};
    }
    const std::size_t alike = rises_like(view, event).size();
    return {NewsTone::plain,
            alike > 1 ? fmt::format("{} and {} more reached level {}", who, alike - 1, event.amount)
                      : fmt::format("{} reached level {}", who, event.amount),
            capitalised(gains)};
}

NewsItem event_news(const View& view, const SeatNames& names, const Event& event) {
    using enum EventKind;
    using enum NewsTone;
    const std::string who = seat_label(view, names, event.seat);
    const std::string other = seat_label(view, names, event.other);
    const std::string star = event.star ? star_name(view, *event.star) : "";
    const std::string pair =
        event.other == view.seat ? fmt::format("{} and you", who) : fmt::format("{} and {}", who, other);
    const auto named = [&](const auto& list) { return capitalised(list[event.amount % list.size()]); };
    switch (event.kind) {
        case level_reached: return level_news(view, who, event);
        case seat_out:
            return {notable, event.seat == view.seat ? "You are out" : fmt::format("{} is out", who),
                    "No stars or fleets"};
        case seat_resigned: return {notable, fmt::format("{} resigned", who), "Those stars are neutral again"};
        case terraformed:
            return {good, fmt::format("{} terraformed", star), fmt::format("{} from now on", named(colour_names))};
        case debt_paid: return {good, capitalised(debt_name(*view.rules)) + " paid", "Mines dig again"};
        case standing_dropped:
            return {bad, fmt::format("Launch from {} called off", star), "It was no longer possible"};
        case fleet_turned_back: return {plain, fmt::format("Turned back at {}", star), "A friend holds it"};
        case traded:
            return {plain,
                    event.amount > 0 ? plural(event.amount, "Bought {} ton", "Bought {} tons")
                                     : plural(-event.amount, "Sold {} ton", "Sold {} tons"),
                    fmt::format("The market cleared at {}", view.market.price)};
        case defence_built:
            return {good, fmt::format("{} ready", named(defence_names)),
                    event.star ? fmt::format("At {}", star) : "Now scanning"};
        case sentry_lost: return {bad, "Sentry lost", fmt::format("Destroyed by {}", other)};
        case sentry_destroyed: return {good, "Sentry destroyed", fmt::format("It belonged to {}", other)};
        case star_upgraded:
            return {good, fmt::format("{} upgraded", star),
                    fmt::format("Output +{}%", event.amount * view.rules->investment.bonus_percent)};
        case pact_made: return {notable, fmt::format("{} agreed", named(pact_names)), pair};
        case pact_notice: return {notable, fmt::format("Pact ends after turn {}", event.amount), pair};
        case pact_ended: return {notable, "Pact ended", pair};
        case offer_declined: return {plain, "Offer declined", fmt::format("By {}", other)};
        case gold_received:
            return {good, fmt::format("{} gold received", grouped(event.amount)), fmt::format("From {}", other)};
        case ore_received:
            return {good, plural(event.amount, "{} ton received", "{} tons received"), fmt::format("From {}", other)};
        case card_kept:
        case card_picked: {
            const Card& card = view.rules->discoveries[static_cast<CardId>(event.amount)];
            return {good,
                    event.kind == card_kept ? fmt::format("{} discovered", card.name)
                                            : fmt::format("{} was kept for you", card.name),
                    card_text(*view.rules, card)};
        }
        case find_taken:
            return static_cast<Find>(event.amount) == Find::guardian
                       ? NewsItem{good, fmt::format("The {} of {} is slain", view.rules->guardians.creature.name, star),
                                  "Its rich star is yours"}
                       : NewsItem{good, fmt::format("A find at {}", star),
                                  find_text(*view.rules, static_cast<Find>(event.amount))};
        case ships_gained:
            return {good, plural(event.amount, "{} ship gained", "{} ships gained"),
                    fmt::format("Rebuilt from wrecks, or taken as prizes, after the battle at {}", star)};
        case design_seen:
            return {notable,
                    fmt::format("A new design: the {}",
                                roster_of(view, event.other)[view.rules->ships.size() + event.amount].name),
                    fmt::format("Built by {}", other)};
        case storm_raised:
            return {good, fmt::format("Your storm struck {}", star),
                    event.amount == 0 ? "It destroyed nothing"
                                      : plural(event.amount, "It destroyed {} ship", "It destroyed {} ships")};
        case storm_suffered:
            if (event.amount == 0)
                return {plain, fmt::format("A storm passed over {}", star),
                        fmt::format("Raised by {}. It destroyed nothing", other)};
            return {bad, fmt::format("A storm struck {}", star),
                    plural(event.amount, "You lost {} ship to {}", "You lost {} ships to {}", other)};
        case beacons_held:
            return {is_allied(view, event.seat) ? good : bad,
                    event.seat == view.seat ? "You hold the beacons" : fmt::format("{} holds the beacons", who),
                    plural(event.amount, "{} more turn wins the game", "{} more turns win the game")};
        case beacons_lost: return {notable, "The beacons' count has stopped", "No one holds enough of them"};
    }
    return {};
}

/// The relics at stars that the seat holds in one view and not in the other.
void add_relic_news(const View& with, const View& without, bool gained, std::vector<NewsItem>& news) {
    for (const Holding& holding : with.empire.holdings) {
        const StarView& star = with.stars[holding.id];
        if (star.body.relic == Relic::none || without.empire.holdings.contains(star.id)) continue;
        const std::string bonus = relic_text(*with.rules, star.body.relic);
        std::string detail =
            gained ? fmt::format("You now have {}", bonus) : fmt::format("You no longer have {}", bonus);
        if (relics_held(without).contains(star.body.relic)) {
            detail = fmt::format("Another of yours gives the same: {}", bonus);
        }
        news.push_back(
            {gained ? NewsTone::good : NewsTone::bad,
             gained ? fmt::format("Relic gained at {}", star.name) : fmt::format("Relic lost at {}", star.name), detail,
             star.id});
    }
}

/// Whether the turn's events say what became of the offer.
bool was_answered(const View& view, const Offer& offer) {
    return std::ranges::any_of(view.report.events, [&](const Event& event) {
        if (event.kind == EventKind::offer_declined) return event.seat == offer.from && event.other == offer.to;
        return event.kind == EventKind::pact_made && Pact{offer.from, offer.to}.joins(event.seat, *event.other);
    });
}

void add_offer_news(const View& before, const View& now, const SeatNames& names, std::vector<NewsItem>& news) {
    for (const Offer& offer : before.offers) {
        if (find_offer(now.offers, offer.from, offer.to) != nullptr || was_answered(now, offer)) continue;
        const std::string_view level = pact_names[index(offer.level)];
        news.push_back({NewsTone::notable,
                        offer.lapses < now.turn ? fmt::format("Offer of {} lapsed", level)
                                                : fmt::format("Offer of {} no longer stands", level),
                        offer.from == now.seat ? fmt::format("Yours, to {}", seat_label(now, names, offer.to))
                                               : fmt::format("From {}", seat_label(now, names, offer.from))});
    }
}

}  // namespace

std::set<Relic> relics_held(const View& view) {
    std::set<Relic> kinds;
    for (const Holding& holding : view.empire.holdings) kinds.insert(view.stars[holding.id].body.relic);
    kinds.erase(Relic::none);
    return kinds;
}

std::vector<NewsItem> news_of(const View& view, const SeatNames& names, const View* before) {
    std::vector<NewsItem> news;
    news.reserve(view.report.battles.size() + view.report.events.size());
    for (const BattleReport& report : view.report.battles) news.push_back(battle_news(view, names, report));
    for (const Event& event : view.report.events) {
        if ((!view.seat && !concerns_all(event.kind)) || is_superseded(view, event)) continue;
        if (const auto rises = rises_like(view, event); !rises.empty() && rises.front() != &event) continue;
        if (event.kind == EventKind::ships_gained && add_spoils(event, news)) continue;
        news.push_back(event_news(view, names, event));
        news.back().star = event.star;
    }
    if (before != nullptr && view.seat) {
        add_relic_news(*before, view, false, news);
        add_relic_news(view, *before, true, news);
        add_offer_news(*before, view, names, news);
        add_allies_losses(*before, view, names, news);
    }
    if (before != nullptr) add_concession_news(*before, view, names, news);
    std::ranges::stable_sort(news, {}, &NewsItem::tone);
    return news;
}

bool took_part(const View& view, const BattleReport& report) {
    return view.seat && (report.attacker == view.seat || report.defender == view.seat);
}

Ships attacker_losses(const Battle& battle) {
    return battle.attacker.ships - battle.attackers_left;
}

Ships defender_losses(const Battle& battle) {
    return battle.defender.ships - battle.defenders_left;
}

}  // namespace brawl::client
