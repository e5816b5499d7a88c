#pragma once

#include <array>
#include <string_view>

#include "client/map/portraits/easel.hpp"

namespace brawl::client::portrait {

inline constexpr Finish flesh{.depth = 34, .gloss = 0.08F};
inline constexpr Finish cloth{.depth = 18, .gloss = 0};
inline constexpr Finish shell{.depth = 26, .gloss = 0.7F};
inline constexpr Finish stone{.depth = 22, .gloss = 0.1F, .facets = 17};
inline constexpr Finish pebble{.depth = 8, .gloss = 0.1F, .facets = 11, .shadow = 0.7F};
inline constexpr Finish crystal{.depth = 9, .gloss = 0.9F, .facets = 9};
inline constexpr Finish trim{.depth = 4, .gloss = 0.6F};
inline constexpr Finish plume{.depth = 7, .gloss = 0.03F, .shadow = 0.45F};
inline constexpr Finish bead{.depth = 10, .gloss = 1, .shadow = 0.5F};
inline constexpr Hue gold = 0xe8b64c;
inline constexpr Hue soot = 0x120e1a;
inline constexpr Hue bone = 0xf2ead8;

/// A face being painted, and the features that many share.
struct Sitter : Easel {
    Sitter(Frame frame, Hue backdrop, Hue edge_light, float good_cheer)
        : Easel(frame, backdrop, edge_light), cheer(good_cheer) {}

    void shoulders(Hue hue, const Finish& finish = cloth) {
        solid(soft_twin({{0, 46}, {36, 54}, {82, 70}, {98, 104}, {98, 140}, {0, 140}}), hue, finish);
    }
    void neck(Hue hue, float width = 17) {
        solid(stroke({{0, 20}, {0, 60}}, width, width + 2), hue, {.depth = width, .gloss = 0});
    }
    /// An almond eye, whose outer corner is the higher.
    void eye(Spot at, float size, Hue iris) {
        const float out = at.x < 0 ? -size : size;
        const float lid = size * (0.72F + 0.14F * cheer);
        const Outline almond = soft({{at.x - out, at.y + 1},
                                     {at.x - out, at.y + 1},
                                     {at.x - 0.3F * out, at.y - lid},
                                     {at.x + 0.6F * out, at.y - lid},
                                     {at.x + 1.1F * out, at.y - 2},
                                     {at.x + 1.1F * out, at.y - 2},
                                     {at.x + 0.3F * out, at.y + 0.75F * size}});
        solid(almond, bone, {.depth = size, .gloss = 0, .shadow = 0.3F});
        mark(disc({at.x, at.y - 1}, 0.55F * size), iris);
        mark(disc({at.x, at.y - 1}, 0.27F * size), soot);
        flat(stroke({{at.x - out, at.y + 1},
                     {at.x - 0.3F * out, at.y - lid},
                     {at.x + 0.6F * out, at.y - lid},
                     {at.x + 1.25F * out, at.y - 2}},
                    0.7F, 1.5F),
             soot);
        flat(disc({at.x - 0.2F * size, at.y - 0.3F * size}, 0.14F * size), 0xffffff);
    }
    /// A bird's.
    void round_eyes(Spot at, float size, Hue iris, float pupil) {
        flat(pair(disc(at, size + 2)), soot);
        solid(pair(disc(at, size)), iris, {.depth = size, .gloss = 0.3F, .shadow = 0});
        flat(pair(disc(at, size * pupil)), soot);
        glints(at, size);
    }
    void glints(Spot at, float size) {
        for (const float x : {-at.x, at.x})
            flat(disc({x - 0.3F * size, at.y - 0.35F * size}, 0.2F * size), 0xffffff, 0.9F, 0.4F);
    }
    /// `slant` above 0 lowers their inner ends.
    Outline brows(Spot inner, float length, float slant, float width) const {
        const float fall = slant - 4 * cheer;
        return pair(stroke({{inner.x, inner.y + fall},
                            {inner.x + 0.55F * length, inner.y - 4},
                            {inner.x + length, inner.y - fall / 2}},
                           width, 0.4F * width));
    }
    /// `smirk` lifts its right corner.
    void mouth(float y, float half_width, float smile, Hue hue, float smirk = 0) {
        const float bend = smile + 5 * cheer;
        flat(stroke({{-half_width, y - bend / 2}, {0, y + bend}, {half_width, y - bend / 2 - smirk}}, 1.3F, 1.5F), hue);
    }
    void grin(float y, float half_width, float smirk, Hue teeth = bone) {
        const float corner = y - 3 - 4 * cheer;
        const Spot left{-half_width, corner + smirk};
        const Spot right{half_width, corner - smirk};
        solid(soft({left, left, {0, y + 1}, right, right, {0.5F * half_width, y + 12}, {-0.4F * half_width, y + 12}}),
              0x3a0d18, {.depth = 2, .gloss = 0, .shadow = 0.2F});
        mark(stroke({left, {0, y + 4}, right}, 3.6F, 3.6F), teeth);
    }
    /// With ears and a nose.
    void human_head(Hue skin, Hue shade, float jaw = 30) {
        solid(pair(oval({39, -4}, 7, 12, 0.25F)), skin, plume);
        solid(soft_twin({{0, -66}, {36, -60}, {42, -14}, {jaw + 6, 22}, {14, 47}, {0, 49}}), skin, flesh);
        mark(pair(oval({18, -12}, 13, 8)), shade, 0.6F, 6);
        mark(pair(oval({29, 16}, 5, 12, 0.5F)), shade, 0.4F, 7);
        mark(stroke({{4, -10}, {7, 8}}, 1.5F, 3), shade, 0.8F, 3);
        mark(stroke({{-6, 11}, {0, 16}, {7, 11}}, 1.4F, 1.8F), shade, 1, 0.8F);
    }
    void hood(Hue hue, Hue edging) {
        shoulders(hue);
        solid(soft_twin({{0, -98}, {34, -80}, {62, -20}, {70, 46}, {30, 76}, {0, 84}}), hue, {.depth = 28, .gloss = 0});
        solid(soft_twin({{0, -76}, {30, -60}, {50, -8}, {46, 42}, {0, 74}}), edging, trim);
        flat(soft_twin({{0, -72}, {27, -57}, {46, -8}, {42, 40}, {0, 69}}), soot);
    }

    float cheer;
};

struct Likeness {
    std::string_view character;
    void (*paint)(Sitter&);
    Hue backdrop;
    Hue edge_light;
};

/// The three of each people are painted in a file of its name.
using Family = std::array<Likeness, 3>;
extern const Family lithovores, drifters, hive, seers, scholars, corsairs;

}  // namespace brawl::client::portrait
