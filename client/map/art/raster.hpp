#pragma once

#include <functional>
#include <vector>

#include "client/map/vectors.hpp"
#include "client/ui/draw.hpp"

namespace brawl::client {

/// Turns plain shapes that are drawn round (0, 0) into a square of pixels, row by row, with smooth edges.
std::vector<Ink> rasterise(int side, float pixels_a_point, const std::function<void(ui::Canvas&)>& shapes);

/// Rows of pixels, each of which `ink_at` gives for its middle, in shares of the width and the height. It is called
/// from several threads at once for a large picture.
std::vector<Ink> painted(int width, int height, const std::function<Ink(Vec)>& ink_at);

/// Red, green and blue, from 0 to 255. Light adds up, so it may pass that on the way.
struct Light {
    float red = 0;
    float green = 0;
    float blue = 0;

    static Light of(Ink ink) {
        const auto channel = [ink](int shift) { return static_cast<float>(ink >> shift & 255); };
        return {channel(IM_COL32_R_SHIFT), channel(IM_COL32_G_SHIFT), channel(IM_COL32_B_SHIFT)};
    }
    static Light grey(float value) { return {value, value, value}; }
    Light operator+(Light other) const { return {red + other.red, green + other.green, blue + other.blue}; }
    Light operator*(float factor) const { return {red * factor, green * factor, blue * factor}; }
    Light toward(Light other, float share) const { return *this * (1 - share) + other * share; }
    Ink ink(float opacity = 1) const {
        const auto byte = [](float value) { return static_cast<Ink>(std::clamp(value, 0.0F, 255.0F)); };
        return IM_COL32(byte(red), byte(green), byte(blue), byte(opacity * 255));
    }
};

inline float opacity_of(Ink ink) {
    return static_cast<float>(ink >> IM_COL32_A_SHIFT) / 255;
}

}  // namespace brawl::client
