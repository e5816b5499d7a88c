#include "shared/ai/rivals/quirks.hpp"

#include <algorithm>

namespace brawl::ai {
namespace {

/// At each star in a rival's range.
constexpr int ships_on_guard = 1;
/// Of the turn limit. After that no quirk holds it back, or a game could stall.
constexpr float indulgent_until = 0.55F;
/// After this turn it goes back for the neutral stars that it passed by.
constexpr Turn heads_inward_until = 14;

struct Prey {
    Node node = 0;
    /// It goes for those with the most.
    float appeal = 0;
};

float appeal_of(Quirk quirk, const Board& board, const Relations& relations, Node node) {
    const Post& post = board.posts[node];
    if (quirk == Quirk::heads_inward) return board.setting->exposure[node];
    const Dealings& past = relations.dealings[post.owner];
    switch (quirk) {
        case Quirk::fights_largest: return static_cast<float>(board.powers[post.owner].stars);
        case Quirk::fights_smallest: return static_cast<float>(-board.powers[post.owner].stars);
        case Quirk::fights_offender: return static_cast<float>(past.conquests + past.betrayals);
        case Quirk::strikes_strong: return board.worth(post.owner, post.ships);
        case Quirk::strikes_weak: return -board.worth(post.owner, post.ships);
        case Quirk::never_first: return static_cast<float>(past.conquests + past.assaults + past.betrayals);
        default: return 0;
    }
}

/// The least appeal for which it attacks.
float bar_of(Quirk quirk, std::vector<Prey> prey) {
    std::ranges::sort(prey, {}, &Prey::appeal);
    switch (quirk) {
        case Quirk::heads_inward:
        case Quirk::strikes_strong:
        case Quirk::strikes_weak: return prey[prey.size() / 2].appeal;
        case Quirk::never_first: return 1;
        default: return prey.back().appeal;
    }
}

bool was_just_lost(const Board& board, const Relations& relations, Node node) {
    if (board.posts[node].owner == neutral) return false;
    const Dealings& past = relations.dealings[board.posts[node].owner];
    return past.conquests > 0 && past.last_taken == board.setting->chart[node].id;
}

void post_guards(Board& board, Side side) {
    for (Node node = 0; node < std::ssize(board.posts); ++node) {
        const Post& post = board.posts[node];
        const bool exposed = (post.reached_by & ~board.powers[side].friends) != 0;
        if (post.owner == side && exposed) board.keep_a_guard(node, ships_on_guard);
    }
}

}  // namespace

void indulge(Quirk quirk, const View& view, const Relations& relations, Board& board) {
    const Side side = side_of(view.seat);
    if (quirk == Quirk::keeps_guards) return post_guards(board, side);
    if (quirk == Quirk::none ||
        static_cast<float>(view.turn) > indulgent_until * static_cast<float>(view.rules->turn_limit))
        return;
    const bool last_enemy = std::ranges::count_if(first_seats(view.seats.size()), [&](SeatId seat) {
                                return view[seat].stars > 0 && is_hostile(view, seat);
                            }) < 2;
    if (quirk == Quirk::never_first && (last_enemy || common_threat(view))) return;
    if (quirk == Quirk::heads_inward && view.turn > heads_inward_until) return;

    std::vector<Prey> prey;
    for (Node node = 0; node < std::ssize(board.posts); ++node) {
        const Post& post = board.posts[node];
        // A game can hang on a beacon.
        if (board.setting->chart[node].body.landmark == Landmark::beacon) continue;
        const bool is_prey = quirk == Quirk::heads_inward ? post.owner == neutral : board.is_rival(side, post.owner);
        if (is_prey && (post.reached_by & bit(side)) != 0) {
            prey.push_back({node, appeal_of(quirk, board, relations, node)});
        }
    }
    if (prey.empty()) return;
    const float bar = bar_of(quirk, prey);
    for (const auto& [node, appeal] : prey) {
        if (appeal < bar && !was_just_lost(board, relations, node)) board.posts[node].spared_by |= bit(side);
    }
}

}  // namespace brawl::ai
