#include "shared/ai/rivals/attitude.hpp"

#include <algorithm>

namespace brawl::ai {
namespace {

/// Of the stars that win.
constexpr float runaway_share = 0.65F;

// In points of attitude.
constexpr int most_for_gifts = 60;
constexpr int most_for_peace = 15;
constexpr int most_for_broken_pacts = 15;
constexpr int for_a_stronger_enemy = 10;
constexpr int for_a_common_threat = 35;
constexpr int for_nearing_victory = -60;
constexpr int for_a_team_mate = 70;

int points_of(int hundredths, float weight) {
    return static_cast<int>(static_cast<float>(hundredths) * weight) / 100;
}

/// Who fights whom is hidden, so an enemy is the largest seat, if it is well ahead of both and has a pact with neither.
Reason common_enemy_of(const View& view, SeatId other) {
    if (const auto threat = common_threat(view); threat && !is_runaway(view, other)) {
        return {.cause = Cause::common_enemy, .points = for_a_common_threat, .enemy = *threat};
    }
    const SeatId largest =
        std::ranges::max(first_seats(view.seats.size()), {}, [&](SeatId seat) { return view[seat].stars; });
    const int ours = std::max(view[*view.seat].stars, view[other].stars);
    const bool shared = view[largest].stars >= ours + std::max(3, ours / 4) && is_hostile(view, largest) &&
                        pact_between(view, other, largest) == PactLevel::none;
    return {.cause = Cause::common_enemy, .points = shared ? for_a_stronger_enemy : 0, .enemy = largest};
}

}  // namespace

int stars_of_side(const View& view, SeatId seat) {
    int stars = 0;
    for (const SeatId other : first_seats(view.seats.size())) {
        stars += pact_between(view, seat, other) == PactLevel::alliance ? view[other].stars : 0;
    }
    return stars;
}

bool is_runaway(const View& view, SeatId seat) {
    const int stars = stars_of_side(view, seat);
    return view.seats.size() > 2 && static_cast<float>(stars) >= runaway_share * static_cast<float>(stars_to_win(view));
}

std::optional<SeatId> common_threat(const View& view) {
    if (is_runaway(view, *view.seat)) return std::nullopt;
    for (const SeatId seat : first_seats(view.seats.size())) {
        if (!view[seat].out && is_runaway(view, seat)) return seat;
    }
    return std::nullopt;
}

Attitude attitude_to(SeatId other, const View& view, const Relations& relations, const Temper& temper) {
    const Dealings& past = relations[other];
    const bool team_mate = view[other].team != 0 && view[other].team == view[*view.seat].team;
    const bool threatens = !is_allied(view, other) && is_runaway(view, other);
    Attitude attitude{
        .reasons = {
            {Cause::team, team_mate ? for_a_team_mate : 0},
            {Cause::near_victory, threatens ? for_nearing_victory : 0},
            {Cause::conquests, -points_of(past.conquests, temper.resentment), past.last_taken, past.stars_taken},
            {Cause::assaults, -points_of(past.assaults, temper.resentment), past.last_assaulted},
            {Cause::betrayal, -points_of(past.betrayals, temper.resentment)},
            {Cause::broken_pacts, -std::min(most_for_broken_pacts, points_of(past.broken_pacts, 1))},
            {Cause::gifts, std::min(most_for_gifts, points_of(past.gifts, temper.gratitude))},
            {Cause::peace, std::min(most_for_peace, past.turns_of_peace), {}, past.turns_of_peace},
            common_enemy_of(view, other),
            {Cause::temperament, temper.warmth},
        }};
    std::erase_if(attitude.reasons, [](const Reason& reason) { return reason.points == 0; });
    std::ranges::stable_sort(attitude.reasons, {}, [](const Reason& reason) { return -std::abs(reason.points); });
    for (const Reason& reason : attitude.reasons) attitude.score += reason.points;
    return attitude;
}

}  // namespace brawl::ai
