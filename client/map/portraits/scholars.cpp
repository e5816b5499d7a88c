#include "client/map/portraits/sitter.hpp"

// The scholars are birds.
namespace brawl::client::portrait {
namespace {

void beak(Sitter& s, float top, float tip, float width, Hue hue) {
    s.solid(soft_twin({{0, top}, {width, top + 6}, {0.7F * width, (top + tip) / 2 + 4}, {0.1F, tip}, {0.1F, tip}}), hue,
            {.depth = width, .gloss = 0.5F});
}

void oriel(Sitter& s) {
    s.shoulders(0x24407c);
    s.solid(pair(oval({70, 70}, 24, 9, 0.4F)), gold, {.depth = 7, .gloss = 0.6F});
    s.solid(soft_twin({{0, 30}, {30, 40}, {22, 80}, {0, 104}}), bone, cloth);
    s.solid(pair(sharp({{4, 98}, {30, 44}, {50, 32}, {46, 66}})), 0x30529c, plume);
    s.mark(pair(stroke({{4, 98}, {30, 44}, {30, 44}, {50, 32}}, 2.5F, 2.5F)), gold);
    s.solid(soft_twin({{0, -78}, {52, -70}, {64, -10}, {46, 40}, {0, 58}}), 0xc8924c, flesh);
    for (const Spot spot : {Spot{8, -66}, {24, -63}, {39, -55}, {0, -57}})
        s.mark(pair(oval(spot, 1.6F, 2.6F)), bone, 0.8F);
    s.solid(soft_twin({{0, -30}, {16, -58}, {52, -48}, {56, 2}, {28, 40}, {0, 54}}), 0x7a4c24, plume);
    s.solid(soft_twin({{0, -24}, {17, -53}, {48, -44}, {51, 1}, {26, 36}, {0, 49}}), 0xf8f0e0,
            {.depth = 16, .gloss = 0});
    s.mark(pair(oval({20, -6}, 15, 14)), 0xb08858, 0.75F, 9);
    s.round_eyes({23, -10}, 9.5F, 0x4a2c18, 0.7F);
    s.flat(s.brows({11, -25}, 25, 0, 1.6F), 0x9a7040);
    beak(s, -2, 28, 8, 0xe8b890);
}

void quill(Sitter& s) {
    s.shoulders(0x3a4a3c);
    s.solid(soft({{34, -20}, {50, -70}, {88, -96}, {88, -96}, {76, -52}}), bone, plume);
    s.mark(stroke({{36, -24}, {62, -62}, {86, -94}}, 1.2F, 0.4F), 0x8a8070);
    s.neck(0x9aa8bc, 14);
    for (const float x : {38.0F, 24.0F, 8.0F}) s.solid(pair(oval({x, 66 - x * x / 130}, 10, 13, -x / 60)), bone, plume);
    for (const float y : {-14.0F, 0.0F})
        s.solid(pair(stroke({{30, y}, {48, y + 4}, {62, y + 16}}, 9, 1)), 0xdce4ec, plume);
    s.solid(soft_twin({{0, -70}, {38, -62}, {46, -12}, {26, 26}, {0, 36}}), 0xa8b8cc, flesh);
    s.solid(soft_twin({{0, -82}, {34, -76}, {42, -48}, {42, -48}, {0, -56}}), 0x7a2434, cloth);
    s.round_eyes({20, -16}, 8, 0xf0d040, 0.45F);
    s.flat(pair(sharp({{9, -28}, {31, -28}, {31, -20}, {9, -18 - 2 * s.cheer}})), 0x76869c);
    s.solid(s.brows({8, -33}, 32, 1, 3.4F), bone, trim);
    beak(s, -8, 74, 14, 0xf0a038);
    s.flat(pair(disc({19, -6}, 13)), 0xc8e8ff, 0.14F);
    s.solid(pair(hoop({19, -6}, 13, 1.5F)), gold, {.depth = 1.5F, .gloss = 0.6F});
    s.flat(stroke({{-6, -8}, {0, -13}, {6, -8}}, 1.2F, 1.2F), gold);
}

void tessera(Sitter& s) {
    s.shoulders(0x6a2030);
    s.solid(soft_twin({{0, 30}, {52, 40}, {48, 80}, {0, 108}}), 0x8890a0, {.depth = 14, .gloss = 0.7F});
    for (const float x : {0.0F, 16.0F, 32.0F}) {
        const float y = 84 - x * x / 70;
        s.mark(pair(sharp({{x, y - 8}, {x + 7, y}, {x, y + 8}, {x - 7, y}})), x == 16 ? gold : 0x28a8b0);
    }
    s.solid(soft_twin({{0, -66}, {50, -60}, {66, 0}, {50, 46}, {0, 62}}), 0x7c6450, flesh);
    for (const Spot spot : {Spot{0, -54}, {14, -50}, {0, -40}, {14, 48}, {32, 42}, {48, 28}}) {
        s.mark(pair(stroke({{spot.x - 4, spot.y - 3}, {spot.x, spot.y + 5}, {spot.x + 4, spot.y - 3}}, 1, 1)),
               0xd8c4a0);
    }
    s.solid(pair(oval({27, -4}, 27, 28)), 0xc8a070, {.depth = 9, .gloss = 0, .shadow = 0.7F});
    s.round_eyes({25, -8}, 13, 0xff8c1c, 0.5F);
    s.solid(pair(stroke({{2, -8 - 3 * s.cheer}, {24, -26}, {52, -36}, {72, -78}}, 8, 1.5F)), 0x4a382c, plume);
    s.mark(pair(stroke({{2, -4}, {24, -21}, {52, -31}}, 2.4F, 1)), bone);
    s.solid(pair(stroke({{4, 14}, {14, 26}, {24, 30}}, 7, 1)), bone, plume);
    beak(s, -4, 34, 11, 0x48424c);
}

}  // namespace

const Family scholars{{
    {"oriel", oriel, 0x3454a0, 0xa0c0ff},
    {"quill", quill, 0x304c94, 0xa0c0ff},
    {"tessera", tessera, 0x3858a8, 0xa0c0ff},
}};

}  // namespace brawl::client::portrait
