#pragma once

#include <map>

#include "shared/game/units.hpp"

namespace brawl::client {

/// From a great many stars only this many lines are drawn to one place, since more would be a blur, and slow.
inline constexpr std::size_t most_lines_to_one_place = 24;

/// Whether the line at `place` among `count` is one of those, which are spread evenly.
constexpr bool gets_a_line(std::size_t place, std::size_t count) {
    return place * most_lines_to_one_place % count < most_lines_to_one_place;
}

/// Picks the few lines to draw where very many lead to one star.
class LineThinner {
public:
    /// Count every line before asking about the first.
    void count(StarId target) { ++fans_[target].count; }
    bool is_crowded(StarId target) const { return fans_.at(target).count > most_lines_to_one_place; }
    bool draws_next(StarId target) {
        Fan& fan = fans_.at(target);
        return gets_a_line(fan.asked++, fan.count);
    }

private:
    struct Fan {
        std::size_t count = 0;
        std::size_t asked = 0;
    };
    std::map<StarId, Fan> fans_;
};

}  // namespace brawl::client
