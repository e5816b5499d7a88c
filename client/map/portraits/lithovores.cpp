#include "client/map/portraits/sitter.hpp"

// The lithovores are living rock.
namespace brawl::client::portrait {
namespace {

void basalt(Sitter& s) {
    s.shoulders(0x4c5262, stone);
    for (const auto& [x, top] : {Spot{-44, -62}, {43, -68}, {-23, -82}, {23, -76}, {0, -90}}) {
        s.solid(sharp({{x - 12, top + 5}, {x, top}, {x + 12, top + 4}, {x + 12, -20}, {x - 12, -20}}), 0x666e82,
                {.depth = 9});
    }
    s.solid(sharp_twin({{0, -52}, {44, -50}, {56, -16}, {58, 36}, {36, 64}, {0, 68}}), 0x767e92, stone);
    s.mark(soft({{-62, -56}, {-8, -58}, {-14, -42}, {-34, -36}, {-60, -14}}), 0x6f9a4a, 0.9F, 3);
    s.flat(pair(oval({24, -8}, 17, 9)), soot, 0.9F, 3);
    s.lamp(pair(oval({24, -7}, 9, 3.4F)), 0xffa23c);
    s.solid(s.brows({5, -19}, 42, 2, 8), 0x858da0, pebble);
    s.solid(sharp_twin({{0, -14}, {7, -14}, {14, 18}, {0, 22}}), 0x858da0, pebble);
    s.mouth(38, 30, -3, soot);
    s.lamp(stroke({{44, 4}, {38, 14}, {46, 22}, {42, 32}}, 0.9F, 0.3F), 0xff7a2c, 5);
}

void garnet(Sitter& s) {
    s.shoulders(0x6a4a44, stone);
    s.solid(pair(sharp({{56, 78}, {62, 40}, {76, 26}, {82, 46}, {76, 84}})), 0xd02858, crystal);
    s.solid(pair(sharp({{26, -34}, {46, -68}, {70, -76}, {66, -52}, {42, -20}})), 0xa81848, crystal);
    s.solid(pair(sharp({{8, -44}, {18, -82}, {36, -94}, {40, -70}, {28, -36}})), 0xd02858, crystal);
    s.solid(sharp_twin({{0, -99}, {13, -80}, {10, -40}}), 0xff4a78, crystal);
    s.solid(sharp_twin({{0, -56}, {32, -48}, {50, -16}, {52, 20}, {28, 56}, {0, 62}}), 0xa67c68, stone);
    s.flat(pair(oval({22, -12}, 14, 12)), soot, 0.9F, 3);
    s.lamp(pair(sharp({{13, -11}, {22, -19}, {31, -12}, {22, -4}})), 0xff5c8a);
    s.solid(s.brows({7, -29}, 32, -1, 5), 0xb88e78, pebble);
    s.solid(sharp_twin({{0, -8}, {9, 12}, {0, 15}}), 0xb88e78, pebble);
    s.grin(28, 31, 0, 0x2a0a12);
    for (const float x : {-18.0F, -6.0F, 6.0F, 18.0F}) {
        const float y = 29 - x * x / 110 - s.cheer;
        s.solid(sharp({{x - 5.5F, y}, {x + 5.5F, y}, {x, y + 10}}), x == 6 ? gold : 0xf0dcd0,
                {.depth = 2, .gloss = 0.5F, .shadow = 0});
    }
}

void tor(Sitter& s) {
    s.solid(sharp_twin({{0, 10}, {60, 22}, {104, 50}, {110, 130}, {0, 130}}), 0x8a6a44, stone);
    s.solid(sharp_twin({{0, -60}, {36, -54}, {46, 10}, {0, 30}}), 0xc09a62, stone);
    s.flat(pair(oval({19, -20}, 15, 9)), soot, 0.95F, 3);
    s.lamp(pair(disc({18, -18}, 4.4F)), 0x7ad8ff);
    s.solid(sharp_twin({{0, -84},
                        {62, -84},
                        {80, -74},
                        {46, -56},
                        {46, -30 + 2 * s.cheer},
                        {8, -25 - 2 * s.cheer},
                        {7, -2},
                        {0, 2}}),
            0x59606e, {.depth = 8, .gloss = 0.5F, .shadow = 0.7F});
    s.mark(sharp_twin({{0, -52}, {50, -52}, {50, -44}, {0, -44}}), 0xb07838);
    for (const float x : {14.0F, 36.0F}) s.solid(pair(disc({x, -48}, 3)), gold, trim);
    s.flat(oval({0, 13}, 42, 8), soot, 1, 2);
    s.lamp(stroke({{-22, 13}, {22, 13}}, 1.4F, 1.4F), 0xff8a30, 7);
    s.solid(pair(sharp({{25, 22}, {37, -8}, {43, 22}})), bone, plume);
    s.solid(sharp_twin({{0, 17}, {40, 16}, {56, 2}, {64, 40}, {42, 72}, {0, 76}}), 0xc8a26a, stone);
    s.mark(stroke({{-4, 40}, {3, 52}, {-2, 62}, {2, 76}}, 0.5F, 1.6F), 0x3a2a18);
}

}  // namespace

const Family lithovores{{
    {"basalt", basalt, 0x9a5424, 0xffa050},
    {"garnet", garnet, 0x7a4a28, 0xff8098},
    {"tor", tor, 0x8a4020, 0xffb060},
}};

}  // namespace brawl::client::portrait
