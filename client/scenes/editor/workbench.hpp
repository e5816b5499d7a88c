#pragma once

#include "client/map/star_painter.hpp"
#include "client/session/map_draft.hpp"

namespace brawl::client {

/// What the editor's canvas and panels share.
struct Workbench {
    MapDraft draft;
    /// Reach and fairness are judged by these.
    RulesetPtr rules;
    std::optional<std::size_t> selected;
    /// Of new stars.
    Colour colour = Colour::white;
    std::vector<MapFault> faults;
    Fairness fairness;
    StarPainter suns;

    const Map& map() const { return draft.map(); }
};

}  // namespace brawl::client
