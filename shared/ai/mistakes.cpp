#include "shared/ai/mistakes.hpp"

#include <algorithm>

namespace brawl::ai {
namespace {

/// The turns for which a wrong count, and an obsession, last.
constexpr int life_of_a_guess = 6;
constexpr int life_of_an_obsession = 16;
/// No star goes unseen for as many turns as this, and none at all in an empire of so few.
constexpr int longest_lapse = 4;
constexpr int stars_in_one_glance = 3;
/// What full fixation adds to each of the rival's stars, and to the one that it wants most.
constexpr float price_of_enmity = 6000;
constexpr float price_of_obsession = 30000;

enum class Lapse : std::uint8_t { count, warning, glance, enemy, star };

/// From 0 to 1, and the same whenever it is asked the same.
float chance_of(std::uint64_t seed, Lapse lapse, std::uint64_t subject, int period) {
    const auto hash = keyed_hash(key_from(seed), {index(lapse), subject, static_cast<std::uint64_t>(period)});
    return static_cast<float>(hash % 1000) / 1000;
}

std::uint64_t id_of(const Board& board, Node node) {
    return index(board.setting->chart[node].id);
}

/// It thinks less of a rival's stack more often than it thinks more.
void misjudge(Board& board, Side side, float misjudgement, Turn turn, std::uint64_t seed) {
    for (Node node = 0; node < std::ssize(board.posts); ++node) {
        Post& post = board.posts[node];
        if (!board.is_rival(side, post.owner)) continue;
        const float guess = chance_of(seed, Lapse::count, id_of(board, node), turn / life_of_a_guess);
        post.ships = scaled(post.ships, std::max(0.0F, 1 + misjudgement * (1.5F * guess - 1)));
    }
}

/// Some attacks it sees only in their last turn, when little help can come.
void react_late(Board& board, Side side, float lateness, Turn turn, std::uint64_t seed) {
    std::erase_if(board.flights, [&](const Flight& flight) {
        return board.hostile(side, flight.owner) && flight.eta > 1 &&
               chance_of(seed, Lapse::warning, id_of(board, flight.target), turn + flight.eta) < lateness;
    });
    board.index_flights();
}

void overlook_ships(Board& board, Side side, float distraction, Turn turn, std::uint64_t seed) {
    if (board.powers[side].stars < stars_in_one_glance) return;
    for (Node node = 0; node < std::ssize(board.posts); ++node) {
        Post& post = board.posts[node];
        const std::uint64_t star = id_of(board, node);
        if (post.owner != side || (star + turn) % longest_lapse == 0) continue;
        if (board.is_attacked(node, side)) continue;
        if (chance_of(seed, Lapse::glance, star, turn) < distraction) post.ships = {};
    }
}

}  // namespace

Style overreaching(Style style) {
    const float rashness = std::min(style.overreach, 1.0F);
    style.odds *= 1 - 0.55F * rashness;
    style.neutral_odds *= 1 - 0.4F * rashness;
    style.overkill *= 1 - 0.55F * rashness;
    style.guard_overkill *= 1 - 0.5F * rashness;
    style.hold_margin *= 1 - 0.4F * rashness;
    style.caution *= 1 - rashness;
    style.guard *= 1 - rashness;
    style.longest_strike += 3 * rashness;
    style.venture += rashness;
    // It strikes with what is at hand. It would forget the second wave of an attack, and lose the first for nothing.
    style.trust *= std::max(0.0F, 1 - 1.2F * rashness);
    style.stagger *= 1 - 0.9F * rashness;
    return style;
}

std::optional<Board> misread(const Board& board, Side side, const Style& style, Turn turn, std::uint64_t seed) {
    if (style.misjudgement == 0 && style.lateness == 0 && style.distraction == 0) return std::nullopt;
    Board read = board;
    misjudge(read, side, style.misjudgement, turn, seed);
    react_late(read, side, style.lateness, turn, seed);
    overlook_ships(read, side, style.distraction, turn, seed);
    return read;
}

void fixate(Setting& setting, const Board& board, Side side, const Style& style, Turn turn, std::uint64_t seed) {
    if (style.fixation == 0) return;
    const int period = turn / life_of_an_obsession;
    std::optional<std::tuple<float, float, Node>> wanted;
    for (Node node = 0; node < std::ssize(board.posts); ++node) {
        const Side owner = board.posts[node].owner;
        if (!board.is_rival(side, owner) || (board.posts[node].reached_by & bit(side)) == 0) continue;
        const std::tuple appeal{chance_of(seed, Lapse::enemy, owner, period),
                                chance_of(seed, Lapse::star, id_of(board, node), period), node};
        if (!wanted || appeal > *wanted) wanted = appeal;
    }
    if (!wanted) return;
    const Node star = std::get<Node>(*wanted);
    for (Node node = 0; node < std::ssize(board.posts); ++node) {
        if (board.posts[node].owner == board.posts[star].owner) setting.prize[node] += style.fixation * price_of_enmity;
    }
    setting.prize[star] += style.fixation * price_of_obsession;
}

}  // namespace brawl::ai
