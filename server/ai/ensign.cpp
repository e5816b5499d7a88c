#include "server/ai/ensign.hpp"

#include <algorithm>

namespace brawl::ai {

Style casual(Style style) {
    style.neutral_odds = 0.95F;
    style.caution = 0.2F;
    style.overkill *= 1.3F;
    style.hold_margin *= 1.3F;
    style.envy = 0;
    style.massing /= 2;
    style.garrison_bar = 0;
    return style;
}

Board overlook(Board board, Side side, const Style& style, Dice& dice) {
    const auto noticed = [&](float chance) { return static_cast<float>(dice.below(1000)) < 1000 * chance; };
    std::erase_if(board.flights, [&](const Flight& flight) {
        return flight.owner != side && flight.eta > 1 && !noticed(style.alertness);
    });
    board.index_flights();
    for (Node node = 0; node < std::ssize(board.posts); ++node) {
        Post& post = board.posts[node];
        if (post.owner != side || !board.flights_to(node).empty()) continue;
        // A large stack catches the eye.
        const float size = std::min(1.0F, static_cast<float>(post.ships.total()) / 12);
        if (!noticed(style.attention * (1 + size))) post.ships = {};
    }
    return board;
}

}  // namespace brawl::ai
