#include "client/map/odyssey/creature.hpp"

namespace brawl::client {
namespace {

struct Hide {
    Ink back;
    Ink scales;
    Ink fin;
    Ink light;
};

void paint_head(const Brush& head, const Hide& hide, float time) {
    const float gape = 0.2F + 0.1F * std::sin(time * 1.7F);
    head.glow({1.2F, 0}, 1.5F, ui::faded(hide.light, 0.55F));
    for (const Brush& side : head.both_sides()) {
        side.fill({{0, 0.5F}, {-1.1F, 2.1F}, {-1.5F, 1.3F}, {-1, 0.4F}}, ui::faded(hide.fin, 0.3F), hide.fin);
        const Brush jaw = side.at({0.3F, 0.1F}, 1, gape);
        for (const float tooth : {0.65F, 1.0F, 1.35F}) {
            jaw.fill({{tooth, 0.1F}, {tooth + 0.26F, 0.1F}, {tooth + 0.1F, -0.28F}}, lighter(hide.light, 0.85F));
        }
        jaw.fill({{-0.3F, 0}, {1.95F, -0.05F}, {1.2F, 0.48F}, {-0.2F, 0.78F}}, hide.back, hide.scales);
    }
    for (const Brush& side : head.both_sides()) {
        const float shade = side.flip > 0 ? 0.25F : 0;
        side.fill({{1.05F, 0}, {0.35F, 0.85F}, {-0.6F, 0.95F}, {-1.2F, 0}}, darker(hide.back, shade),
                  darker(hide.scales, shade));
        side.fill({{-0.2F, 0.5F}, {-1.9F, 1}, {-0.55F, 0.2F}}, lighter(hide.light, 0.8F), hide.scales);
        const Ink eye = ui::faded(ui::ink::warning, static_cast<float>(hide.light >> IM_COL32_A_SHIFT) / 255);
        side.glow({0.3F, 0.48F}, 0.7F, eye);
        side.fill({{0.68F, 0.28F}, {0.25F, 0.68F}, {-0.05F, 0.62F}, {0.2F, 0.34F}}, lighter(eye, 0.4F));
    }
}

/// `spine` gives the place at each share of its length, from the head at 0. `girth` is half its greatest width.
template <class Spine>
void paint_serpent(const Brush& brush, Spine spine, int segments, float girth, float time, float dead) {
    const auto ashen = [&](Ink ink) { return ui::mixed(ink, ui::rgb(0x242c3c), 0.85F * dead); };
    const Hide hide{ashen(ui::rgb(0x14465c)), ashen(ui::rgb(0x35a7a5)), ashen(ui::rgb(0xb35fe0, 220)),
                    ui::faded(guardian_ink, 1 - dead)};
    const auto joint = [&](float share, float size) {
        const Vec ahead = spine(share - 0.01F) - spine(share);
        return brush.at(spine(share), size, std::atan2(ahead.y, ahead.x));
    };
    for (const Brush& side : joint(1, girth).both_sides()) {
        side.fill({{0.4F, 0}, {-1.3F, 1.15F}, {-0.7F, 0}}, ui::faded(hide.fin, 0.5F), hide.fin);
    }
    for (int segment = segments; segment > 0; --segment) {
        const float share = static_cast<float>(segment) / segments;
        const Brush scale = joint(share, girth * (0.28F + 0.72F * std::sin(0.9F + share * 2.2F)));
        for (const Brush& side : scale.both_sides()) {
            const float span = (segment % 6 == 4 ? 2.3F : 1.25F) + 0.15F * std::sin(time * 2 - share * 9);
            side.fill({{0.6F, 0.6F}, {-1.1F, span}, {-0.6F, 0.5F}}, ui::faded(hide.fin, 0.45F), hide.fin);
        }
        scale.oval({}, {1.3F, 1}, darker(hide.back, 0.15F));
        scale.oval({0, -0.1F}, {1.2F, 0.6F}, hide.scales);
        const float pulse = 0.75F + 0.25F * std::sin(time * 2.4F - share * 8);
        scale.fill({{-0.3F, 0}, {-0.7F, 0.16F}, {-1.1F, 0}, {-0.7F, -0.16F}}, ui::faded(hide.light, pulse));
    }
    paint_head(joint(0, girth * 1.25F), hide, time);
}

}  // namespace

void paint_swimming_guardian(const Brush& brush, float time, float dead) {
    time *= 1 - dead;
    const auto spine = [&](float share) {
        return Vec{0.62F - 1.55F * share, (0.05F + 0.27F * share) * std::sin(share * 7.5F - time * 1.6F + 3.6F)};
    };
    brush.glow({}, 1.1F, ui::faded(guardian_ink, 0.2F * (1 - dead)));
    paint_serpent(brush, spine, 20, 0.15F, time, dead);
}

void paint_coiled_guardian(const Brush& brush, float time) {
    const auto spine = [&](float share) {
        // Its head rears out of the coil.
        const float rearing = 0.5F * std::pow(smooth_step(0.3F, -0.1F, share), 2.0F);
        return at_angle(-1.5F - share * 4.3F + 0.08F * std::sin(time * 0.7F)) *
               (1.2F + rearing - 0.1F * share + 0.1F * std::sin(share * 10 - time * 1.4F));
    };
    paint_serpent(brush, spine, 17, 0.36F, time, 0);
}

}  // namespace brawl::client
