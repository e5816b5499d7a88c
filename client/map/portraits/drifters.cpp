#include "client/map/portraits/sitter.hpp"

// The drifters were born in the void: smooth, finned and large of eye.
namespace brawl::client::portrait {
namespace {

void drifter_head(Sitter& s, Hue skin, Hue pale) {
    s.solid(soft_twin({{0, -70}, {42, -62}, {48, -8}, {28, 30}, {8, 48}, {0, 49}}), skin, {.depth = 36, .gloss = 0.3F});
    s.mark(oval({0, 24}, 24, 28), pale, 0.75F, 12);
    s.mark(pair(oval({3, 14}, 1, 2.4F, 0.4F)), soot, 0.7F);
}

void drifter_eyes(Sitter& s, Hue light) {
    s.solid(pair(oval({22, -8}, 15, 10.5F + s.cheer, -0.4F + 0.12F * s.cheer)), 0x141a34, bead);
    s.mark(pair(oval({22, -2}, 9, 3, -0.4F)), light, 0.9F, 3);
    s.glints({22, -8}, 11);
}

void zephyr(Sitter& s) {
    s.solid(pair(soft({{34, -34},
                       {96, -78},
                       {96, -78},
                       {74, -34},
                       {98, -26},
                       {98, -26},
                       {66, -4},
                       {84, 14},
                       {84, 14},
                       {34, 14}})),
            0x2a8ec8, plume);
    for (const Spot tip : {Spot{92, -74}, {94, -26}, {80, 12}})
        s.mark(pair(stroke({{38, -8}, tip}, 2.2F, 0.6F)), 0xb8f4ff);
    s.shoulders(0x5a3c2a);
    s.solid(stroke({{20, 56}, {56, 36}, {80, 58}, {112, 34}}, 10, 6), 0xd8402e, plume);
    s.neck(0x48b4d0, 13);
    s.solid(stroke({{-28, 52}, {0, 72}, {28, 52}}, 11, 11), 0xf05a3c, {.depth = 11, .gloss = 0});
    s.solid(soft({{-10, -50}, {-6, -86}, {26, -100}, {26, -100}, {12, -76}, {10, -50}}), 0x2a8ec8, plume);
    drifter_head(s, 0x58cce4, 0xd4f8ff);
    s.mark(stroke({{-50, -34}, {0, -48}, {50, -34}}, 5, 5), 0x5a3c2a);
    s.solid(pair(disc({18, -43}, 15)), gold, trim);
    s.solid(pair(disc({18, -43}, 10.5F)), 0xe8702c, bead);
    drifter_eyes(s, 0x58e8ff);
    s.mouth(29, 11, 4, 0x18405a, 3);
}

void halcyon(Sitter& s) {
    for (const float x : {44.0F, 56.0F, 68.0F}) {
        s.solid(pair(stroke({{x, -34}, {x + 12, -4}, {x - 8, 26}, {x + 14, 56}, {x + 4, 92}}, 5, 1.4F)),
                x == 56 ? 0xf0b8e8 : 0xa8c4f8, plume);
    }
    s.solid(soft_twin({{0, 50}, {24, 56}, {58, 76}, {70, 140}, {0, 140}}), 0xdce8f4, cloth);
    s.mark(stroke({{-34, 58}, {0, 100}, {34, 58}}, 3, 3), 0x58c8c0);
    s.neck(0xb4dcec, 11);
    drifter_head(s, 0xbce4f0, 0xffffff);
    s.mark(pair(oval({27, 10}, 8, 5)), 0xf898c0, 0.6F, 6);
    s.flat(pair(stroke({{10, -8 - s.cheer}, {21, 1}, {34, -9 + s.cheer}}, 1.2F, 1.8F)), 0x2c4468);
    s.mouth(28, 9, 4, 0x7a5a90);
    s.solid(soft_twin({{0, -94}, {52, -86}, {80, -38}, {72, -22}, {54, -34}, {38, -24}, {20, -36}, {0, -26}}), 0xb8b0f4,
            {.depth = 26, .gloss = 0.6F});
    for (const float x : {12.0F, 34.0F, 56.0F})
        s.mark(pair(stroke({{x / 5, -92}, {x, -74}, {x * 1.15F, -30}}, 0.4F, 2)), 0xf4e8ff, 0.7F, 1);
    for (const Spot spot : {Spot{0, -44}, {27, -45}, {52, -43}}) s.lamp(pair(disc(spot, 2.8F)), 0xa0fff0, 8);
    s.lamp(disc({0, 82}, 4.5F), 0xa0fff0, 14);
}

void sirocco(Sitter& s) {
    s.shoulders(0xd8d0c0);
    s.mark(pair(stroke({{52, 56}, {60, 110}}, 6, 6)), 0x2a7a88);
    s.solid(stroke({{64, -30}, {82, -80}}, 2, 1), 0xb0b8c4, trim);
    s.lamp(disc({82, -82}, 3.5F), 0xff5040);
    s.flat(disc({0, -12}, 73), 0x10202c, 0.6F);
    s.neck(0xd87838, 13);
    for (const Spot tip : {Spot{62, -44}, {68, -18}, {62, 8}})
        s.solid(pair(stroke({{36, -10}, {52, tip.y + 8}, tip}, 6, 2.5F)), 0xe8485a, plume);
    drifter_head(s, 0xf49a48, 0xffe8b8);
    for (const float y : {-58.0F, -46.0F, -34.0F})
        s.mark(sharp_twin({{0, y - 3}, {-y * 0.42F, y - 6}, {0, y + 5}}), 0xb8482a, 0.85F, 0.6F);
    drifter_eyes(s, 0xffc858);
    s.grin(26, 14, 0);
    s.flat(hoop({0, -12}, 73, 1.3F), 0xc8f0ff, 0.6F, 0.8F);
    s.flat(stroke({{-62, -26}, {-54, -60}, {-22, -75}}, 1.5F, 4), 0xffffff, 0.45F, 1.5F);
    s.solid(stroke({{-46, 50}, {0, 74}, {46, 50}}, 8, 8), gold, {.depth = 8, .gloss = 0.7F});
}

}  // namespace

const Family drifters{{
    {"zephyr", zephyr, 0x1c5a80, 0x90f0ff},
    {"halcyon", halcyon, 0x1c6070, 0xa0fff0},
    {"sirocco", sirocco, 0x186878, 0x90e8ff},
}};

}  // namespace brawl::client::portrait
