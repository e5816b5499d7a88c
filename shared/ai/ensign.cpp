#include "shared/ai/ensign.hpp"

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

Board overlook(Board board, Side side, const Style& style, Turn turn, Dice& dice) {
    const auto noticed = [&](float chance) { return static_cast<float>(dice.below(1000)) < 1000 * chance; };
    std::erase_if(board.flights, [&](const Flight& flight) {
        return flight.owner != side && flight.eta > 1 && !noticed(style.alertness);
    });
    board.index_flights();
    const Setting& setting = *board.setting;
    const auto stars = static_cast<float>(board.powers[side].stars);
    // It wakes up when it smells victory, so games end.
    const bool winning = stars >= style.scent * static_cast<float>(stars_to_win(setting.rules, setting.star_count));
    const float attention = winning ? style.zeal : style.attention;
    const int lapse = std::max(1, static_cast<int>(std::min(style.lapse * stars, style.longest_lapse)));
    for (Node node = 0; node < std::ssize(board.posts); ++node) {
        Post& post = board.posts[node];
        if (post.owner != side || !board.flights_to(node).empty()) continue;
        const auto star = static_cast<int>(index(setting.chart[node].id));
        if ((turn + star) % lapse == 0) continue;
        // A large stack catches the eye.
        const float size = static_cast<float>(post.ships.total()) / (style.eye + 1);
        if (!noticed(attention * (1 + size * size))) post.ships = {};
    }
    return board;
}

}  // namespace brawl::ai
