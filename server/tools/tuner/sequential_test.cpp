#include "server/tools/tuner/sequential_test.hpp"

#include <cmath>

namespace brawl::sim {
namespace {

constexpr double better_share = 0.55;
constexpr double error_rate = 0.05;

}  // namespace

void SequentialTest::add(bool change_won, bool original_won) {
    if (change_won == original_won || verdict()) return;
    evidence_ += std::log(2 * (change_won ? better_share : 1 - better_share));
}

std::optional<bool> SequentialTest::verdict() const {
    if (std::abs(evidence_) < std::log((1 - error_rate) / error_rate)) return std::nullopt;
    return evidence_ > 0;
}

}  // namespace brawl::sim
