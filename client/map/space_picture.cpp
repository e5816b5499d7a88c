#include "client/map/space_picture.hpp"

#include "client/map/odyssey/terrain.hpp"

namespace brawl::client {
namespace {

/// In squares.
constexpr float fade_margin = 20;
constexpr float memory_reach = 9;

/// 1 well inside the galaxy, falling to 0 some way past its outline.
float galaxy_presence(const Outline& outline, Vec squares) {
    const Vec half = in_squares(outline.size) * 0.5F;
    const float corner = std::min(half.x, half.y) * (outline.round ? 1 : 0.45F);
    const Vec beyond{std::max(0.0F, std::abs(squares.x - half.x) - half.x + corner),
                     std::max(0.0F, std::abs(squares.y - half.y) - half.y + corner)};
    return smooth_step(fade_margin - 1, -6, length_of(beyond) - corner);
}

/// How much of its owner's colour a place takes: a wash, which is brightest just inside the border.
float tint_of(const Territory::Claim& claim) {
    if (claim.depth < -0.2F) return 0;
    const float rim = 1 / (1 + 1.1F * std::max(0.0F, claim.depth));
    return smooth_step(-0.2F, 0.2F, claim.depth) * (0.075F + 0.17F * rim * rim) * (0.45F + 0.55F * claim.live);
}

}  // namespace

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

SpacePicture::SpacePicture(const Outline& outline, const Space& space, const SkyLook& look, int most_texels)
    : outline_(outline), look_(look) {
    const Vec corner{-fade_margin, -fade_margin};
    const Vec size = in_squares(extent_of(space, outline)) - corner * 2;
    const float density = std::min(4.5F, static_cast<float>(most_texels) / std::max(size.x, size.y));
    grid_ = {corner, density, static_cast<int>(size.x * density), static_cast<int>(size.y * density)};
    sky_.reserve(grid_.size());
    for (int y = 0; y < grid_.height; ++y) {
        for (int x = 0; x < grid_.width; ++x) {
            const Vec place = grid_.place_of(x, y);
            const float presence = galaxy_presence(outline, place);
            sky_.push_back(presence > 0 ? (Light{6, 9, 20} + look.light_at(place) * 1.25F) * presence : Light{});
        }
    }
    lay_terrain(space);
}

void SpacePicture::lay_terrain(const Space& space) {
    space_ = space;
    terrain_.assign(space.nebulae.empty() && space.veil_radius == 0 ? 0 : sky_.size(), {});
    const auto lay = [&](Point centre, Length radius, auto ink_at) {
        grid_.visit_near(in_squares(centre), in_squares(radius) * terrain_reach, [&](int texel, Vec place) {
            const Ink ink = ink_at(place);
            Cover& under = terrain_[texel];
            under = {under.light.toward(Light::of(ink), opacity_of(ink)),
                     std::lerp(under.share, 1.0F, opacity_of(ink))};
        });
    };
    for (const Nebula& nebula : space.nebulae) {
        lay(nebula.centre, nebula.radius, [&](Vec place) { return nebula_at(nebula, place); });
    }
    if (space.veil_radius > 0) lay(space.veil_centre, space.veil_radius, [&](Vec at) { return veil_at(space, at); });
}

std::vector<SpacePicture::Sight> SpacePicture::sights_of(const std::vector<Patch>& patches) const {
    const bool fogged = std::ranges::find(patches, Patch::Kind::scanned, &Patch::kind) != patches.end();
    std::vector<Sight> sights(sky_.size(), {.scanned = fogged ? 0.0F : 1.0F});
    for (const Patch& patch : patches) {
        if (patch.is_territory()) continue;
        const bool scans = patch.kind == Patch::Kind::scanned;
        const float radius = in_squares(patch.radius);
        const float reach = scans ? radius + 2.5F : memory_reach;
        const Vec centre = in_squares(patch.centre);
        const bool inside = space_.in_veil(patch.centre);
        grid_.visit_near(centre, reach, [&](int texel, Vec place) {
            float& known = scans ? sights[texel].scanned : sights[texel].remembered;
            if (known == 1) return;
            const float away = length_of(place - centre);
            // Nothing reaches from one plane into the other.
            if (away >= reach || space_.in_veil(to_point(place)) != inside) return;
            known = std::max(known, smooth_step(reach, scans ? radius - 3 : 2, away));
        });
    }
    return sights;
}

std::vector<Ink> SpacePicture::paint(const std::vector<Patch>& patches) const {
    const std::vector<Sight> sights = sights_of(patches);
    const Territory territory(grid_, space_, patches);
    // Nebulae that slow a fleet must stand out from gas that does nothing.
    const float gas = space_.nebulae.empty() ? 1 : 0.55F;
    std::vector<Ink> pixels(sights.size());
    for (std::size_t texel = 0; texel < sights.size(); ++texel) {
        const Sight& sight = sights[texel];
        const Territory::Claim claim = territory.at(texel);
        const float light = 0.4F + 0.6F * sight.scanned;
        const float tint = tint_of(claim);
        // The sky dims inside a border, so that its colours are not taken for a seat's.
        Light sum = Light::of(ui::ink::space) + sky_[texel] * (gas * light * (1 - std::min(0.45F, 8 * tint)));
        if (!terrain_.empty()) {
            // Every seat knows the terrain, so fog dims it less.
            const Cover& cover = terrain_[texel];
            sum = sum * (1 - cover.share) + cover.light * ((0.35F + 0.65F * light) * (1 - tint));
        }
        if (tint > 0) {
            // Squaring deepens the colour, which so faint a tint would otherwise lose.
            const auto [red, green, blue] = Light::of(ui::seat_ink(claim.owner));
            sum = sum + Light{red * red, green * green, blue * blue} * (tint / 255);
        }
        // Dither hides the steps of so dark a gradient.
        const float grain = scatter(static_cast<int>(texel), 5);
        pixels[texel] = (sum + Light::grey(8 * sight.remembered * (1 - sight.scanned) + grain)).ink();
    }
    return pixels;
}

std::vector<BorderPiece> SpacePicture::borders(const std::vector<Patch>& patches) const {
    return Territory(grid_.coarser(grid_.density > 2.5F ? 3 : 2), space_, patches).borders();
}

}  // namespace brawl::client
