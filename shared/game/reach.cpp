#include "shared/game/reach.hpp"

#include <algorithm>
#include <numeric>

namespace brawl {

int count_neighbours(std::span<const Point> stars, std::size_t star, Length range) {
    return static_cast<int>(
               std::ranges::count_if(stars, [&](Point other) { return within(stars[star], other, range); })) -
           1;
}

std::vector<bool> largest_cluster(std::span<const Point> stars, Length range) {
    // Each cluster is gathered into one run of this list.
    std::vector<std::size_t> order(stars.size());
    std::iota(order.begin(), order.end(), 0);
    std::span<const std::size_t> largest;
    for (std::size_t begin = 0, end = 0; begin < order.size(); begin = end) {
        ++end;
        for (std::size_t member = begin; member < end; ++member) {
            for (std::size_t other = end; other < order.size(); ++other) {
                if (within(stars[order[member]], stars[order[other]], range)) std::swap(order[other], order[end++]);
            }
        }
        if (end - begin > largest.size()) largest = std::span(order).subspan(begin, end - begin);
    }
    std::vector<bool> inside(stars.size());
    for (const std::size_t star : largest) inside[star] = true;
    return inside;
}

}  // namespace brawl
