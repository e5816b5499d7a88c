#include "shared/game/odds/salvo_table.hpp"

#include <algorithm>

namespace brawl {

int SalvoTable::shots_needed(int wanted, int shots, std::uint32_t draw) const {
    const auto falls_short = [&](const Row& row) {
        return std::cmp_less_equal(row.at_most.size(), wanted) || draw < row.at_most[wanted - 1];
    };
    return static_cast<int>(std::partition_point(rows_.begin(), rows_.begin() + shots - 1, falls_short) -
                            rows_.begin() + 1);
}

void SalvoTable::add_row() {
    // Far below what a draw can tell apart.
    constexpr double too_rare = 1e-14;
    std::vector<double> next(chance_.size() + shot_.chance.size() - 1);
    for (std::size_t before = 0; before < chance_.size(); ++before) {
        if (chance_[before] < too_rare) continue;
        for (std::size_t more = 0; more < shot_.chance.size(); ++more) {
            next[before + more] += chance_[before] * shot_.chance[more];
        }
    }
    while (next.back() < too_rare) next.pop_back();
    chance_ = std::move(next);

    constexpr std::uint32_t all_draws = 1U << draw_bits;
    Row& row = rows_.emplace_back();
    row.at_most.reserve(chance_.size());
    double sum = 0;
    for (const double chance : chance_) row.at_most.push_back(static_cast<std::uint32_t>((sum += chance) * all_draws));
    row.at_most.back() = all_draws;
    std::uint16_t hits = 0;
    for (std::uint32_t top = 0; top < row.first_guess.size(); ++top) {
        while (row.at_most[hits] <= top << (draw_bits - guess_bits)) ++hits;
        row.first_guess[top] = hits;
    }
}

}  // namespace brawl
