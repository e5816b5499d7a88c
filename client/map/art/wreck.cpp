#include "client/map/art/wreck.hpp"

namespace brawl::client {
namespace {

constexpr Ink wreck_steel = ui::rgb(0x434d68);
constexpr Ink wreck_shadow = ui::rgb(0x07080f);
constexpr Ink wreck_fire = ui::rgb(0xff6a26);
constexpr Ink wreck_spark = ui::rgb(0xffcf8a);
constexpr int wreck_strakes = 9;

/// One half of the hull. It is torn at an x of 0.
struct Hulk {
    Brush brush;
    Ink livery;
    /// -1 for the stern and 1 for the bow.
    int end;

    /// `down` runs from 0 at the deck to 1 at the keel.
    Vec skin(float along, float down) const {
        const float depth = end < 0 ? 0.17F + 0.05F * std::min(along, 0.6F) - 0.3F * std::max(0.0F, along - 0.8F)
                                    : 0.17F * std::min(1 - 0.3F * along, 2.3F * (1.01F - along));
        return {along * end, depth * (2 * down - 1)};
    }

    void patch(float from, float to, float top, float foot, Ink near_tear, Ink far_off) const {
        brush.fill({skin(from, top), skin(to, top), skin(to, foot), skin(from, foot)}, end > 0 ? near_tear : far_off,
                   end > 0 ? far_off : near_tear);
    }

    void skeleton() const {
        for (int girder = 0; girder < 6; ++girder) {
            const float down = 0.08F + 0.17F * girder;
            const Vec tip = skin(-0.09F * scatter(girder, end + 3), down + 0.2F * (scatter(girder, end + 7) - 0.5F));
            brush.line({skin(0.25F, down), skin(0.04F, down), tip}, wreck_shadow, 0.011F);
            brush.glow(tip, 0.02F, wreck_fire);
        }
        for (int rib = 0; rib < 4; ++rib) {
            const float along = 0.03F + 0.045F * rib;
            brush.line({skin(along, rib == 0 ? 0.4F : 0.03F), skin(along, 0.97F)}, wreck_shadow, 0.012F);
        }
        for (int bay = 2; bay < 10; ++bay) patch(0.1F * bay, 0.1F * (bay + 1), 0, 1, wreck_shadow, wreck_shadow);
    }

    void strake(int row) const {
        const float top = static_cast<float>(row) / wreck_strakes;
        const float foot = top + 0.96F / wreck_strakes;
        const float tear = 0.05F + 0.14F * scatter(row, end + 11);
        const Ink paint = row == 2 ? ui::mixed(wreck_steel, livery, 0.45F) : wreck_steel;
        float from = tear;
        for (int plate = 0; from < 1; ++plate) {
            const int seed = plate * 31 + row + 500 * (end + 1);
            const float to = std::min(1.0F, from + 0.06F + 0.12F * scatter(seed, 1));
            const Ink cold = darker(paint, std::min(0.92F, 0.16F + 0.72F * std::sqrt(top) + 0.13F * scatter(seed, 2)));
            const auto heated = [&](float along) {
                return ui::mixed(cold, wreck_fire, 0.3F * smooth_step(0.12F, -0.04F, along - tear));
            };
            if (plate > 0 && row > 0 && scatter(seed, 3) < 0.07F) {
                patch(from, to, top, foot, darker(wreck_fire, 0.6F), wreck_shadow);
                for (const float share : {0.2F, 0.45F, 0.7F}) {
                    const float rib = std::lerp(from, to, share);
                    brush.line({skin(rib, top), skin(rib, foot)}, wreck_shadow, 0.008F);
                }
            } else {
                patch(from, to - 0.002F, top, foot, heated(from), heated(to));
            }
            if (row == 0) brush.line({skin(from, 0), skin(to, 0)}, lighter(wreck_steel, 0.25F), 0);
            from = to;
        }
        const Vec fang = skin(tear - 0.05F * scatter(row, 5) - 0.01F, std::lerp(top, foot, scatter(row, 6)));
        brush.fill({skin(tear + 0.003F, top), fang, skin(tear + 0.003F, foot)}, darker(wreck_fire, 0.68F));
        brush.line({skin(tear, top), fang, skin(tear, foot)}, wreck_fire, 0.004F);
    }

    /// A few still have power.
    void portholes() const {
        for (int port = 0; port < 64; ++port) {
            const float along = 0.24F + 0.019F * (port % 32);
            const float down = port < 32 ? 0.49F : 0.71F;
            brush.line({skin(along, down), skin(along + 0.009F, down)},
                       scatter(port, end + 21) < 0.14F ? darker(wreck_spark, 0.25F) : wreck_shadow, 0.007F);
        }
    }

    void deckhouse(Vec foot, Vec size) const {
        const Vec fore = foot + Vec{size.x * 0.7F, -size.y};
        const Vec aft = foot - Vec{size.x * 0.88F, size.y};
        brush.fill({foot - Vec{size.x, 0}, aft, fore, foot + Vec{size.x, 0}}, darker(wreck_steel, 0.8F),
                   darker(wreck_steel, 0.4F));
        brush.line({aft, fore, foot + Vec{size.x, 0}}, wreck_steel, 0);
        brush.line({between(aft, fore, 0.4F) + Vec{0, 0.018F}, fore + Vec{0, 0.018F}}, wreck_shadow, 0.008F);
    }

    void turret(float along, float aim) const {
        const Vec foot = skin(along, 0.03F);
        for (const float lift : {0.018F, 0.03F}) {
            const Vec breech = foot - Vec{0, lift};
            brush.line({breech, breech + at_angle(aim) * (0.09F + lift)}, darker(wreck_steel, 0.3F), 0.007F);
        }
        deckhouse(foot, {0.05F, 0.042F});
    }

    void stern_works() const {
        for (const float y : {-0.09F, 0.0F, 0.09F}) {
            brush.fill({{-0.95F, y - 0.025F}, {-1.1F, y - 0.042F}, {-1.1F, y + 0.042F}, {-0.95F, y + 0.025F}},
                       darker(wreck_steel, 0.5F), wreck_shadow);
        }
        brush.fill({{-0.5F, 0.17F}, {-0.8F, 0.34F}, {-0.93F, 0.34F}, {-0.84F, 0.15F}}, wreck_shadow,
                   darker(wreck_steel, 0.7F));
        brush.line({{-0.66F, -0.35F}, {-0.66F, -0.47F}, {-0.6F, -0.51F}}, darker(wreck_steel, 0.2F), 0.006F);
        brush.line({{-0.7F, -0.35F}, {-0.7F, -0.43F}}, darker(wreck_steel, 0.3F), 0.004F);
        deckhouse({-0.65F, -0.24F}, {0.07F, 0.08F});
        deckhouse({-0.63F, -0.315F}, {0.12F, 0.045F});
        deckhouse({-0.61F, -0.18F}, {0.21F, 0.07F});
        turret(0.3F, -0.6F);
    }

    void draw() const {
        if (end < 0) {
            stern_works();
        } else {
            turret(0.3F, -0.15F);
            turret(0.5F, -0.45F);
        }
        skeleton();
        for (int row = 0; row < wreck_strakes; ++row) strake(row);
        portholes();
    }
};

void draw_wreck_debris(const Brush& brush, float time) {
    for (int piece = 0; piece < 46; ++piece) {
        const Vec way = at_angle(full_circle * scatter(piece, 31));
        const float out = (0.1F + 0.55F * scatter(piece, 32)) * (1 + 0.025F * time);
        const float bulk = scatter(piece, 33);
        const Brush shard = brush.at({way.x * out * 0.8F, way.y * out}, 0.006F + 0.03F * bulk * bulk * bulk,
                                     piece + time * (scatter(piece, 34) - 0.5F));
        const Vec tip{0.6F + scatter(piece, 35), -0.3F};
        shard.fill({{-1, -0.5F}, tip, {0.4F, 0.5F}, {-0.7F, 0.6F}}, wreck_shadow, darker(wreck_steel, 0.2F));
        shard.line({{-1, -0.5F}, tip}, ui::mixed(wreck_fire, wreck_steel, std::min(1.0F, out * 2)), 0);
    }
}

void draw_wreck_embers(const Brush& brush, float time) {
    for (int ember = 0; ember < 90; ++ember) {
        const float age = std::fmod(scatter(ember, 41) + 0.07F * time, 1.0F);
        const Vec way = at_angle(-1.9F + 1.5F * (scatter(ember, 42) - 0.5F));
        const Vec spot = Vec{0, 0.2F * scatter(ember, 43)} + way * (age * (0.3F + 0.8F * scatter(ember, 44)));
        const Brush fading = brush.faded(smooth_step(0, 0.08F, age) * (1 - age));
        fading.glow(spot, 0.018F, ui::faded(wreck_fire, 0.7F));
        fading.line({spot, spot + way * 0.009F}, wreck_spark, 0.004F);
    }
}

}  // namespace

void draw_wreck(const Brush& brush, const Lights& lights, Ink livery, float time) {
    lights.glow(brush.on, brush.centre, brush.radius * 1.1F, ui::faded(wreck_fire, 0.5F));
    for (const float y : {-0.08F, 0.02F, 0.12F}) {
        lights.glow(brush.on, brush.place({0, y}), brush.radius * 0.36F, ui::faded(wreck_fire, 0.8F));
    }
    lights.glow(brush.on, brush.place({0, 0.05F}), brush.radius * 0.2F, wreck_spark);
    const float parted = 0.04F + 0.004F * time;
    Hulk{brush.at({-parted, 0}, 1, 0.1F + 0.003F * time), livery, -1}.draw();
    Hulk{brush.at({parted + 0.03F, 0.03F}, 1, -0.24F - 0.005F * time), livery, 1}.draw();
    draw_wreck_debris(brush, time);
    draw_wreck_embers(brush, time);
}

}  // namespace brawl::client
