#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "client/map/vectors.hpp"
#include "client/ui/picture.hpp"

namespace brawl::client {

/// Small shapes that the map or a battle repeats by the hundred. Software OpenGL is slow with the many thin triangles
/// of a smooth shape, so each is turned into pixels once and then drawn as one quad.
class Stamps {
public:
    enum class Kind : std::uint8_t { ring, broken_ring, brackets, emblem, gem, ship, orbits, hull };
    /// Draws the shape round (0, 0), reaching at most a quarter past this radius. White takes the stamp's colour.
    using Shape = std::function<void(ui::Canvas&, float radius)>;

    /// Call before a frame's first stamp.
    void begin_frame();
    /// For when a variant has come to mean another shape.
    void forget() { scale_ = 0; }
    /// Shapes of one kind and variant must look alike.
    void put(Kind kind, std::size_t variant, Vec centre, float radius, Ink colour, const Shape& shape);
    void put_emblem(Vec centre, float radius, SeatId seat, Ink colour);
    /// Draws all that was put, in one call.
    void flush(ui::Canvas& on);

private:
    /// A square of the sheet, in pixels.
    struct Cell {
        int x = 0;
        int y = 0;
        int side = 0;
    };
    struct Print {
        Cell cell;
        Vec centre;
        Ink colour = 0;
    };
    std::optional<Cell> cut(float radius, const Shape& shape);

    static constexpr int sheet_side = 1024;

    ui::Picture sheet_{sheet_side, sheet_side, ui::Picture::Kind::crisp};
    std::map<std::tuple<Kind, std::size_t, int>, std::optional<Cell>> cells_;
    std::vector<Print> prints_;
    /// Where the next cell goes, and the height of its row.
    Cell next_;
    float scale_ = 0;
};

}  // namespace brawl::client
