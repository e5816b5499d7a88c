#include "client/session/review/swing.hpp"

#include <algorithm>
#include <bit>

#include "client/session/words/sides.hpp"
#include "shared/game/odyssey/beacons.hpp"

namespace brawl::client {
namespace {

/// The seat of a side that has the most stars.
SeatId head_of(const View& view, SeatSet side) {
    return std::ranges::max(first_seats(view.seats.size()), {},
                            [&](SeatId seat) { return side.contains(seat) ? view[seat].stars : -1; });
}

std::string side_label(const View& last, const SeatNames& names, SeatSet side, std::optional<SeatId> you) {
    const bool alone = std::has_single_bit(side.bits);
    if (you && side.contains(*you)) return alone ? "You" : "Your side";
    const std::string& name = names[index(head_of(last, side))];
    return alone ? name : fmt::format("The side of {}", name);
}

}  // namespace

void SwingFinder::add(const View& view) {
    Standing& standing = standings_.emplace_back();
    standing.stars.reserve(view.seats.size());
    for (const SeatId seat : first_seats(view.seats.size())) standing.stars.push_back(stars_with_allies(view, seat));
    const SeatSet yours = you_ ? side_of_seat(view, *you_) : SeatSet{};
    standing.you_have_allies = std::popcount(yours.bits) > 1;
    standing.gains.resize(view.seats.size());
    for (const BattleReport& report : view.report.battles) {
        if (report.battle.result != BattleResult::captured) continue;
        const Capture capture{report.star, report.attacker, report.battle.defender.ships.total()};
        const auto keep_harder = [&](std::optional<Capture>& kept) {
            if (!kept || kept->defenders < capture.defenders) kept = capture;
        };
        keep_harder(standing.gains[index(report.attacker)]);
        if (report.defender && yours.contains(*report.defender)) keep_harder(standing.your_loss);
    }
}

std::optional<Moment> SwingFinder::swing(const View& last, const SeatNames& names) const {
    if (!last.outcome || last.outcome->winners.empty()) return std::nullopt;
    // The count of stars says little about a game that a goal decides.
    if (last.rules->goal.enabled) return std::nullopt;
    const Outcome& outcome = *last.outcome;
    if (auto fall = you_ && !outcome.winners.contains(*you_) ? decline(last, names) : std::nullopt) return fall;
    if (outcome.ending != Ending::beacons) return breakaway(last, names);
    const Turn turn = std::clamp(outcome.turns - last.beacon_count.turns + 1, 1, std::max(1, outcome.turns));
    return Moment{.turn = turn,
                  .title = fmt::format("The game swung in turn {}", turn),
                  .detail = fmt::format("{} held most of the beacons from then to the end.",
                                        side_label(last, names, outcome.winners, you_))};
}

std::optional<Moment> SwingFinder::decline(const View& last, const SeatNames& names) const {
    const auto stars = [&](std::size_t turn) { return standings_[turn].stars[index(*you_)]; };
    std::size_t peak = 0;
    for (std::size_t turn = 0; turn < standings_.size(); ++turn) {
        if (stars(turn) >= stars(peak)) peak = turn;
    }
    if (peak + 1 == standings_.size() || 2 * stars(standings_.size() - 1) > stars(peak)) return std::nullopt;
    // An empire that resigns at its height loses no battle.
    const std::optional<Capture>& loss = standings_[peak + 1].your_loss;
    if (!loss) return std::nullopt;
    const auto turn = static_cast<Turn>(peak + 1);
    return Moment{.turn = turn,
                  .star = loss->star,
                  .title = fmt::format("The game swung in turn {}", turn),
                  .detail = plural(stars(peak), "{1} took {2}. {3} had no other star.",
                                   "{1} took {2}. {3} had {0} stars until then, and never as many again.",
                                   names[index(loss->taker)], star_name(last, loss->star),
                                   standings_[peak].you_have_allies ? "Your side" : "You")};
}

std::optional<Moment> SwingFinder::breakaway(const View& last, const SeatNames& names) const {
    const SeatSet winners = last.outcome->winners;
    const bool you_lost = you_ && !winners.contains(*you_);
    const auto score = [&](std::size_t turn) {
        int ahead = 0;
        int behind = 0;
        for (const SeatId seat : first_seats(last.seats.size())) {
            const int stars = standings_[turn].stars[index(seat)];
            if (winners.contains(seat)) ahead = std::max(ahead, stars);
            if (you_lost ? seat == you_ : !winners.contains(seat)) behind = std::max(behind, stars);
        }
        return std::pair{ahead, behind};
    };
    const auto is_clear = [&](std::size_t turn) {
        const auto [ahead, behind] = score(turn);
        return ahead - behind >= std::max(3, behind / 4);
    };
    const bool ends_clear = is_clear(standings_.size() - 1);
    const auto leads = [&](std::size_t turn) {
        return ends_clear ? is_clear(turn) : score(turn).first > score(turn).second;
    };
    std::size_t turn = standings_.size();
    while (turn > 0 && leads(turn - 1)) --turn;
    if (turn == 0 || turn == standings_.size()) return std::nullopt;

    const auto [ahead, behind] = score(turn);
    const std::string who = side_label(last, names, winners, you_);
    const std::optional<Capture>& gain = standings_[turn].gains[index(head_of(last, winners))];
    return Moment{
        .turn = static_cast<Turn>(turn),
        .star = gain ? std::optional(gain->star) : std::nullopt,
        .title = fmt::format("The game swung in turn {}", turn),
        .detail = you_lost
                      ? fmt::format("{} pulled clear of {}, by {} stars to {}, and you never caught up.", who,
                                    standings_[turn].you_have_allies ? "your side" : "you", ahead, behind)
                      : fmt::format("{} pulled clear, by {} stars to {}, and no one caught up.", who, ahead, behind)};
}

}  // namespace brawl::client
