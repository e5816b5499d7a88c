#include "client/map/portraits/sitter.hpp"

// The seers have a third eye.
namespace brawl::client::portrait {
namespace {

void third_eye(Sitter& s, float y, Hue light) {
    s.flat(soft_twin({{0, y - 16}, {12, y}, {0, y + 16}}), soot);
    s.lamp(soft_twin({{0, y - 13}, {9, y}, {0, y + 13}}), light, 12);
    s.flat(oval({0, y}, 1.8F, 5), soot);
}

void sibyl(Sitter& s) {
    s.lamp(hoop({0, -20}, 76, 1), 0xf8d888, 8);
    s.hood(0xe4dcf0, gold);
    s.solid(soft_twin({{0, -64}, {30, -54}, {38, -8}, {28, 28}, {10, 50}, {0, 51}}), 0xb898dc, flesh);
    s.mark(stroke({{-5, 14}, {0, 19}, {5, 14}}, 1.3F, 1.5F), 0x64488c, 1, 0.8F);
    s.solid(
        soft({{-40, -20}, {-40, -20}, {0, -15}, {40, -20}, {40, -20}, {38, 3}, {38, 3}, {0, 7}, {-38, 3}, {-38, 3}}),
        0x3c2c78, {.depth = 8, .gloss = 0.1F});
    s.mark(stroke({{-40, -8}, {0, -3}, {40, -8}}, 1, 1), gold);
    third_eye(s, -36, 0xffd870);
    s.flat(oval({0, 32}, 8, 4), 0x7a3c88, 0.8F, 1);
    s.mouth(31, 10, 0, 0x40204e);
    s.solid(disc({0, 80}, 8), gold, bead);
}

void umbra(Sitter& s) {
    s.solid(pair(sharp({{18, -70}, {58, -98}, {56, -30}})), 0x30284a, cloth);
    s.hood(0x342c50, 0x5a4c88);
    s.solid(soft_twin({{0, -62}, {32, -52}, {42, -4}, {26, 30}, {12, 48}, {0, 50}}), 0x4c4468, flesh);
    for (const float y : {6.0F, 16.0F})
        s.mark(pair(stroke({{42 - y / 2, y - 4}, {22 - y / 4, y + 4}}, 2.4F, 0.4F)), 0xc8c0e8, 0.8F);
    s.flat(pair(oval({20, -10}, 15, 9, -0.3F)), soot, 0.9F, 3);
    s.lamp(pair(soft({{9, -5}, {9, -5}, {19, -16 - 2 * s.cheer}, {34, -17}, {34, -17}, {25, -3}})), 0x70f8b0);
    s.flat(pair(oval({21, -10}, 1.5F, 5)), soot);
    third_eye(s, -37, 0x70f8b0);
    s.solid(sharp_twin({{0, 14}, {7, 14}, {0, 22}}), 0x1c1628, trim);
    s.solid(pair(sharp({{7, 30}, {14, 29}, {10, 43}})), bone, {.depth = 2});
    s.flat(pair(stroke({{0, 21}, {0, 28}, {10, 32}, {19, 27 - 4 * s.cheer}}, 1, 1)), soot);
    for (const float x : {0.0F, 16.0F, 31.0F})
        s.solid(pair(stroke({{x, 78 - x * x / 80}, {x * 1.1F, 94 - x * x / 70}}, 3.4F, 0.6F)), bone, trim);
}

void augur(Sitter& s) {
    s.shoulders(0x1e6a58);
    s.neck(0xa870c0, 14);
    s.solid(pair(sharp({{0, 96}, {18, 46}, {52, 40}, {40, 72}})), 0xc83050, plume);
    s.solid(pair(soft({{34, -18}, {72, -34}, {72, -34}, {48, 10}, {34, 12}})), 0xc088d4, plume);
    s.human_head(0xc890dc, 0x70449a, 26);
    s.eye({-18, -8}, 10, 0xf0a020);
    s.eye({18, -8}, 10, 0x30c8c0);
    s.flat(s.brows({11, -22}, 21, -1, 2), 0x38205a);
    third_eye(s, -35, 0xff80c8);
    s.grin(26, 22, 2);
    s.solid(sharp({{-2, -104}, {12, -78}, {-22, -60}, {-32, -92}}), bone, trim);
    s.solid(soft({{-34, -56}, {-34, -56}, {-32, -100}, {-32, -100}, {46, -94}, {46, -94}, {38, -50}, {38, -50}}),
            0x28203a, {.depth = 20, .gloss = 0.2F});
    s.mark(stroke({{-40, -68}, {44, -62}}, 6, 6), 0xc83050);
    s.solid(sharp({{20, -88}, {38, -84}, {33, -60}, {15, -64}}), bone, {.depth = 2});
    s.mark(sharp({{28, -81}, {31, -73}, {25, -67}, {22, -75}}), 0xd82040);
    s.solid(stroke({{-60, -60}, {0, -52}, {62, -50}}, 4, 4), 0x342a4c, trim);
    s.flat(stroke({{-47, 4}, {-52, 16}}, 0.8F, 0.8F), gold);
    s.solid(sharp({{-52, 14}, {-41, 24}, {-51, 35}, {-62, 25}}), bone, trim);
    for (const float x : {-56.0F, -51.5F, -47.0F}) s.mark(disc({x, 24.5F}, 1.5F), soot);
}

}  // namespace

const Family seers{{
    {"sibyl", sibyl, 0x5c3898, 0xd8b0ff},
    {"umbra", umbra, 0x7448b0, 0xb890ff},
    {"augur", augur, 0x70389c, 0xff98e0},
}};

}  // namespace brawl::client::portrait
