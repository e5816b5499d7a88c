#include "client/panels/odyssey/panels.hpp"

namespace brawl::client {

void draw_beacon_banner(const GameScreen& game) {
    const auto alarm = beacon_alarm(game.view(), game.names());
    if (!alarm || ui::keyboard_taken() || (ui::cramped() && game.control.shows_cards())) return;
    const Ink colour = alarm->ours ? ink::good : ink::danger;
    ui::banner(ui::cramped() ? alarm->title : fmt::format("{}. {}.", alarm->title, alarm->detail), colour);
    if (alarm->ours || !game.view().seat) return;
    // The screen's rim burns for as long as the danger lasts.
    for (int band = 0; band < 6; ++band) {
        const Rect rim = Rect{{0, top_bar_height}, ui::screen().max}.grown(-1.5F - 3 * static_cast<float>(band));
        ui::background().AddRect(rim.min, rim.max, ui::faded(colour, 0.5F / static_cast<float>(1 + band * band)), 0, 0,
                                 3);
    }
}

}  // namespace brawl::client
