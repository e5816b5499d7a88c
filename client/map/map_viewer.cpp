#include "client/map/map_viewer.hpp"

#include "client/map/descriptions.hpp"
#include "client/map/minimap.hpp"
#include "client/ui/frame.hpp"
#include "client/ui/layout.hpp"

namespace brawl::client {

MapViewer::MapViewer(ViewPtr view) : odds_cache_(view->rules) {
    map_.show(std::move(view));
}

void MapViewer::frame(Context& context, const SeatNames& names, Rect window) {
    odds_cache_.begin_frame(patience_for_odds);
    steer(map_.camera, context.commands, true);
    if (context.commands.pressed(Command::zoom_to_fit)) map_.fit_known_stars();
    map_.set_sky(sky_named(context.game_mark));
    const Vec corner = window.at(ui::anchor::bottom_left) + Vec{16, -166};
    const Rect minimap{corner, corner + Vec{150, 150}};
    // The first update frames the stars, before the minimap has been drawn.
    if (!ui::cramped()) map_.note_minimap(minimap);
    map_.update(window);
    const View& view = map_.view();
    const Pick hovered = ui::pointer_taken() || watching() ? Pick{} : map_.pick(ImGui::GetMousePos());
    map_.draw_ground();
    if (const StarView* marked = marked_ ? view.stars.find(*marked_) : nullptr) {
        if (std::exchange(seeks_mark_, false)) map_.camera.look_at(in_squares(marked->position));
        ui::draw_glow(ui::background(), map_.place_of(marked->id), 4 * map_.radius() + 30,
                      ui::faded(ui::ink::accent, 0.45F));
        draw_broken_ring(map_.place_of(marked->id), map_.radius() + 14, 8, 0.7F, ui::ink::white, 2);
    }
    std::vector<BattleReport> hovered_battles;
    for (const BattleReport& report : view.report.battles) {
        if (!view.stars.contains(report.star)) continue;
        draw_broken_ring(map_.place_of(report.star), map_.radius() + 4, 4, 0.5F, ui::ink::warning, 2);
        if (report.star == hovered.star) hovered_battles.push_back(report);
    }
    map_.draw_pieces({.hovered = hovered});
    if (watching()) {
        if (!before_battle_) before_battle_ = map_.camera.goal();
        battles_.frame(context, map_, names, odds_cache_);
        if (!watching()) map_.camera.look_at(*std::exchange(before_battle_, std::nullopt));
    } else {
        if (!ui::cramped()) draw_minimap(map_, minimap);
        ui::show_tooltip(describe_pick(view, names, hovered) +
                         (hovered_battles.empty() ? "" : "\nClick to watch the battle"));
        if (!hovered_battles.empty() && clicked_map(ImGuiMouseButton_Left)) watch(std::move(hovered_battles));
    }
    if (odds_cache_.owes_answers()) ui::request_frame_in(0.02);
}

}  // namespace brawl::client
