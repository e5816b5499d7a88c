#pragma once

#include <array>
#include <memory>

#include "shared/game/view.hpp"

namespace brawl::ai {

/// The lengths of flights through nebulae and gates, which every seat asks for again on every turn. It changes no
/// answer, and one thread uses it.
class CourseMemo {
public:
    /// The thread's last one, if that was for the same terrain.
    static std::shared_ptr<CourseMemo> of(const Ruleset& rules, const Space& space) {
        thread_local std::shared_ptr<CourseMemo> last;
        const std::pair figures(rules.veil.speed_percent, rules.nebulae.drag_percent);
        if (!last || last->space_ != space || last->figures_ != figures) {
            last = std::make_shared<CourseMemo>();
            last->space_ = space;
            last->figures_ = figures;
        }
        return last;
    }

    /// For the way between two stars. Where two ways share a place, the later one keeps it.
    struct Way {
        Point from{-1, -1};
        Point to;
        Length straight = 0;
        Length slowed = 0;
        Length drifting = 0;
    };

    const Way& way(const Ruleset& rules, const StarView& from, const StarView& to) {
        Way& known = ways_[(index(from.id) * row + index(to.id)) % ways_.size()];
        if (known.from != from.position || known.to != to.position) {
            const Course course(rules, space_, from.position, to.position);
            known = {from.position, to.position, distance(from.position, to.position), course.length(),
                     course.length(true)};
        }
        return known;
    }

private:
    static constexpr std::size_t row = 67;

    Space space_;
    std::pair<int, int> figures_;
    std::array<Way, 4096> ways_;
};

}  // namespace brawl::ai
