#include "server/tools/tuner/spsa.hpp"

#include <cmath>

namespace brawl::sim {
namespace {

constexpr double nudge = 0.3;
/// A slight pull toward the start, so that a number with no effect does not wander off.
constexpr double pull = 0.004;

}  // namespace

Spsa::Spsa(std::size_t numbers, int probes, double pace, std::uint64_t seed)
    : dice_(seed), probes_(probes), pace_(pace), point_(numbers), sum_(numbers) {}

std::array<Spsa::Point, 2> Spsa::probe() {
    std::array points{point_, point_};
    for (std::size_t number = 0; number < point_.size(); ++number) {
        const double step = dice_.below(2) == 0 ? nudge : -nudge;
        points[0][number] += step;
        points[1][number] -= step;
    }
    return points;
}

void Spsa::learn(const std::array<Point, 2>& probe, double lead) {
    const double step = pace_ / (1 + 2.0 * learnt_ / probes_);
    for (std::size_t number = 0; number < point_.size(); ++number) {
        const double slope = probe[0][number] > probe[1][number] ? lead : -lead;
        point_[number] += step * (slope - pull * point_[number]);
        if (learnt_ >= probes_ / 2) sum_[number] += point_[number];
    }
    ++learnt_;
}

Spsa::Point Spsa::result() const {
    if (learnt_ <= probes_ / 2) return point_;
    Point mean = sum_;
    const int summed = learnt_ - probes_ / 2;
    for (double& number : mean) number /= summed;
    return mean;
}

}  // namespace brawl::sim
