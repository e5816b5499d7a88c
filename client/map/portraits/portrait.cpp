#include "client/map/portraits/portrait.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/map/portraits/faces.hpp"
#include "client/ui/frame.hpp"
#include "client/ui/picture_cache.hpp"

namespace brawl::client {

void draw_face(ui::Canvas& on, ui::Rect box, SeatId seat, std::string_view character, const FaceLook& look) {
    const ui::Ink colour = ui::seat_ink(seat);
    const auto part = [&](int shift) { return colour >> shift & 255U; };
    const portrait::Hue hue = part(IM_COL32_R_SHIFT) << 16 | part(IM_COL32_G_SHIFT) << 8 | part(IM_COL32_B_SHIFT);
    const bool close = box.size().x < 56;
    const auto paint = [&](int side) {
        // A small picture has room for the face alone.
        return portrait::paint_face(character, {side, close ? 1.3F : 1}, static_cast<float>(look.cheer), hue);
    };
    ui::draw_cached_picture(on, box, fmt::format("face {} {} {} {}", character, hue, look.cheer, close), paint,
                            ui::faded(ui::ink::white, look.opacity));
    on.AddRect(box.min, box.max, ui::faded(colour, 0.85F * look.opacity),
               std::min(portrait::largest_rounding / ui::scale(), box.size().x * portrait::rounding_share), 0,
               close ? 1 : 1.5F);
}

}  // namespace brawl::client
