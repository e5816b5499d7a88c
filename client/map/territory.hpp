#pragma once

#include <vector>

#include "client/map/vectors.hpp"
#include "shared/game/view.hpp"

namespace brawl::client {

/// A disc of space whose look something changes.
struct Patch {
    enum class Kind : std::uint8_t { scanned, remembered, territory, old_territory };
    Kind kind = Kind::scanned;
    Point centre;
    /// Only for `scanned`.
    Length radius = 0;
    /// Only for territory.
    SeatId owner{};

    bool is_territory() const { return kind >= Kind::territory; }
    bool operator==(const Patch&) const = default;
};

/// Cells laid over space, row by row. Places are in squares.
struct SpaceGrid {
    Vec corner;
    /// Cells to a square.
    float density = 1;
    int width = 0;
    int height = 0;

    std::size_t size() const { return static_cast<std::size_t>(width) * height; }
    Rect extent() const { return {corner, corner + Vec(width, height) * (1 / density)}; }
    Vec place_of(int x, int y) const { return corner + Vec(x + 0.5F, y + 0.5F) * (1 / density); }
    SpaceGrid coarser(int by) const { return {corner, density / static_cast<float>(by), width / by, height / by}; }
    /// Calls `visit` with the number and the place of each cell in the square round `centre`.
    template <class Visit>
    void visit_near(Vec centre, float reach, Visit visit) const {
        const Rect box = around((centre - corner) * density, reach * density);
        for (int y = std::max(0.0F, box.min.y); y < std::min<float>(height, box.max.y); ++y) {
            for (int x = std::max(0.0F, box.min.x); x < std::min<float>(width, box.max.x); ++x) {
                visit(y * width + x, place_of(x, y));
            }
        }
    }
};

/// A short stretch of the line round a seat's space, in squares.
struct BorderPiece {
    Vec from;
    Vec to;
    SeatId owner{};
    /// From 0, where its stars are only remembered, to 1.
    float live = 1;
    /// From the middle of the straight piece to the middle of a curve that runs smoothly into its neighbours.
    Vec bow;
};

/// Whose space each cell lies in. A seat's stars merge into one shape, which ends halfway to a rival's.
class Territory {
public:
    struct Claim {
        SeatId owner{};
        /// About how many squares inside the owner's border. Negative outside every border.
        float depth = -1;
        float live = 1;
    };

    Territory(const SpaceGrid& grid, const Space& space, std::vector<Patch> patches);

    Claim at(std::size_t cell) const;
    std::vector<BorderPiece> borders() const;

private:
    /// What one seat's stars add up to in a cell.
    struct Pull {
        SeatId owner{};
        float all = 0;
        float live = 0;
        /// A sum that falls off more slowly, and so closes the gaps between its stars.
        float broad = 0;
    };
    struct Cell {
        /// That of the seat whose stars are being added.
        Pull adding;
        Pull strongest;
        float second = 0;

        void settle();
    };

    SpaceGrid grid_;
    std::vector<Cell> cells_;
};

}  // namespace brawl::client
