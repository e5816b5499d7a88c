#include "client/map/portraits/sitter.hpp"

// The hive are insects.
namespace brawl::client::portrait {
namespace {

void compound_eyes(Sitter& s, Spot at, float width, float height, float turn, Hue hue) {
    s.solid(pair(oval(at, width, height + 1.5F * s.cheer, turn - 0.12F * s.cheer)), hue,
            {.depth = width, .gloss = 0.8F, .facets = 4});
    s.glints(at, 0.9F * width);
}

void myriad(Sitter& s) {
    s.solid(pair(soft({{20, 50}, {60, -10}, {116, -10}, {110, 110}, {30, 110}})), 0x6a9a58, cloth);
    s.mark(pair(disc({84, 26}, 13)), 0xf0e0a0);
    s.mark(pair(disc({84, 26}, 7)), 0x3a2a48);
    for (int barb = 0; barb < 7; ++barb) {
        const auto along = static_cast<float>(barb);
        const Spot root{20 + 6.5F * along, -58 - 7 * along + 0.35F * along * along};
        const float length = 15 - 0.22F * along * along;
        s.solid(pair(stroke(
                    {{root.x - 0.6F * length, root.y - length}, root, root, {root.x + length, root.y + 0.5F * length}},
                    2, 2)),
                0xe0b060, {.depth = 2, .shadow = 0.2F});
    }
    s.solid(pair(stroke({{10, -40}, {26, -70}, {64, -90}}, 2.4F, 1.2F)), 0x8a5a2a, trim);
    s.solid(oval({0, 84}, 62, 44), 0xd8c8a0, cloth);
    for (const Spot tip : {Spot{66, 50}, {56, 74}, {34, 90}, {10, 96}})
        s.solid(pair(stroke({{tip.x * 0.4F, 36}, {tip.x * 0.9F, tip.y - 18}, tip}, 16, 3)), 0xf4ecd0, plume);
    s.solid(soft_twin({{0, -60}, {44, -52}, {56, 0}, {30, 42}, {0, 52}}), 0xeadcb0, flesh);
    compound_eyes(s, {28, -2}, 19, 23, 0.15F, 0x2c5038);
    for (const Spot spot : {Spot{0, -40}, {12, -33}}) s.solid(pair(disc(spot, 4.4F)), 0x2c5038, bead);
    s.mouth(32, 8, 3, 0x6a4a2a);
}

void chitin(Sitter& s) {
    s.solid(pair(sharp({{56, 70}, {92, 14}, {88, 80}})), 0x2a1418, plume);
    s.shoulders(0x7a1c20, shell);
    s.solid(pair(oval({66, 84}, 34, 24, 0.5F)), 0xa82428, shell);
    s.solid(pair(stroke({{30, -36}, {66, -52}, {66, -84}, {44, -96}}, 11, 1)), 0x3a1c22, {.depth = 9, .gloss = 0.7F});
    s.solid(oval({0, 36}, 22, 22), 0x2a1014, cloth);
    s.lamp(oval({0, 40}, 5, 9), 0xb8e838);
    s.solid(soft_twin({{0, -62}, {46, -52}, {58, -8}, {38, 26}, {14, 26}, {0, 34}}), 0xc8302c, shell);
    s.flat(pair(soft({{10, 2}, {10, 2}, {48, -28}, {48, -28}, {48, 2}, {28, 8}})), soot, 1, 1);
    s.lamp(pair(soft({{16, 0}, {16, 0}, {44, -20 - 2 * s.cheer}, {44, -20}, {43, -1}, {28, 3}})), 0xd0f040, 7);
    s.solid(sharp_twin({{0, -98}, {7, -62}, {14, -30}, {0, -2}}), 0x4a2028, {.depth = 10, .gloss = 0.7F});
    s.solid(pair(sharp({{34, 38}, {16, 46}, {36, 52}})), 0xe8c898, trim);
    s.solid(pair(stroke({{36, 20}, {48, 50}, {30, 72}, {7, 76}}, 9, 1)), 0xe8c898, {.depth = 7, .gloss = 0.5F});
}

void vespa(Sitter& s) {
    s.flat(pair(oval({70, 10}, 22, 62, 0.5F)), 0xd8f0ff, 0.16F);
    s.flat(pair(stroke({{40, 62}, {66, 10}, {98, -42}}, 0.8F, 0.5F)), 0xd8f0ff, 0.4F);
    s.shoulders(0x221c24, shell);
    for (const float y : {70.0F, 92.0F}) s.mark(stroke({{-90, y - 6}, {0, y + 18}, {90, y - 6}}, 5, 5), 0xf0c020);
    s.solid(pair(sharp({{10, 70}, {44, 12}, {52, 40}, {66, 36}, {44, 70}})), 0x58205a, plume);
    s.neck(0x221c24, 9);
    s.solid(pair(stroke({{12, -40}, {34, -92}, {66, -84}, {76, -56}}, 3, 1.5F)), 0x3a3038, trim);
    s.solid(sharp_twin({{0, -92}, {8, -68}, {22, -82}, {22, -48}, {0, -44}}), gold, {.depth = 6, .gloss = 0.8F});
    s.solid(soft_twin({{0, -58}, {48, -56}, {50, -10}, {20, 34}, {6, 54}, {0, 55}}), 0xf4c428, shell);
    s.mark(sharp_twin({{0, -60}, {26, -60}, {7, -28}, {4, 2}, {0, 10}}), 0x221c24);
    s.lamp(oval({0, -44}, 3.4F, 5), 0xff3858, 6);
    s.solid(pair(soft({{10, 2 - 2 * s.cheer}, {10, 2 - 2 * s.cheer}, {32, -36}, {54, -46}, {52, -6}, {30, 12}})),
            0x381428, {.depth = 14, .gloss = 0.8F, .facets = 4});
    s.mark(pair(stroke({{20, 3}, {36, 2}, {46, -14}}, 1, 3)), 0xff3858, 0.8F, 3);
    s.solid(pair(stroke({{14, 28}, {16, 46}, {3, 58}}, 5, 1)), 0x2a2028, trim);
}

}  // namespace

const Family hive{{
    {"myriad", myriad, 0x3c5a28, 0xd8f890},
    {"chitin", chitin, 0x5a7020, 0xd0f060},
    {"vespa", vespa, 0x4a6428, 0xe8f080},
}};

}  // namespace brawl::client::portrait
