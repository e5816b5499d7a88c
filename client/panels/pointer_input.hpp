#pragma once

#include "client/panels/board.hpp"

namespace brawl::client {

/// Turns the pointer's gestures on the map into selections and orders, and finds the star that is aimed at.
class PointerInput {
public:
    /// Reads the frame's input and sets `board.prospect`.
    void read(Board& board);
    /// The line being dragged, the selection box, or the sentry being placed.
    void draw(Board& board) const;
    /// Says whether there was a drag to cancel.
    bool cancel() { return std::exchange(drag_, Drag::none) != Drag::none; }

    const Pick& hovered() const { return hovered_; }
    bool aiming() const { return drag_ == Drag::aim; }

private:
    enum class Drag : std::uint8_t { none, undecided, aim, box, pan };

    void begin_drag(Board& board);
    void end_drag(Board& board);
    void click(Board& board) const;
    void right_click(Board& board) const;
    std::optional<StarId> aimed_star(const Board& board) const;

    Drag drag_ = Drag::none;
    Pick hovered_;
    /// What the left button went down on.
    Pick pressed_;
};

/// Does what the tool in hand does, at a star or at any place.
void use_tool(Board& board, std::optional<StarId> star, Vec squares);

}  // namespace brawl::client
