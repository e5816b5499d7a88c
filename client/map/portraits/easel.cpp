#include "client/map/portraits/easel.hpp"

#include <algorithm>
#include <cmath>

namespace brawl::client::portrait {
namespace {

using Tone = Easel::Tone;

Tone operator+(Tone a, Tone b) {
    return {a.red + b.red, a.green + b.green, a.blue + b.blue};
}
Tone operator*(Tone a, float factor) {
    return {a.red * factor, a.green * factor, a.blue * factor};
}
Tone operator*(Tone a, Tone b) {
    return {a.red * b.red, a.green * b.green, a.blue * b.blue};
}
Tone blend(Tone from, Tone to, float share) {
    return from * (1 - share) + to * share;
}

/// Light adds up in the squares of a colour's parts.
Tone tone_of(Hue hue) {
    const auto part = [&](int shift) { return static_cast<float>(hue >> shift & 255U) / 255; };
    const Tone tone{part(16), part(8), part(0)};
    return tone * tone;
}

float ramp(float low, float high, float value) {
    const float share = std::clamp((value - low) / (high - low), 0.0F, 1.0F);
    return share * share * (3 - 2 * share);
}

/// From 0 to 1.
float grain(int x, int y, int salt) {
    std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x27D4EB2FU ^ static_cast<std::uint32_t>(y) * 0x165667B1U;
    bits = (bits + static_cast<std::uint32_t>(salt) * 0x9E3779B9U) * 0x85EBCA6BU;
    bits = (bits ^ bits >> 13) * 0xC2B2AE35U;
    return static_cast<float>(bits >> 16) / 65536;
}

/// The slope of the flat face that a place lies on.
Spot facet_at(Spot spot, float size) {
    const Spot scaled{spot.x / size, spot.y / size};
    float nearest = 9;
    Spot slope;
    for (int cell = 0; cell < 9; ++cell) {
        const int x = static_cast<int>(std::floor(scaled.x)) + cell % 3 - 1;
        const int y = static_cast<int>(std::floor(scaled.y)) + cell / 3 - 1;
        const float away = std::hypot(static_cast<float>(x) + grain(x, y, 1) - scaled.x,
                                      static_cast<float>(y) + grain(x, y, 2) - scaled.y);
        if (away >= nearest) continue;
        nearest = away;
        slope = {grain(x, y, 3) - 0.5F, grain(x, y, 4) - 0.5F};
    }
    return slope;
}

float distance_from(const Outline& outline, Spot spot) {
    const std::vector<Spot>& corners = outline.corners;
    const bool open = outline.first_width > 0;
    float least = 1e9F;
    bool inside = false;
    for (std::size_t at = open ? 1 : 0; at < corners.size(); ++at) {
        const Spot a = corners[at == 0 ? corners.size() - 1 : at - 1];
        const Spot edge{corners[at].x - a.x, corners[at].y - a.y};
        const Spot off{spot.x - a.x, spot.y - a.y};
        const float along =
            std::clamp((off.x * edge.x + off.y * edge.y) / (edge.x * edge.x + edge.y * edge.y + 1e-6F), 0.0F, 1.0F);
        const Spot gap{off.x - edge.x * along, off.y - edge.y * along};
        const float square = gap.x * gap.x + gap.y * gap.y;
        if (open) {
            const float share = (static_cast<float>(at - 1) + along) / static_cast<float>(corners.size() - 1);
            least = std::min(
                least, std::sqrt(square) - outline.first_width - (outline.last_width - outline.first_width) * share);
        } else {
            least = std::min(least, square);
            inside ^= (a.y > spot.y) != (corners[at].y > spot.y) && (edge.x * off.y > edge.y * off.x) == (edge.y > 0);
        }
    }
    return open ? least : inside ? -std::sqrt(least) : std::sqrt(least);
}

}  // namespace

struct Easel::Field {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
    std::vector<float> values;

    /// By the picture's pixels. Beyond its edge it goes on as there.
    float at(int column, int row) const {
        return values[std::clamp(row - top, 0, height - 1) * width + std::clamp(column - left, 0, width - 1)];
    }
    void each(auto visit) const {
        for (int row = top; row < top + height; ++row) {
            for (int column = left; column < left + width; ++column) visit(column, row, at(column, row));
        }
    }
    void blur(int reach) {
        for (int pass = 0; pass < 4 && reach > 0; ++pass) {
            std::vector<float> blurred;
            blurred.reserve(values.size());
            each([&](int column, int row, float) {
                float sum = 0;
                for (int by = -reach; by <= reach; ++by)
                    sum += pass % 2 == 0 ? at(column + by, row) : at(column, row + by);
                blurred.push_back(sum / static_cast<float>(2 * reach + 1));
            });
            values = std::move(blurred);
        }
    }
};

Easel::Easel(Frame frame, Hue backdrop, Hue edge_light)
    : side_(frame.side),
      zoom_(frame.zoom),
      step_(200 / zoom_ / static_cast<float>(side_)),
      edge_light_(tone_of(edge_light)),
      cover_(static_cast<std::size_t>(side_) * side_),
      light_(cover_.size()) {
    tones_.reserve(cover_.size());
    for (int pixel = 0; pixel < side_ * side_; ++pixel) {
        const Spot spot = place(pixel % side_, pixel / side_);
        const float halo = ramp(150, 10, std::hypot(spot.x - 20, spot.y + 15));
        const float star = grain(pixel, side_, static_cast<int>(backdrop)) > 0.996F ? 0.35F * grain(pixel, 0, 5) : 0;
        tones_.push_back(tone_of(backdrop) * (0.06F + halo * halo) + Tone{star, star, star});
    }
}

Spot Easel::place(int column, int row) const {
    const float half = 100 / zoom_;
    return {(static_cast<float>(column) + 0.5F) * step_ - half,
            (static_cast<float>(row) + 0.5F) * step_ - half - (100 - half) * 0.3F};
}

float Easel::coverage(float distance, float blur) const {
    const float width = 0.7F * step_ + blur;
    return ramp(width, -width, distance);
}

Easel::Field Easel::field_of(const Outline& outline, float margin) const {
    margin += std::max(outline.first_width, outline.last_width) + 2 * step_;
    const auto [leftmost, rightmost] = std::ranges::minmax(outline.corners, {}, &Spot::x);
    const auto [topmost, lowest] = std::ranges::minmax(outline.corners, {}, &Spot::y);
    const float widest = std::max(-leftmost.x, rightmost.x);
    const Spot origin = place(0, 0);
    const auto pixel = [&](float offset) { return std::clamp(static_cast<int>(offset / step_), 0, side_ - 1); };
    Field field{.left = pixel((outline.paired ? -widest : leftmost.x) - margin - origin.x),
                .top = pixel(topmost.y - margin - origin.y)};
    field.width = pixel((outline.paired ? widest : rightmost.x) + margin - origin.x) - field.left + 1;
    field.height = pixel(lowest.y + margin - origin.y) - field.top + 1;
    field.values.reserve(static_cast<std::size_t>(field.width) * field.height);
    for (int at = 0; at < field.width * field.height; ++at) {
        Spot spot = place(field.left + at % field.width, field.top + at / field.width);
        if (outline.paired) spot.x = std::abs(spot.x);
        const bool far = spot.x < leftmost.x - margin;
        field.values.push_back(far ? margin : distance_from(outline, spot));
    }
    return field;
}

void Easel::solid(const Outline& outline, Hue hue, const Finish& finish) {
    const float spread = std::min(7.0F, 1.5F + 0.4F * finish.depth);
    const Field field = field_of(outline, 2 * spread);
    Field heights = field;
    for (float& value : heights.values) {
        const float rest = 1 - std::clamp(-value / finish.depth, 0.0F, 1.0F);
        value = finish.depth * (1 - rest * rest) * 0.75F;
    }
    heights.blur(static_cast<int>(finish.depth * 0.17F / step_));
    const int drop = static_cast<int>(std::lround(0.6F * spread / step_));
    std::ranges::fill(cover_, 0.0F);
    field.each([&](int column, int row, float distance) {
        const int pixel = row * side_ + column;
        Tone& tone = tones_[pixel];
        tone = tone * (1 - finish.shadow * coverage(field.at(column - drop / 2, row - drop), spread));
        const float cover = coverage(distance, 0);
        if (cover == 0) return;
        const Spot spot = place(column, row);
        const Spot facet = finish.facets > 0 ? facet_at(spot, finish.facets) : Spot{};
        const Spot slope{(heights.at(column - 1, row) - heights.at(column + 1, row)) / (2 * step_) + 0.8F * facet.x,
                         (heights.at(column, row - 1) - heights.at(column, row + 1)) / (2 * step_) + 0.8F * facet.y};
        const float length = std::sqrt(slope.x * slope.x + slope.y * slope.y + 1);
        const auto facing = [&](float x, float y, float z) {
            return std::max(0.0F, (slope.x * x + slope.y * y + z) / length);
        };
        const float key = facing(-0.52F, -0.58F, 0.63F) * (1 - 0.45F * ramp(10, 110, spot.y));
        const float rim = ramp(0.35F, 0.8F, facing(0.95F, -0.15F, -0.1F));
        const float shine = finish.gloss * std::pow(facing(-0.3F, -0.36F, 0.883F), 20 + 50 * finish.gloss);
        light_[pixel] =
            Tone{0.13F, 0.14F, 0.22F} + Tone{1.28F, 1.2F, 1.06F} * (key * std::sqrt(key)) + edge_light_ * (0.7F * rim);
        cover_[pixel] = cover;
        tone = blend(
            tone, tone_of(hue) * light_[pixel] + edge_light_ * (0.16F * rim) + Tone{shine, shine, shine} * 0.7F, cover);
    });
}

void Easel::flat(const Outline& outline, Hue hue, float opacity, float blur) {
    field_of(outline, blur).each([&](int column, int row, float distance) {
        Tone& tone = tones_[row * side_ + column];
        tone = blend(tone, tone_of(hue), opacity * coverage(distance, blur));
    });
}

void Easel::mark(const Outline& outline, Hue hue, float opacity, float blur) {
    field_of(outline, blur).each([&](int column, int row, float distance) {
        const int pixel = row * side_ + column;
        tones_[pixel] =
            blend(tones_[pixel], tone_of(hue) * light_[pixel], opacity * cover_[pixel] * coverage(distance, blur));
    });
}

void Easel::lamp(const Outline& outline, Hue hue, float reach) {
    field_of(outline, reach).each([&](int column, int row, float distance) {
        Tone& tone = tones_[row * side_ + column];
        const float shed = 1 - std::clamp(distance / reach, 0.0F, 1.0F);
        const Tone core = blend(tone_of(hue), {1, 1, 1}, 0.65F * ramp(0, -3.5F, distance));
        tone = blend(tone + tone_of(hue) * (0.45F * shed * shed * shed), core, coverage(distance, 0));
    });
}

std::vector<std::uint32_t> Easel::pixels() const {
    const float half = static_cast<float>(side_) / 2;
    const float rounding = std::min(largest_rounding, 2 * half * rounding_share);
    const auto byte = [](float share) {
        return static_cast<std::uint32_t>(std::lround(255 * std::clamp(share, 0.0F, 1.0F)));
    };
    const auto beyond = [&](int line) {
        return std::max(0.0F, std::abs(static_cast<float>(line) + 0.5F - half) - half + rounding);
    };
    std::vector<std::uint32_t> bytes;
    bytes.reserve(tones_.size());
    for (int pixel = 0; pixel < side_ * side_; ++pixel) {
        const Tone& tone = tones_[pixel];
        const float opacity = rounding + 0.5F - std::hypot(beyond(pixel % side_), beyond(pixel / side_));
        bytes.push_back(byte(std::sqrt(tone.red)) | byte(std::sqrt(tone.green)) << 8 |
                        byte(std::sqrt(tone.blue)) << 16 | byte(opacity) << 24);
    }
    return bytes;
}

}  // namespace brawl::client::portrait
