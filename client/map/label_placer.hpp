#pragma once

#include <optional>
#include <vector>

#include "client/map/vectors.hpp"

namespace brawl::client {

/// Hands out room on the screen, first come first served, so that nothing it places overlaps.
class LabelPlacer {
public:
    /// Forgets all that was placed. Boxes may lie outside `area`, but are slower to check there.
    void reset(Rect area);
    bool is_free(Rect box) const;
    void take(Rect box);

    /// Takes the box of this size under `subject`, if it is free.
    std::optional<Rect> place_below(Rect subject, Vec size);
    /// Takes the first free box of this size next to `subject`: at its sides, then below and above, then its corners.
    std::optional<Rect> place(Rect subject, Vec size, std::optional<Rect> bounds = {});
    /// Takes a free box of this size within `bounds`, about as near to `subject` as any, and at most `farthest` off.
    std::optional<Rect> place_near(Rect subject, Vec size, Rect bounds, float farthest);
    /// Takes a box of this size round `centre`, over whatever lies there, unless that is another such box.
    std::optional<Rect> pin(Vec centre, Vec size);

private:
    std::optional<Rect> place_toward(Rect subject, Vec size, Vec way, std::optional<Rect> bounds);
    template <class Visit>
    void visit_cells(Rect box, Visit visit) const;

    Rect area_;
    int columns_ = 0;
    int rows_ = 0;
    std::vector<std::vector<Rect>> cells_;
    std::vector<Rect> pinned_;
};

}  // namespace brawl::client
