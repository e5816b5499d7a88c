#include <algorithm>

#include "client/map/portraits/sitter.hpp"

// The corsairs are human, more or less.
namespace brawl::client::portrait {
namespace {

void vex(Sitter& s) {
    s.solid(soft({{-20, -70}, {40, -84}, {74, -40}, {62, 10}, {82, 50}, {82, 50}, {30, 40}}), 0xa01c28, cloth);
    s.shoulders(0x2c2830);
    s.neck(0xa06c48, 15);
    s.solid(pair(sharp({{8, 100}, {22, 44}, {56, 30}, {50, 70}})), 0xb82830, plume);
    for (const float x : {62.0F, 76.0F})
        s.solid(sharp({{-x - 5, x + 4}, {-x - 6, x - 18}, {-x + 6, x}}), 0xc8d0dc, trim);
    s.human_head(0xbc8458, 0x6c3c28, 26);
    s.mark(oval({-36, -44}, 18, 24), 0x6a3430, 0.75F, 4);
    s.mark(stroke({{-44, 2}, {-18, -12}, {30, -50}}, 1.8F, 1.8F), soot);
    s.mark(stroke({{25, 2}, {21, 20}}, 1.3F, 0.5F), 0xb04848);
    s.eye({18, -9}, 10, 0x38b070);
    s.flat(s.brows({7, -23}, 24, 3, 2.4F), 0x701820);
    s.solid(soft({{-31, -18}, {-5, -20}, {-7, 0}, {-20, 6}, {-31, -2}}), 0x221e28, plume);
    s.lamp(disc({-18, -9}, 2.4F), 0xff4038, 7);
    s.grin(26, 17, 3);
    for (const Spot tip : {Spot{24, -100}, {58, -88}, {70, -58}, {52, -20}}) {
        s.solid(
            stroke({{-14, -56}, {tip.x * 0.2F - 6, std::min(tip.y, -66.0F) - 4}, {tip.x * 0.8F, tip.y / 2 - 42}, tip},
                   13, 0.8F),
            0xec3838, {.depth = 9, .gloss = 0.2F});
    }
    s.solid(hoop({-42, 15}, 7, 1.6F), gold, trim);
}

void rook(Sitter& s) {
    s.shoulders(0x242430);
    for (const Spot tip : {Spot{70, -6}, {88, 20}, {90, 48}, {70, 78}, {36, 94}})
        s.solid(pair(stroke({{22, 56}, {tip.x * 0.75F, (tip.y + 62) / 2}, tip}, 13, 1)), 0x303450,
                {.depth = 8, .gloss = 0.25F});
    s.neck(0xa8a498, 12);
    s.human_head(0xc8c4b0, 0x5c5460, 20);
    s.mark(pair(oval({18, -8}, 12, 10)), 0x40304a, 0.8F, 4);
    s.eye({-18, -10}, 8.5F, 0xd8b030);
    s.flat(s.brows({7, -22}, 24, 2, 2.2F), 0x2a2630);
    s.solid(disc({18, -10}, 12), 0xb08848, trim);
    s.lamp(disc({18, -10}, 7), 0x88e850, 8);
    s.solid(pair(disc({25, 28}, 10)), 0x70747c, trim);
    s.mark(pair(disc({25, 28}, 5)), soot);
    s.solid(soft_twin({{0, -2}, {24, 14}, {18, 42}, {0.1F, 74}, {0.1F, 74}}), 0xa87c40, {.depth = 18, .gloss = 0.6F});
    s.mark(stroke({{0, 2}, {0, 70}}, 0.8F, 0.4F), 0x4a3018);
    s.solid(soft_twin({{0, -92}, {32, -86}, {44, -62}, {88, -66}, {88, -66}, {58, -34}, {22, -40}, {0, -26}}), 0x2a2834,
            cloth);
    s.mark(pair(stroke({{0, -30}, {22, -42}, {56, -38}, {86, -66}}, 2.2F, 2.2F)), 0xb8bcc8);
}

void sable(Sitter& s) {
    s.solid(pair(stroke({{34, -30}, {52, 0}, {42, 24}, {54, 46}}, 14, 8)), 0x201824, {.depth = 10, .gloss = 0.25F});
    s.shoulders(0x50287c);
    s.neck(0xc89868, 15);
    for (const float y : {88.0F, 76.0F, 64.0F}) s.solid(oval({0, y}, 44 - 0.35F * y, 10), bone, plume);
    s.solid(disc({0, 60}, 5), 0x28c8a0, bead);
    s.human_head(0xdcb080, 0x885838, 27);
    s.solid(soft_twin({{0, -18}, {20, -28}, {50, -28}, {50, -28}, {36, 2}, {16, 4}, {0, -6}}), 0x28907c,
            {.depth = 6, .gloss = 0.5F});
    s.mark(pair(oval({19, -11}, 13.5F, 9, -0.2F)), soot);
    s.eye({-18, -10}, 9, 0xb07020);
    s.eye({18, -10}, 9, 0xb07020);
    s.grin(27, 15, 3);
    s.solid(pair(stroke({{2, 19}, {14, 25}, {26, 22}, {27, 14}}, 2.8F, 0.7F)), 0x201824, {.depth = 2, .shadow = 0.2F});
    s.solid(sharp_twin({{0, 41}, {6, 41}, {0, 58}}), 0x201824, trim);
    s.solid(soft({{-38, -46}, {-34, -88}, {30, -92}, {42, -52}}), 0x40206a, cloth);
    s.solid(stroke({{16, -60}, {34, -94}, {74, -92}, {92, -58}}, 11, 2), 0x38d0b0, plume);
    s.mark(stroke({{16, -60}, {34, -94}, {74, -92}, {92, -58}}, 1, 0.4F), bone);
    s.solid(oval({0, -49}, 78, 13, -0.17F), 0x5c3094, {.depth = 10, .gloss = 0.1F, .shadow = 0.7F});
}

}  // namespace

const Family corsairs{{
    {"vex", vex, 0x783040, 0xffa070},
    {"rook", rook, 0x983434, 0xff8070},
    {"sable", sable, 0x903444, 0xff9890},
}};

}  // namespace brawl::client::portrait
