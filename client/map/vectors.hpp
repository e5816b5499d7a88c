#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "client/ui/theme.hpp"
#include "shared/game/geometry.hpp"

namespace brawl::client {

using ui::Ink;
using ui::Rect;
using ui::Vec;

inline constexpr float full_circle = 2 * std::numbers::pi_v<float>;

inline float dot(Vec a, Vec b) {
    return a.x * b.x + a.y * b.y;
}
inline float length_of(Vec a) {
    return std::sqrt(dot(a, a));
}
inline Vec unit(Vec a) {
    const float length = length_of(a);
    return length > 0 ? a * (1 / length) : Vec{1, 0};
}
inline Vec sideways(Vec a) {
    return {-a.y, a.x};
}
inline Vec at_angle(float angle) {
    return {std::cos(angle), std::sin(angle)};
}
inline Vec between(Vec from, Vec to, float share) {
    return from + (to - from) * share;
}
inline Rect around(Vec centre, float radius) {
    return Rect{centre, centre}.grown(radius);
}
inline Rect spanning(Vec a, Vec b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}
inline Vec clamped(Vec place, Rect box) {
    return {std::clamp(place.x, box.min.x, box.max.x), std::clamp(place.y, box.min.y, box.max.y)};
}
inline bool overlap(Rect a, Rect b) {
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}
inline float distance_to_segment(Vec place, Vec from, Vec to) {
    const Vec line = to - from;
    const float share = std::clamp(dot(place - from, line) / std::max(dot(line, line), 1e-6F), 0.0F, 1.0F);
    return length_of(place - between(from, to, share));
}
/// 0 at `low`, 1 at `high`, and gentle at both ends. `low` may be the larger.
inline float smooth_step(float low, float high, float value) {
    const float share = std::clamp((value - low) / (high - low), 0.0F, 1.0F);
    return share * share * (3 - 2 * share);
}
/// From 0 to 1, always the same for the same two numbers.
inline float scatter(int a, int b) {
    std::uint32_t bits = static_cast<std::uint32_t>(a) * 0x9E3779B1U + static_cast<std::uint32_t>(b) * 0x85EBCA77U;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 12) * 0x297A2D39U;
    return static_cast<float>(bits >> 8) / 16'777'216.0F;
}

using brawl::in_squares;
inline Vec in_squares(Point place) {
    return {in_squares(place.x), in_squares(place.y)};
}
inline Point to_point(Vec squares) {
    return {static_cast<Length>(squares.x * one_square), static_cast<Length>(squares.y * one_square)};
}

}  // namespace brawl::client
