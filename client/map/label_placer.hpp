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

    enum class Side : std::uint8_t { below, right, left, above };
    /// Takes the first free box of this size next to `subject`, trying `first` first and the corners last.
    std::optional<Rect> place(Rect subject, Vec size, Side first = Side::below);

private:
    template <class Visit>
    void visit_cells(Rect box, Visit visit) const;

    Rect area_;
    int columns_ = 0;
    int rows_ = 0;
    std::vector<std::vector<Rect>> cells_;
};

}  // namespace brawl::client
