#include "client/map/noise.hpp"

namespace brawl::client {
namespace {

float value_noise(Vec place, int seed) {
    const int x = static_cast<int>(std::floor(place.x));
    const int y = static_cast<int>(std::floor(place.y));
    const float across = smooth_step(0, 1, place.x - x);
    const auto row = [&](int line) {
        const float left = scatter(x + seed * 977, line);
        return left + (scatter(x + 1 + seed * 977, line) - left) * across;
    };
    const float top = row(y);
    return top + (row(y + 1) - top) * smooth_step(0, 1, place.y - y);
}

}  // namespace

// Each octave is turned, so that the grid does not show.
float cloud(Vec place, int seed, int octaves) {
    float sum = 0;
    float weights = 0;
    float weight = 1;
    for (int octave = 0; octave < octaves; ++octave) {
        place = Vec{place.x * 1.6F - place.y * 1.2F, place.x * 1.2F + place.y * 1.6F};
        sum += weight * value_noise(place, seed + octave);
        weights += weight;
        weight *= 0.56F;
    }
    return sum / weights;
}

}  // namespace brawl::client
