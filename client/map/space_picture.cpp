#include "client/map/space_picture.hpp"

namespace brawl::client {
namespace {

/// In squares.
constexpr float fade_margin = 20;
constexpr float territory_reach = 8;
constexpr float memory_reach = 9;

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

/// From 0 to 1. Each octave is turned, so that the grid does not show.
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

float channel_of(Ink ink, int channel) {
    return static_cast<float>(ink >> (8 * channel) & 255);
}

}  // namespace

struct SpacePicture::Texel {
    float scanned = 0;
    float remembered = 0;
    /// The strongest claim of any seat, and the strongest of any other.
    float claim = 0;
    float rival_claim = 0;
    SeatId owner{};
    /// The part of `claim` that live sightings make.
    float live_claim = 0;
};

std::vector<Patch> patches_of(const View& view) {
    using enum Patch::Kind;
    std::vector<Patch> patches;
    for (const StarView& star : view.stars) {
        const bool live = view.is_live(star);
        if (star.owner) patches.push_back({live ? territory : old_territory, star.position, 0, *star.owner});
        if (!live) patches.push_back({remembered, star.position});
        if (view.seat && live && star.owner && is_allied(view, star.owner)) {
            patches.push_back({scanned, star.position, abilities_of(view, *star.owner).scan});
        }
    }
    for (const SentryView& sentry : view.sentries) {
        if (!view.seat || !is_allied(view, sentry.owner)) continue;
        patches.push_back({scanned, sentry.place, view.rules->defences.sentry_scan * one_square});
    }
    // A view that scans nothing is all fog, unless it is the full view.
    if (view.seat || view.stars.empty()) patches.push_back({scanned, {-100 * one_square, 0}});
    return patches;
}

float galaxy_presence(const Outline& outline, Vec squares) {
    const Vec half = in_squares(outline.size) * 0.5F;
    const float corner = std::min(half.x, half.y) * (outline.round ? 1 : 0.45F);
    const Vec beyond{std::max(0.0F, std::abs(squares.x - half.x) - half.x + corner),
                     std::max(0.0F, std::abs(squares.y - half.y) - half.y + corner)};
    return smooth_step(fade_margin - 1, -6, length_of(beyond) - corner);
}

SpacePicture::SpacePicture(const Outline& outline) : outline_(outline), corner_(-fade_margin, -fade_margin) {
    const Vec size = in_squares(outline.size) - corner_ * 2;
    density_ = std::min(4.5F, 640 / std::max(size.x, size.y));
    width_ = static_cast<int>(size.x * density_);
    height_ = static_cast<int>(size.y * density_);
    nebula_.reserve(width_ * height_);
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) {
            const Vec place = place_of(x, y);
            const float hue = cloud(place * 0.02F, 11, 3);
            const float density = cloud(place * 0.045F + Vec{hue, -hue} * 1.6F, 3, 6);
            // Where the cloud passes its middle value it gathers into bright threads.
            const float threads = smooth_step(0.09F, 0, std::abs(density - 0.56F));
            const float gas = smooth_step(0.3F, 0.9F, density) + 0.1F * threads;
            const float violet = smooth_step(0.35F, 0.7F, hue);
            const float presence = galaxy_presence(outline, place);
            nebula_.push_back({presence * (6 + gas * (2 + 23 * violet)), presence * (9 + gas * (23 - 13 * violet)),
                               presence * (22 + gas * (30 + 12 * violet))});
        }
    }
}

void SpacePicture::stamp(std::vector<Texel>& texels, const Patch& patch) const {
    using enum Patch::Kind;
    const float radius = in_squares(patch.radius);
    const float reach = patch.kind == scanned      ? radius + 2.5F
                        : patch.kind == remembered ? memory_reach
                                                   : territory_reach;
    const Vec centre = in_squares(patch.centre);
    const Rect box = around((centre - corner_) * density_, reach * density_);
    for (int y = std::max(0.0F, box.min.y); y < std::min<float>(height_, box.max.y); ++y) {
        for (int x = std::max(0.0F, box.min.x); x < std::min<float>(width_, box.max.x); ++x) {
            Texel& texel = texels[y * width_ + x];
            if (patch.kind == scanned && texel.scanned == 1) continue;
            const float away = length_of(place_of(x, y) - centre);
            if (away >= reach) continue;
            if (patch.kind == scanned) {
                texel.scanned = std::max(texel.scanned, smooth_step(reach, radius - 3, away));
            } else if (patch.kind == remembered) {
                texel.remembered = std::max(texel.remembered, smooth_step(reach, 2, away));
            } else {
                const float claim = smooth_step(reach, 0, away);
                // One seat's claims add up, so that its stars merge into one shape.
                if (patch.owner == texel.owner) {
                    texel.claim += claim * (1 - texel.claim);
                } else if (claim > texel.claim) {
                    texel.rival_claim = std::exchange(texel.claim, claim);
                    texel.owner = patch.owner;
                    texel.live_claim = 0;
                } else {
                    texel.rival_claim = std::max(texel.rival_claim, claim);
                    continue;
                }
                if (patch.kind == territory) texel.live_claim += claim * (1 - texel.live_claim);
            }
        }
    }
}

std::vector<Ink> SpacePicture::paint(const std::vector<Patch>& patches) const {
    const bool fogged = std::ranges::find(patches, Patch::Kind::scanned, &Patch::kind) != patches.end();
    std::vector<Texel> texels(nebula_.size(), {.scanned = fogged ? 0.0F : 1.0F});
    for (const Patch& patch : patches) stamp(texels, patch);
    std::vector<Ink> pixels(texels.size());
    for (std::size_t place = 0; place < texels.size(); ++place) {
        const Texel& texel = texels[place];
        const float light = 0.4F + 0.6F * texel.scanned;
        const float haze = 8 * texel.remembered * (1 - texel.scanned);
        float tint = 0;
        if (texel.claim > 0) {
            const float lead = texel.claim - texel.rival_claim;
            tint =
                (0.075F * smooth_step(0, 0.4F, lead) + 0.085F * lead) * (0.4F + 0.6F * texel.live_claim / texel.claim);
        }
        const Ink owner = tint > 0 ? ui::seat_ink(texel.owner) : 0;
        // Dither hides the steps of so dark a gradient.
        const float grain = scatter(static_cast<int>(place), 5);
        pixels[place] = IM_COL32_A_MASK;
        for (int channel = 0; channel < 3; ++channel) {
            const float space = channel_of(ui::ink::space, channel) + nebula_[place][channel] * light * (1 - 2 * tint);
            // Squaring deepens the colour, which so faint a tint would otherwise lose.
            const float deep = channel_of(owner, channel) * channel_of(owner, channel) / 255;
            const float value = space + haze + deep * tint + grain;
            pixels[place] |= static_cast<Ink>(value) << (8 * channel);
        }
    }
    return pixels;
}

}  // namespace brawl::client
