#pragma once

#include <cstdint>

#include "shared/game/odds/shot_table.hpp"

namespace brawl {

/// What a salvo of alike shots does to an endless line of one ship type, as tables that one random draw looks up.
class SalvoTable {
public:
    static constexpr int most_shots = 128;
    /// A draw is a uniform number of this many bits.
    static constexpr int draw_bits = 31;

    explicit SalvoTable(ShotOdds shot) : shot_(std::move(shot)) {}

    const ShotOdds& shot() const { return shot_; }

    /// The hits that get through. For one draw, more shots never give fewer hits.
    int hits(int shots, std::uint32_t draw) {
        while (std::cmp_less(rows_.size(), shots)) add_row();
        const Row& row = rows_[shots - 1];
        int hits = row.first_guess[draw >> (draw_bits - guess_bits)];
        while (row.at_most[hits] <= draw) ++hits;
        return hits;
    }

    /// How many of these shots it took to get `wanted` hits through, given that `hits(shots, draw)` is that many or
    /// more. The chance that k shots suffice is the chance that their hits reach it, so the same draw answers this too.
    int shots_needed(int wanted, int shots, std::uint32_t draw) const;

private:
    static constexpr int guess_bits = 6;

    struct Row {
        /// By hits: the draws below this give no more than that many.
        std::vector<std::uint32_t> at_most;
        /// By a draw's top bits: the fewest hits that it can give.
        std::array<std::uint16_t, 1U << guess_bits> first_guess{};
    };

    void add_row();

    ShotOdds shot_;
    /// By shots, from one up.
    std::vector<Row> rows_;
    /// By hits, for the last row.
    std::vector<double> chance_{1};
};

}  // namespace brawl
