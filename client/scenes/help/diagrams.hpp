#pragma once

#include "client/map/battle_painter.hpp"
#include "client/map/star_painter.hpp"
#include "client/session/words/worked_battle.hpp"

namespace brawl::client {

/// The pictures of the help pages. Every figure in them comes from the ruleset.
class Diagrams {
public:
    explicit Diagrams(RulesetPtr rules);

    /// Takes a line of the open panel.
    void draw(Diagram diagram);
    const StarPainter& suns() const { return suns_; }

private:
    /// In battle_diagrams.cpp.
    void draw_duel() const;
    void draw_fleets(Rect box);
    void draw_odds(Rect box) const;
    void draw_ships(Rect box) const;

    void draw_star(Vec centre, Colour colour, std::optional<SeatId> owner, std::string_view name) const;
    void draw_aim(Rect box) const;
    void draw_sending(Rect box) const;
    void draw_economy(Rect box) const;
    void draw_reach(Rect box) const;
    /// With arrows, as the `steps` of terraforming.
    void draw_colours(Rect box, bool steps) const;
    void draw_defences(Rect box) const;

    RulesetPtr rules_;
    WorkedBattle duel_;
    std::vector<double> chances_;
    StarPainter suns_;
    std::optional<BattlePainter> battles_;
};

/// Takes this height from the layout, and fills it with a piece of night sky.
Rect diagram_box(float height);

}  // namespace brawl::client
