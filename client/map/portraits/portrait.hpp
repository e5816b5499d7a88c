#pragma once

#include <string_view>

#include "client/ui/draw.hpp"

namespace brawl::client {

struct FaceLook {
    /// -1 scowls and 1 smiles.
    int cheer = 0;
    float opacity = 1;
};

/// Fills a square box with a seat's face, framed in its colour: the rival with this key, or else a helmeted pilot.
void draw_face(ui::Canvas& on, ui::Rect box, SeatId seat, std::string_view character, const FaceLook& look = {});

}  // namespace brawl::client
