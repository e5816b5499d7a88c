#include "client/session/words/sides.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <bit>

#include "client/session/words/challenge_words.hpp"
#include "client/session/words/rival_words.hpp"
#include "shared/game/odyssey/beacons.hpp"

namespace brawl::client {

std::vector<SeatSet> sides_of(const View& view) {
    std::vector<SeatSet> sides;
    for (const SeatId seat : first_seats(view.seats.size())) {
        const SeatSet side = side_of_seat(view, seat);
        if (std::ranges::count(sides, side) == 0) sides.push_back(side);
    }
    return sides;
}

int stars_with_allies(const View& view, SeatId seat) {
    const SeatSet side = side_of_seat(view, seat);
    int stars = 0;
    for (const SeatId other : first_seats(view.seats.size())) stars += side.contains(other) ? view[other].stars : 0;
    return stars;
}

SeatId first_of(SeatSet side) {
    return static_cast<SeatId>(std::countr_zero(side.bits));
}

bool nears_victory(const View& view, SeatId seat) {
    return is_won_by_stars(*view.rules) && 5 * stars_with_allies(view, seat) >= 4 * stars_to_win(view);
}

std::vector<NewsItem> victory_warnings(const View& view, const SeatNames& names) {
    std::vector<NewsItem> warnings;
    // In a challenge only the challenger wins by stars.
    if (view.rules->goal.enabled) return warnings;
    for (const SeatSet side : sides_of(view)) {
        if (is_allied(view, first_of(side)) || !nears_victory(view, first_of(side))) continue;
        std::vector<std::string_view> members;
        for (const SeatId seat : first_seats(view.seats.size())) {
            if (side.contains(seat) && !view[seat].out) members.push_back(without_rank(names[index(seat)]));
        }
        warnings.push_back(
            {NewsTone::bad,
             fmt::format("{} {} near victory", fmt::join(members, " and "), members.size() == 1 ? "is" : "are"),
             fmt::format("{} of the {} stars that win", stars_with_allies(view, first_of(side)), stars_to_win(view))});
    }
    return warnings;
}

void add_allies_losses(const View& before, const View& now, const SeatNames& names, std::vector<NewsItem>& news) {
    for (const StarView& was : before.stars) {
        const auto ally = was.owner;
        if (!ally || ally == now.seat || !before.is_live(was) || now[*ally].out) continue;
        if (!is_allied(before, ally) || !is_allied(now, ally)) continue;
        // An ally's star is always in scan, so one that has dropped out of it is lost too.
        const StarView* star = now.stars.find(was.id);
        if (star == nullptr || (star->owner == ally && now.is_live(*star))) continue;
        news.push_back({NewsTone::bad, fmt::format("{} lost {}", without_rank(names[index(*ally)]), was.name),
                        star->owner == ally ? "It is out of your scan now"
                                            : fmt::format("To {}", seat_label(now, names, star->owner)),
                        was.id});
    }
}

}  // namespace brawl::client
