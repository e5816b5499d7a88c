#include "server/tools/arena/summary.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace brawl::sim {
namespace {

struct Tally {
    int wins = 0;
    ThinkingTime thinking;
};

std::string entrant_table(const Arena& arena, std::span<const GameResult> results) {
    std::vector<Tally> tallies(arena.entrants.size());
    for (const GameResult& result : results) {
        for (std::size_t seat = 0; seat < tallies.size(); ++seat) {
            Tally& tally = tallies[arena.entrant_at(result.game, seat)];
            tally.wins += result.outcome.winners.contains(static_cast<SeatId>(seat)) ? 1 : 0;
            tally.thinking.seconds += result.thinking[seat].seconds;
            tally.thinking.turns += result.thinking[seat].turns;
        }
    }
    std::size_t width = 2;
    for (const Entrant& entrant : arena.entrants) width = std::max(width, entrant.name.size());
    const int games = static_cast<int>(results.size());
    std::string table = fmt::format("{:<{}}    wins    rate     95% interval  CPU a turn\n", "AI", width);
    for (std::size_t row = 0; row < tallies.size(); ++row) {
        const auto [wins, thinking] = tallies[row];
        const auto [low, high] = confidence_interval(wins, games);
        const Entrant& entrant = arena.entrants[row];
        table += fmt::format("{:<{}}  {:6}  {:5.1f}%  {:5.1f} to {:5.1f}%  {:7.3f} ms{}\n", entrant.name, width, wins,
                             100.0 * wins / games, 100 * low, 100 * high,
                             1000 * thinking.seconds / std::max(1, thinking.turns),
                             entrant.team == 0 ? "" : fmt::format("  team {}", entrant.team));
    }
    return table;
}

/// Relics are dealt by lot, so a game is fair only if no kind wins more than the others.
std::string relic_line(std::span<const GameResult> results) {
    std::array<int, 4> seats{};
    std::array<int, 4> wins{};
    for (const GameResult& result : results) {
        for (const SeatId seat : first_seats(result.first_relic.size())) {
            const std::size_t kind = index(result.first_relic[index(seat)]);
            ++seats[kind];
            wins[kind] += result.outcome.winners.contains(seat) ? 1 : 0;
        }
    }
    const auto rate = [&](Relic kind) { return 100.0 * wins[index(kind)] / std::max(1, seats[index(kind)]); };
    return fmt::format("Wins by the first relic taken: attack {:.1f}%, defence {:.1f}%, extra hit {:.1f}%\n",
                       rate(Relic::attack), rate(Relic::defence), rate(Relic::extra_hit));
}

struct Share {
    int yes = 0;
    int all = 0;

    void add(bool counts) {
        yes += counts ? 1 : 0;
        ++all;
    }
    double percent() const { return 100.0 * yes / std::max(1, all); }
};

/// How long the outcome stays open.
std::string suspense_lines(std::span<const GameResult> results) {
    Share leaders;
    double decided = 0;
    for (const GameResult& result : results) {
        if (result.leader_at_half_time) leaders.add(result.outcome.winners.contains(*result.leader_at_half_time));
        decided += 100 * result.share_after_last_change_of_lead / static_cast<double>(results.size());
    }
    return fmt::format(
        "The seat with most stars at half time wins: {:.1f}%\nShare of a game after the last change of lead: {:.1f}%\n",
        leaders.percent(), decided);
}

std::string odyssey_lines(const Ruleset& rules, std::span<const GameResult> results) {
    Share by_beacons;
    std::vector<Share> wins(rules.peoples.all.size());
    std::vector<int> hulls(rules.designs.hulls.size());
    for (const GameResult& result : results) {
        by_beacons.add(result.outcome.ending == Ending::beacons);
        for (const SeatId seat : first_seats(result.course.peoples.size())) {
            if (const auto people = result.course.peoples[index(seat)])
                wins[index(*people)].add(result.outcome.winners.contains(seat));
        }
        for (std::size_t hull = 0; hull < hulls.size(); ++hull) hulls[hull] += result.course.hulls[hull];
    }
    std::string text = rules.beacons.enabled ? fmt::format("Won by beacons: {:.1f}%\n", by_beacons.percent()) : "";
    std::vector<std::string> parts;
    parts.reserve(wins.size());
    for (std::size_t people = 0; people < wins.size(); ++people) {
        parts.push_back(fmt::format("{} {:.1f}%", rules.peoples.all[people].key, wins[people].percent()));
    }
    if (rules.peoples.enabled) text += fmt::format("Wins by people: {}\n", fmt::join(parts, ", "));
    parts.clear();
    for (std::size_t hull = 0; hull < hulls.size(); ++hull)
        parts.push_back(fmt::format("{} {}", rules.designs.hulls[hull].key, hulls[hull]));
    if (rules.designs.enabled) text += fmt::format("Designs built by hull: {}\n", fmt::join(parts, ", "));
    return text;
}

std::string percentiles(std::vector<Turn> turns) {
    if (turns.empty()) return "none";
    std::ranges::sort(turns);
    const auto at = [&](std::size_t percent) { return turns[turns.size() * percent / 100]; };
    return fmt::format("{}, {}, {}", at(5), at(50), at(95));
}

}  // namespace

Interval confidence_interval(int successes, int trials) {
    constexpr double z = 1.96;
    const double centre = successes + z * z / 2;
    const double spread = z * std::sqrt(1.0 * successes * (trials - successes) / trials + z * z / 4);
    return {std::max(0.0, (centre - spread) / (trials + z * z)), std::min(1.0, (centre + spread) / (trials + z * z))};
}

std::string summarise(const Arena& arena, std::span<const GameResult> results) {
    std::vector<Turn> lengths;
    std::vector<Turn> clashes;
    std::vector<int> seat_wins(arena.entrants.size());
    int at_limit = 0;
    int draws = 0;
    for (const GameResult& result : results) {
        lengths.push_back(result.outcome.turns);
        if (result.first_clash) clashes.push_back(*result.first_clash);
        at_limit += result.outcome.ending == Ending::turn_limit ? 1 : 0;
        draws += result.outcome.winners.empty() ? 1 : 0;
        for (std::size_t seat = 0; seat < seat_wins.size(); ++seat) {
            seat_wins[seat] += result.outcome.winners.contains(static_cast<SeatId>(seat)) ? 1 : 0;
        }
    }
    return fmt::format(
        "{}\nGames: {}, of which {} ({:.1f}%) reached the turn limit and {} were drawn\n"
        "Turns (5th percentile, median, 95th): {}\nFirst battle between seats: {}\nWins by seat: {}\n{}",
        entrant_table(arena, results), results.size(), at_limit, 100.0 * at_limit / std::ssize(results), draws,
        percentiles(lengths), percentiles(clashes), fmt::join(seat_wins, ", "),
        suspense_lines(results) + (arena.rules->relics.enabled ? relic_line(results) : "") +
            odyssey_lines(*arena.rules, results));
}

std::string card_table(const Arena& arena, std::span<const GameResult> results) {
    const std::vector<Card>& cards = arena.rules->discoveries.cards;
    if (!arena.rules->discoveries.enabled) return "";
    struct Record {
        Share kept;
        Share keepers;
        Share passers;
        int casts = 0;
    };
    std::vector<Record> records(cards.size());
    for (const GameResult& result : results) {
        for (const auto& [seat, card, kept] : result.course.offers) {
            Record& record = records[index(card)];
            record.kept.add(kept);
            (kept ? record.keepers : record.passers).add(result.outcome.winners.contains(seat));
        }
        for (std::size_t card = 0; card < result.course.casts.size(); ++card)
            records[card].casts += result.course.casts[card];
    }
    std::string table = "\nCard           offers    kept  wins if kept  if passed  casts a keeper\n";
    for (std::size_t card = 0; card < cards.size(); ++card) {
        const auto& [kept, keepers, passers, casts] = records[card];
        table += fmt::format("{:<13} {:7}  {:5.1f}%  {:11.1f}%  {:8.1f}%{}\n", cards[card].key, kept.all,
                             kept.percent(), keepers.percent(), passers.percent(),
                             casts == 0 ? "" : fmt::format("  {:14.1f}", 1.0 * casts / std::max(1, kept.yes)));
    }
    return table;
}

}  // namespace brawl::sim
