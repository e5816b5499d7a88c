#pragma once

#include <array>
#include <span>
#include <vector>

#include "shared/game/geometry.hpp"

// The one place that answers distance, range, scan and flight time.
//
// The Veil is a disc beside the galaxy's outline, in the same coordinates, so a place alone says which plane it is in.
// A gate star stands in both: at its own place, and at its mouth on the Veil's rim.
namespace brawl {

struct Ruleset;

struct Nebula {
    Point centre;
    Length radius = 0;

    bool operator==(const Nebula&) const = default;
};

struct Gate {
    Point star;
    Point mouth;

    bool operator==(const Gate&) const = default;
};

/// The terrain, which every seat knows. It is empty where every flight is a straight line.
struct Space {
    std::vector<Nebula> nebulae;
    std::vector<Gate> gates;
    Point veil_centre;
    /// 0 without a Veil.
    Length veil_radius = 0;

    bool in_veil(Point place) const { return veil_radius > 0 && within(place, veil_centre, veil_radius); }
    bool in_nebula(Point place) const;
    const Gate* gate_at(Point place) const;
    /// Where a star stands in the Veil, if it does.
    std::optional<Point> veil_place_of(Point star) const;

    bool operator==(const Space&) const = default;
};

/// A straight stretch of a flight, within one plane.
struct Leg {
    Point from;
    Point to;
    /// What it counts as, which in the Veil is less than it measures.
    Length length = 0;
    /// What nebulae add to that.
    Length drag = 0;
};

/// The quickest way between two places: straight, or through the gate nearest to each end that is in the galaxy.
class Course {
public:
    Course(const Ruleset& rules, const Space& space, Point from, Point to);

    std::span<const Leg> legs() const { return {legs_.data(), size_}; }
    /// `drifts`: nebulae do not slow the fleet.
    Length length(bool drifts = false) const;

    struct Progress {
        Point place;
        const Leg* leg = nullptr;
    };
    /// Where a fleet is after `done` of its `total` turns.
    Progress after(int done, int total) const;

private:
    void add(const Ruleset& rules, const Space& space, Point from, Point to);

    std::array<Leg, 3> legs_;
    std::size_t size_ = 0;
};

/// For finding the nearest of some places: it rises with the length of the way.
std::int64_t remoteness(const Ruleset& rules, const Space& space, Point from, Point to);

/// How a fleet flies.
struct Drive {
    Length speed = one_square;
    bool drifts = false;
    /// It is bound for a star of its owner's, so relays speed it.
    bool homeward = false;
};

/// Length over speed, rounded half up. A fleet launched in turn T arrives in turn T + turns - 1.
constexpr int flight_turns(Length length, Length speed, int shortest) {
    const int turns = (length + speed / 2) / speed;
    return turns < shortest ? shortest : turns;
}
int flight_turns(const Ruleset& rules, Length length, Drive drive);
int flight_turns(const Ruleset& rules, const Space& space, Point from, Point to, Drive drive);

/// Whether owning the star at `base` lets a seat attack the one at `target`. Distance does not count in the Veil: a
/// gate reaches all of its stars, and each of those reaches the others and every gate.
inline bool reaches(const Space& space, Point base, Point target, Length range) {
    if (space.in_veil(base)) return space.in_veil(target) || space.gate_at(target) != nullptr;
    return space.in_veil(target) ? space.gate_at(base) != nullptr : within(base, target, range);
}

/// Whether the star at `base` sees a place, with this scan in the galaxy and the ruleset's in the Veil.
bool scans(const Ruleset& rules, const Space& space, Point base, Point place, Length scan);

/// The far corner of the box from (0, 0) that holds both planes.
Point extent_of(const Space& space, const Outline& outline);

}  // namespace brawl
