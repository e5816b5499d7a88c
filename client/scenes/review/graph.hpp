#pragma once

#include <span>

#include "client/session/review/measures.hpp"
#include "client/session/words/wording.hpp"

namespace brawl::client {

/// Figures by turn with tabs to choose the measure, in the open panel.
class Graph {
public:
    /// `turns` is not empty. Any view of the game tells its rules and size.
    void draw(std::span<const TurnFigures> turns, const View& game, const SeatNames& names, float height);
    /// As a dialog of its own, with `placeholder` while there are no turns. Says whether it stays open.
    bool draw_dialog(std::span<const TurnFigures> turns, const View& game, const SeatNames& names,
                     std::string_view placeholder = {});

private:
    int measure_ = 0;
    /// The place in the turns whose values are shown, chosen by pointer or by the arrow keys.
    std::optional<int> cursor_;
};

}  // namespace brawl::client
