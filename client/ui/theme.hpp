#pragma once

#include <imgui.h>

#include <cstdint>
#include <optional>

#include "shared/game/star.hpp"

// All of the interface is laid out in points. The bridge turns them into pixels by the interface scale.

inline ImVec2 operator+(ImVec2 a, ImVec2 b) {
    return {a.x + b.x, a.y + b.y};
}
inline ImVec2 operator-(ImVec2 a, ImVec2 b) {
    return {a.x - b.x, a.y - b.y};
}
inline ImVec2 operator*(ImVec2 a, float factor) {
    return {a.x * factor, a.y * factor};
}

namespace brawl::client::ui {

using Vec = ImVec2;

struct Rect {
    Vec min;
    Vec max;

    Vec size() const { return max - min; }
    Vec centre() const { return (min + max) * 0.5F; }
    /// The place at these shares of the width and height.
    Vec at(Vec share) const { return {min.x + size().x * share.x, min.y + size().y * share.y}; }
    Rect grown(float margin) const { return {min - Vec{margin, margin}, max + Vec{margin, margin}}; }
    bool contains(Vec place) const {
        return place.x >= min.x && place.y >= min.y && place.x < max.x && place.y < max.y;
    }
};

/// Which point of a thing is put at the place given.
namespace anchor {
inline const Vec top_left{0, 0}, top{0.5F, 0}, top_right{1, 0};
inline const Vec left{0, 0.5F}, centre{0.5F, 0.5F}, right{1, 0.5F};
inline const Vec bottom_left{0, 1}, bottom{0.5F, 1}, bottom_right{1, 1};
}  // namespace anchor

using Ink = ImU32;

constexpr Ink rgb(std::uint32_t hex, std::uint32_t alpha = 255) {
    return IM_COL32(hex >> 16 & 255, hex >> 8 & 255, hex & 255, alpha);
}
/// The same ink with its opacity multiplied.
Ink faded(Ink ink, float opacity);
Ink mixed(Ink from, Ink to, float share);

namespace ink {
inline constexpr Ink space = rgb(0x04060e);
inline constexpr Ink panel = rgb(0x101726);
inline constexpr Ink edge = rgb(0x25324b);
inline constexpr Ink well = rgb(0x0a101c);
inline constexpr Ink raised = rgb(0x1c2741);
inline constexpr Ink track = rgb(0x232e47);
inline constexpr Ink text = rgb(0xe8eef9);
inline constexpr Ink muted = rgb(0x93a0b8);
inline constexpr Ink faint = rgb(0x64718a);
inline constexpr Ink white = rgb(0xffffff);
inline constexpr Ink primary = rgb(0x2f81f7);
inline constexpr Ink accent = rgb(0x4fc3f7);
inline constexpr Ink good = rgb(0x7ee2a8);
inline constexpr Ink warning = rgb(0xffd166);
inline constexpr Ink danger = rgb(0xff7b72);
inline constexpr Ink ore = rgb(0x99ffff);
inline constexpr Ink neutral = rgb(0x8e98ab);
}  // namespace ink

/// No seat is a neutral owner.
Ink seat_ink(std::optional<SeatId> seat);
Ink star_ink(Colour colour);

/// `caption` is for short headings in capitals. `label` is a small `strong`.
enum class Font : std::uint8_t { caption, small, label, body, strong, heading, title, logo };

/// Gives ImGui's own parts (scroll bars, tables) the game's look.
void apply_theme();

}  // namespace brawl::client::ui
