#pragma once

#include "client/map/battle_overlay.hpp"

namespace brawl::client {

/// A map to look at and give no orders on: pan, zoom, tooltips, minimap and battles. For replays and past turns.
class MapViewer {
public:
    explicit MapViewer(ViewPtr view);

    /// The next turn's view glides in; any other appears at once.
    void show(ViewPtr view) { map_.show(std::move(view)); }
    void watch(std::vector<BattleReport> battles) { battles_.play(std::move(battles), BattleOverlay::Ending::waits); }
    /// While this is true the battle's panel has the foot of the screen, and Space and Esc.
    bool watching() const { return battles_.active(); }
    /// Brings a star into the middle and marks it. With nothing, the mark goes.
    void point_out(std::optional<StarId> star) {
        marked_ = star;
        seeks_mark_ = true;
    }

    /// Fills the screen. `window` is the part that the caller's panels leave free; the minimap sits in its bottom left.
    /// A click on a star that was fought over in the turn shown plays that battle.
    void frame(Context& context, const SeatNames& names, Rect window);

private:
    StarMap map_;
    BattleOverlay battles_;
    OddsCache odds_cache_;
    std::optional<StarId> marked_;
    bool seeks_mark_ = false;
    /// Where the camera goes back to, since a battle pushes its star to the top of the screen.
    std::optional<Vec> before_battle_;
};

}  // namespace brawl::client
