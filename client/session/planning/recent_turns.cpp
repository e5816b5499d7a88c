#include "client/session/planning/recent_turns.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "shared/game/odyssey/spells.hpp"
#include "shared/game/plans.hpp"

namespace brawl::client {
namespace {

/// Only those that hurt the attacker, since they are read as the causes of a defeat.
void add_defender_changes(const Force& then, const Force& now, std::vector<std::string>& changes) {
    const int more = now.ships.total() - then.ships.total();
    if (more > 0) changes.push_back(plural(more, "{} more defender", "{} more defenders"));
    if (more == 0 && now.ships != then.ships) changes.emplace_back("other ships defend");
    if (now.minefields > then.minefields)
        changes.push_back(plural(now.minefields, "{} hidden minefield", "{} hidden minefields"));
    if (now.attack_chance > then.attack_chance) {
        changes.push_back(fmt::format("they hit at {}%, not {}%", now.attack_chance, then.attack_chance));
    } else if (now.defence_chance > then.defence_chance) {
        changes.push_back(fmt::format("they block at {}%, not {}%", now.defence_chance, then.defence_chance));
    }
    if (now.extra_hits > then.extra_hits)
        changes.push_back(plural(now.extra_hits, "they shrug off {} hit", "they shrug off {} hits"));
}

/// What a storm that the seat raised in the turn before `next` takes from the star as it then was.
Ships own_storm_losses(const View& next, const StarView& star) {
    const bool raised = std::ranges::any_of(next.report.events, [&](const Event& event) {
        return event.kind == EventKind::storm_raised && event.seat == next.seat && event.star == star.id;
    });
    const Card* storm = spell_among(*next.rules, next.empire.odyssey.lore.cards, Spell::storm);
    return raised && storm != nullptr ? storm_losses(*storm, star.ships) : Ships{};
}

}  // namespace

std::string defence_changes(const Force& then, const Force& now) {
    std::vector<std::string> changes;
    add_defender_changes(then, now, changes);
    return fmt::to_string(fmt::join(changes, ", "));
}

void RecentTurns::add(ViewPtr view) {
    if (!views_.empty() && views_.begin()->second->seat != view->seat) *this = {};
    const Turn turn = view->turn;
    views_[turn] = std::move(view);
    // One more than is told of, since news compares a view with the one before.
    const Turn oldest = views_.rbegin()->first - turns_kept;
    views_.erase(views_.begin(), views_.lower_bound(oldest));
    std::erase_if(news_, [&](const auto& told) { return told.first < oldest || told.first >= turn; });
}

const View* RecentTurns::when_ordered(StandingId id) const {
    const View* view = views_.empty() ? nullptr : views_.rbegin()->second.get();
    while (view != nullptr && std::ranges::count(view->empire.standing, id, &StandingOrder::id) > 0) {
        view = find(view->turn - 1);
    }
    return view;
}

const View* RecentTurns::find(Turn turn) const {
    const auto found = views_.find(turn);
    return found == views_.end() ? nullptr : found->second.get();
}

std::optional<Turn> RecentTurns::first_missing() const {
    const Turn latest = views_.empty() ? 0 : views_.rbegin()->first;
    for (Turn turn = std::max(1, latest - turns_kept); turn < latest; ++turn) {
        if (!views_.contains(turn)) return turn;
    }
    return std::nullopt;
}

std::vector<Turn> RecentTurns::turns() const {
    std::vector<Turn> turns;
    for (auto view = views_.rbegin(); view != views_.rend() && std::ssize(turns) < turns_kept; ++view) {
        turns.push_back(view->first);
    }
    return turns;
}

const std::vector<NewsItem>& RecentTurns::news(Turn turn, const SeatNames& names) {
    const auto [entry, fresh] = news_.try_emplace(turn);
    std::vector<NewsItem>& items = entry->second;
    if (!fresh) return items;
    const View& view = *views_.at(turn);
    items = news_of(view, names, find(turn - 1));
    for (NewsItem& item : items) {
        // What changed matters to a player only if the attack failed or met a rival.
        if (!item.battle || item.battle->attacker != view.seat) continue;
        if (!item.battle->defender && item.battle->battle.result == BattleResult::captured) continue;
        const Battle& battle = item.battle->battle;
        const auto launch = launch_of(item.battle->star, turn - 1, battle.attacker, battle.defender);
        if (launch && !launch->changes.empty()) {
            item.detail = fmt::format("{}. Since launch: {}", item.detail, launch->changes);
        }
    }
    return items;
}

std::optional<Launch> RecentTurns::launch_of(StarId star, Turn arrival, const Force& attacker,
                                             const Force& defender) const {
    const View* latest = find(std::min(arrival, views_.rbegin()->first));
    // The order was given in the last turn that did not have all these ships on their way.
    const View* then = latest;
    while (then != nullptr && arriving_force(*then, {}, star, arrival).ships.covers(attacker.ships)) {
        then = find(then->turn - 1);
    }
    const StarView* target = then != nullptr ? then->stars.find(star) : nullptr;
    if (target == nullptr || !is_hostile(*then, target->owner)) return std::nullopt;

    Launch launch{force_of(*then, *then->seat, attacker.ships), defence_under(*then, {}, *target, arrival)};
    // The seat's own spells of that turn were in the odds that it saw, and the next view is the first to hold them.
    if (const View* next = find(then->turn + 1)) {
        launch.defender.improve(0, laid_bare(then->empire, star, arrival) - laid_bare(next->empire, star, arrival));
        const Force sent = arriving_force(*next, {}, star, arrival);
        launch.attacker.improve(sent.attack_chance - force_of(*next, *next->seat, {}).attack_chance, 0);
        launch.defender.ships -= own_storm_losses(*next, *target);
    }
    launch.attacker.retreat_percent = attacker.retreat_percent;
    std::vector<std::string> changes;
    add_defender_changes(launch.defender, defender, changes);
    if (!std::ranges::includes(relics_held(*latest), relics_held(*then))) changes.emplace_back("you lost a relic");
    launch.changes = fmt::to_string(fmt::join(changes, ", "));
    return launch;
}

}  // namespace brawl::client
