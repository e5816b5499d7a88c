#include "client/map/space_picture.hpp"

#include "client/map/noise.hpp"
#include "client/map/odyssey/terrain.hpp"

namespace brawl::client {
namespace {

/// In squares.
constexpr float fade_margin = 20;
constexpr float territory_reach = 8;
constexpr float memory_reach = 9;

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
    const auto add_scan = [&](Point base, Length scan) {
        if (!view.space.in_veil(base)) patches.push_back({scanned, base, scan});
        if (const auto inside = view.space.veil_place_of(base)) {
            patches.push_back({scanned, *inside, view.rules->veil.scan * one_square});
        }
    };
    for (const StarView& star : view.stars) {
        const bool live = view.is_live(star);
        if (star.owner) patches.push_back({live ? territory : old_territory, star.position, 0, *star.owner});
        if (!live) patches.push_back({remembered, star.position});
        if (view.seat && live && star.owner && is_allied(view, star.owner)) {
            add_scan(star.position, abilities_of(view, *star.owner).scan);
        }
    }
    for (const Vision& vision : view.empire.odyssey.visions) {
        if (vision.until >= view.turn) add_scan(view.stars[vision.star].position, view.rules->scan * one_square);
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

SpacePicture::SpacePicture(const Outline& outline, const Space& space)
    : outline_(outline), corner_(-fade_margin, -fade_margin) {
    const Vec size = in_squares(extent_of(space, outline)) - corner_ * 2;
    density_ = std::min(4.5F, 640 / std::max(size.x, size.y));
    width_ = static_cast<int>(size.x * density_);
    height_ = static_cast<int>(size.y * density_);
    sky_.reserve(width_ * height_);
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
            sky_.push_back({presence * (6 + gas * (2 + 23 * violet)), presence * (9 + gas * (23 - 13 * violet)),
                            presence * (22 + gas * (30 + 12 * violet))});
        }
    }
    lay_terrain(space);
}

template <class Visit>
void SpacePicture::visit_texels(Vec centre, float reach, Visit visit) const {
    const Rect box = around((centre - corner_) * density_, reach * density_);
    for (int y = std::max(0.0F, box.min.y); y < std::min<float>(height_, box.max.y); ++y) {
        for (int x = std::max(0.0F, box.min.x); x < std::min<float>(width_, box.max.x); ++x) {
            visit(y * width_ + x, place_of(x, y));
        }
    }
}

void SpacePicture::lay_terrain(const Space& space) {
    space_ = space;
    terrain_.assign(space.nebulae.empty() && space.veil_radius == 0 ? 0 : sky_.size(), {});
    const auto lay = [&](Point centre, Length radius, auto ink_at) {
        visit_texels(in_squares(centre), in_squares(radius) * terrain_reach, [&](int texel, Vec place) {
            const Ink ink = ink_at(place);
            const float cover = channel_of(ink, 3) / 255;
            Cover& under = terrain_[texel];
            for (int channel = 0; channel < 3; ++channel) {
                under.light[channel] = std::lerp(under.light[channel], channel_of(ink, channel), cover);
            }
            under.share = std::lerp(under.share, 1.0F, cover);
        });
    };
    for (const Nebula& nebula : space.nebulae) {
        lay(nebula.centre, nebula.radius, [&](Vec place) { return nebula_at(nebula, place); });
    }
    if (space.veil_radius > 0) lay(space.veil_centre, space.veil_radius, [&](Vec at) { return veil_at(space, at); });
}

void SpacePicture::stamp(std::vector<Texel>& texels, const Patch& patch) const {
    using enum Patch::Kind;
    const float radius = in_squares(patch.radius);
    const float reach = patch.kind == scanned      ? radius + 2.5F
                        : patch.kind == remembered ? memory_reach
                                                   : territory_reach;
    const Vec centre = in_squares(patch.centre);
    const bool inside = space_.in_veil(patch.centre);
    visit_texels(centre, reach, [&](int number, Vec place) {
        Texel& texel = texels[number];
        if (patch.kind == scanned && texel.scanned == 1) return;
        const float away = length_of(place - centre);
        // Nothing reaches from one plane into the other.
        if (away >= reach || space_.in_veil(to_point(place)) != inside) return;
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
                return;
            }
            if (patch.kind == territory) texel.live_claim += claim * (1 - texel.live_claim);
        }
    });
}

std::vector<Ink> SpacePicture::paint(const std::vector<Patch>& patches) const {
    const bool fogged = std::ranges::find(patches, Patch::Kind::scanned, &Patch::kind) != patches.end();
    std::vector<Texel> texels(sky_.size(), {.scanned = fogged ? 0.0F : 1.0F});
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
            float space = channel_of(ui::ink::space, channel) + sky_[place][channel] * light * (1 - 2 * tint);
            if (!terrain_.empty()) {
                // Every seat knows the terrain, so fog dims it less.
                const Cover& cover = terrain_[place];
                space = space * (1 - cover.share) + cover.light[channel] * (0.35F + 0.65F * light) * (1 - tint);
            }
            // Squaring deepens the colour, which so faint a tint would otherwise lose.
            const float deep = channel_of(owner, channel) * channel_of(owner, channel) / 255;
            const float value = space + haze + deep * tint + grain;
            pixels[place] |= static_cast<Ink>(std::min(value, 255.0F)) << (8 * channel);
        }
    }
    return pixels;
}

}  // namespace brawl::client
