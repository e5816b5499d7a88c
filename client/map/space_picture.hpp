#pragma once

#include <array>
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

    bool operator==(const Patch&) const = default;
};

/// The fog and territory that a view shows.
std::vector<Patch> patches_of(const View& view);

/// 1 well inside the galaxy, falling to 0 some way past its outline.
float galaxy_presence(const Outline& outline, Vec squares);

/// Sky, terrain, fog, territory and the galaxy's fading edge as one opaque picture. Software OpenGL can afford one
/// layer of the screen's size, but not four.
class SpacePicture {
public:
    explicit SpacePicture(const Outline& outline, const Space& space = {});

    /// In place of the last. The Veil must be as it was.
    void lay_terrain(const Space& space);
    const Space& space() const { return space_; }
    const Outline& outline() const { return outline_; }
    /// In squares.
    Rect extent() const { return {corner_, corner_ + Vec(width_, height_) * (1 / density_)}; }
    int width() const { return width_; }
    int height() const { return height_; }
    /// RGBA rows. With no `scanned` patch, all space is in scan.
    std::vector<Ink> paint(const std::vector<Patch>& patches) const;

private:
    using Light = std::array<float, 3>;
    struct Texel;
    /// What nebulae and the Veil add, and how much of the sky they hide.
    struct Cover {
        Light light{};
        float share = 0;
    };

    Vec place_of(int x, int y) const { return corner_ + Vec(x + 0.5F, y + 0.5F) * (1 / density_); }
    template <class Visit>
    void visit_texels(Vec centre, float reach, Visit visit) const;
    void stamp(std::vector<Texel>& texels, const Patch& patch) const;

    Outline outline_;
    Space space_;
    Vec corner_;
    /// Texels to a square.
    float density_;
    int width_;
    int height_;
    std::vector<Light> sky_;
    /// Empty where there is no terrain.
    std::vector<Cover> terrain_;
};

}  // namespace brawl::client
