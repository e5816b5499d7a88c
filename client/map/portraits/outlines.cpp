#include <cmath>
#include <numbers>
#include <ranges>

#include "client/map/portraits/easel.hpp"

namespace brawl::client::portrait {
namespace {

constexpr int corners_of_an_oval = 28;

/// Chaikin's corner cutting.
std::vector<Spot> rounded_off(std::vector<Spot> corners, bool closed) {
    for (int round = 0; round < 3; ++round) {
        std::vector<Spot> cut;
        cut.reserve(2 * corners.size());
        if (!closed) cut.push_back(corners.front());
        for (std::size_t at = 0; at + (closed ? 0 : 1) < corners.size(); ++at) {
            const Spot from = corners[at];
            const Spot to = corners[(at + 1) % corners.size()];
            for (const float share : {0.25F, 0.75F}) {
                cut.push_back({std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)});
            }
        }
        if (!closed) cut.push_back(corners.back());
        corners = std::move(cut);
    }
    return corners;
}

std::vector<Spot> with_left_half(Spots half) {
    std::vector<Spot> corners(half);
    corners.reserve(2 * half.size());
    for (const Spot spot : std::views::reverse(half)) {
        if (spot.x != 0) corners.push_back({-spot.x, spot.y});
    }
    return corners;
}

}  // namespace

Outline sharp(Spots corners) {
    return {.corners = corners};
}

Outline soft(Spots corners) {
    return {.corners = rounded_off(corners, true)};
}

Outline sharp_twin(Spots half) {
    return {.corners = with_left_half(half)};
}

Outline soft_twin(Spots half) {
    return {.corners = rounded_off(with_left_half(half), true)};
}

Outline oval(Spot centre, float half_width, float half_height, float turn) {
    Outline outline;
    outline.corners.reserve(corners_of_an_oval + 1);
    for (int corner = 0; corner < corners_of_an_oval; ++corner) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(corner) / corners_of_an_oval;
        const Spot spot{half_width * std::cos(angle), half_height * std::sin(angle)};
        outline.corners.push_back({centre.x + spot.x * std::cos(turn) - spot.y * std::sin(turn),
                                   centre.y + spot.x * std::sin(turn) + spot.y * std::cos(turn)});
    }
    return outline;
}

Outline stroke(Spots path, float first_width, float last_width) {
    return {.corners = rounded_off(path, false), .first_width = first_width, .last_width = last_width};
}

Outline hoop(Spot centre, float radius, float width) {
    Outline outline = disc(centre, radius);
    outline.corners.push_back(outline.corners.front());
    outline.first_width = outline.last_width = width;
    return outline;
}

Outline pair(Outline outline) {
    outline.paired = true;
    return outline;
}

}  // namespace brawl::client::portrait
