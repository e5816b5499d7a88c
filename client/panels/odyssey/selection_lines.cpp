#include "client/map/odyssey/lore_lines.hpp"
#include "client/panels/odyssey/panels.hpp"
#include "shared/game/odyssey/order_check.hpp"
#include "shared/game/odyssey/spells.hpp"

// What `odyssey` adds to the panel of a fleet or a star.
namespace brawl::client {

void draw_recall_control(GameScreen& game, const FleetView& fleet) {
    if (!game.control.can_order() || !check_recall(game.view(), fleet.id)) return;
    const bool recalled = is_recalled(game.orders(), fleet.id);
    const std::string label = recalled ? "Recalled · let it fly on"
                                       : fmt::format("Recall · back in turn {}", return_turn(game.view(), fleet));
    const std::string tip = game.with_key("It turns back to " + star_name(game.view(), *fleet.origin), Command::recall);
    if (small_button(label, 0, tip, true, recalled ? ui::Look::chosen : ui::Look::normal)) {
        game.control.toggle_recall();
    }
}

void draw_prize_lines(const View& view, const StarView& star) {
    const std::string lines = lore_of_star(view, star);
    if (lines.empty()) return;
    ui::gap(-4);
    ui::paragraph(lines.substr(1), Font::small, ink::warning);
}

}  // namespace brawl::client
