#pragma once

#include <optional>
#include <vector>

#include "server/engine/state.hpp"

namespace brawl::sim {

/// How a game went, turn by turn.
struct GameCourse {
    struct Offered {
        SeatId seat{};
        CardId card{};
        bool kept = false;
    };

    /// For each turn, each seat's star count at its end.
    std::vector<std::vector<int>> stars;
    /// By seat.
    std::vector<std::optional<PeopleId>> peoples;
    std::vector<Offered> offers;
    /// By card: how often it was cast. By hull: how many designs were built on it.
    std::vector<int> casts;
    std::vector<int> hulls;

    void note_orders(const engine::GameState& game, std::span<const Orders> orders);
    void note_turn(const engine::GameState& game);

    /// The seat that alone had the most stars after half the turns.
    std::optional<SeatId> leader_at_half_time() const;
    /// The share of the turns that came after the last in which the lead was won, lost or tied.
    double share_after_last_change_of_lead() const;
};

}  // namespace brawl::sim
