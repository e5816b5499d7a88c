#include "shared/wire/replay_format/guessing.hpp"

namespace brawl::wire::guessing {
namespace {

enum class Sight : std::uint8_t { none, ships, course, all };

Sight sight_of(const FleetView& fleet) {
    return fleet.origin ? Sight::all : fleet.target ? Sight::course : Sight::ships;
}

FleetView as_seen(FleetView fleet, Sight sight) {
    if (sight < Sight::all) fleet.origin.reset(), fleet.rallying = false, fleet.retreat_percent = 0;
    if (sight < Sight::all) fleet.flown = 0;
    if (sight < Sight::course) fleet.target.reset(), fleet.arrival = 0, fleet.cloak.reset();
    return fleet;
}

bool was_in_scan(const View& before, StarId id) {
    return before.stars.contains(id) && before.is_live(before.stars[id]);
}

bool has_same_settings(Holding old, const Holding& now) {
    old.idle = now.idle;
    old.defending = now.defending;
    old.attack_stock = now.attack_stock;
    old.defence_stock = now.defence_stock;
    return old == now;
}

void rebuild_known_stars(const Rebuilding& work, const View& unfogged) {
    View& view = work.view;
    std::vector<bool> scan_changed(view.star_count);
    std::int64_t last = 0;
    for (const std::uint32_t gap : work.change.scan_changes()) {
        scan_changed[Bounds::number(last += gap, view.star_count - 1, "a star id")] = true;
    }
    const StarTable<StarView> given = std::exchange(view.stars, {});
    view.stars.reserve(work.before.stars.size() + work.change.scan_changes_size(), view.star_count);
    for (const StarView& star : unfogged.stars) {
        if (given.contains(star.id)) {
            view.stars.add(named(given[star.id], &star));
        } else if (was_in_scan(work.before, star.id) != scan_changed[index(star.id)]) {
            view.stars.add(star);
        } else if (work.before.stars.contains(star.id)) {
            view.stars.add(work.before.stars[star.id]);
        }
    }
}

void rebuild_known_fleets(const Rebuilding& work, const View& unfogged) {
    std::vector<FleetView>& fleets = work.view.fleets;
    const auto add = [&](const FleetView& fleet, std::int64_t number) {
        const auto sight = static_cast<Sight>(Bounds::number(number, raw(Sight::all), "a sight"));
        require(sight == Sight::none || fleets.size() < unfogged.fleets.size(), "the number of fleets");
        if (sight != Sight::none) fleets.push_back(as_seen(fleet, sight));
    };
    std::map<FleetId, Sight> true_sights;
    if (work.truth != nullptr) {
        for (const FleetView& fleet : work.truth->fleets) true_sights[fleet.id] = sight_of(fleet);
    }
    Corrections sights(work, work.change.mutable_fleet_sights());
    for (const FleetView& old : work.before.fleets) {
        const FleetView* fleet = find_fleet(unfogged, old.id);
        if (fleet == nullptr) continue;
        add(*fleet, sights.mend(raw(sight_of(old)), [&](const View&) { return raw(true_sights[old.id]); }));
    }
    require(work.change.new_fleets_size() == work.change.new_fleet_sights_size(), "the number of fleets");
    std::int64_t last = 0;
    for (int at = 0; at < work.change.new_fleets_size(); ++at) {
        const int number =
            Bounds::number(last += work.change.new_fleets(at), std::ssize(unfogged.fleets) - 1, "a fleet");
        add(unfogged.fleets[number], work.change.new_fleet_sights(at));
    }
    const auto is_own = [&](const FleetView& fleet) { return fleet.owner == work.view.seat; };
    std::ranges::sort(std::ranges::stable_partition(fleets, is_own), {}, &FleetView::id);
}

/// Ships cost whole points, so a stock mostly gains what its like has gained, less some of those.
void mend_stocks(const Rebuilding& work, std::span<Holding> holdings, ViewChanges::Gains& gains) {
    Corrections points(work, work.change.mutable_stock_points());
    Corrections thousandths(work, work.change.mutable_stock_thousandths());
    for (Holding& holding : holdings) {
        const StarBody& body = star_in(work.view, holding.id).body;
        auto& like =
            gains[{raw<int>(body.colour), raw<int>(body.job), body.upgrades, holding.split.attack, holding.split.gold}];
        for (const auto stock : {&Holding::attack_stock, &Holding::defence_stock}) {
            Points& gain = like[stock == &Holding::attack_stock ? 0 : 1];
            const Points guess = holding.*stock + gain;
            const auto true_stock = [&](const View& truth) {
                require(truth.empire.holdings.contains(holding.id), "a holding");
                return truth.empire.holdings[holding.id].*stock;
            };
            // Twice the whole points that the guess is out by, or 1 if it takes thousandths to say.
            const std::int64_t code = points.mend(0, [&](const View& truth) {
                const Points miss = true_stock(truth) - guess;
                return miss % one_point == 0 ? miss / one_point * 2 : 1;
            });
            const Points now =
                Bounds::amount(code == 1 ? thousandths.mend(guess, true_stock) : guess + code / 2 * one_point);
            if (code > 0) gain = now - holding.*stock;
            holding.*stock = now;
        }
    }
}

void rebuild_holdings(const Rebuilding& work, std::span<const Traffic> traffic, ViewChanges::Gains& gains) {
    View& view = work.view;
    std::vector<Holding> holdings;
    for (const Holding& old : work.before.empire.holdings) {
        if (star_in(view, old.id).owner == view.seat && !view.empire.holdings.contains(old.id)) holdings.push_back(old);
    }
    mend_stocks(work, holdings, gains);
    Corrections defending(work, work.change.mutable_defending_ships());
    for (ShipTypeIndex type = 0; type < most_ship_types(*view.rules); ++type) {
        for (Holding& holding : holdings) {
            const Traffic& here = traffic[index(holding.id)];
            const int all = view.stars[holding.id].ships[type];
            // Idle ships leave first.
            const std::int64_t stayed = std::clamp<std::int64_t>(
                holding.idle[type] + holding.defending[type] - here.left[type], 0, holding.defending[type]);
            const auto true_count = [&](const View& truth) {
                return truth.empire.holdings[holding.id].defending[type];
            };
            holding.defending[type] = Bounds::number(
                defending.mend(std::min<std::int64_t>(stayed + here.came[type], all), true_count), all, "a count");
            holding.idle[type] = all - holding.defending[type];
        }
    }
    holdings.insert(holdings.end(), view.empire.holdings.begin(), view.empire.holdings.end());
    std::ranges::sort(holdings, {}, [](const Holding& holding) { return std::pair(holding.taken, holding.id); });
    view.empire.holdings = {};
    view.empire.holdings.reserve(holdings.size(), view.star_count);
    for (const Holding& holding : holdings) view.empire.holdings.add(holding);
}

}  // namespace

View seat_rest(const View& before, const View& unfogged, const View& view, v1::ViewChange& change) {
    View rest = view;
    // Each seat has seen other designs.
    if (!view.rules->designs.enabled) rest.seats.clear();
    rest.stars = {};
    rest.fleets.clear();
    rest.empire.holdings = {};
    rest.report.battles.clear();

    std::uint32_t with_strength = 0;
    for (std::size_t seat = 0; seat < view.seats.size(); ++seat)
        with_strength |= view.seats[seat].strength ? 1U << seat : 0;
    change.set_seats_with_strength(with_strength);

    std::uint32_t last_star = 0;
    for (const StarView& star : view.stars) {
        const StarView* source = (view.is_live(star) ? unfogged : before).stars.find(star.id);
        if (source == nullptr || *source != star) {
            rest.stars.add(unnamed(star, unfogged.stars.find(star.id)));
        } else if (view.is_live(star) != was_in_scan(before, star.id)) {
            change.add_scan_changes(raw(star.id) - std::exchange(last_star, raw(star.id)));
        }
    }

    std::vector<FleetId> known;
    known.reserve(before.fleets.size());
    for (const FleetView& fleet : before.fleets) known.push_back(fleet.id);
    std::ranges::sort(known);
    int last_fleet = 0;
    for (const FleetView& fleet : view.fleets) {
        if (std::ranges::binary_search(known, fleet.id)) continue;
        const FleetView* source = find_fleet(unfogged, fleet.id);
        require(source != nullptr, "a fleet");
        const auto number = static_cast<int>(source - unfogged.fleets.data());
        change.add_new_fleets(number - std::exchange(last_fleet, number));
        change.add_new_fleet_sights(raw(sight_of(fleet)));
    }

    for (const Holding& holding : view.empire.holdings) {
        const Holding* old = before.empire.holdings.find(holding.id);
        if (old == nullptr || !has_same_settings(*old, holding)) rest.empire.holdings.add(holding);
    }
    return rest;
}

void rebuild_seat(const Rebuilding& work, const View& unfogged, std::span<const Traffic> traffic,
                  ViewChanges::Gains& gains) {
    View& view = work.view;
    require(view.star_count == unfogged.star_count, "the number of stars");
    if (!view.rules->designs.enabled) view.seats = unfogged.seats;
    for (std::size_t seat = 0; seat < view.seats.size(); ++seat) {
        if ((work.change.seats_with_strength() >> seat & 1U) == 0) view.seats[seat].strength.reset();
    }
    for (const BattleReport& report : unfogged.report.battles) {
        if (report.attacker == view.seat || report.defender == view.seat) view.report.battles.push_back(report);
    }
    rebuild_known_stars(work, unfogged);
    rebuild_known_fleets(work, unfogged);
    rebuild_holdings(work, traffic, gains);
}

}  // namespace brawl::wire::guessing
