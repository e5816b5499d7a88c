#include "server/ai/ensign.hpp"

#include <algorithm>

namespace brawl::ai {

Style casual(Style style) {
    style.neutral_odds = 0.995F;
    style.neutral_overkill = 8;
    style.odds -= 0.25F;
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
    // It wakes up when it smells victory, so games end.
    const Setting& setting = *board.setting;
    const bool winning = 5 * board.powers[side].stars >= 3 * stars_to_win(setting.rules, setting.star_count);
    const float zeal = winning ? 4 : 1;
    for (Node node = 0; node < std::ssize(board.posts); ++node) {
        Post& post = board.posts[node];
        if (post.owner != side || !board.flights_to(node).empty()) continue;
        // A large stack catches the eye.
        const float size = static_cast<float>(post.ships.total()) / (style.eye + 1);
        if (!noticed(style.attention * zeal * (1 + size * size))) post.ships = {};
    }
    return board;
}

}  // namespace brawl::ai
