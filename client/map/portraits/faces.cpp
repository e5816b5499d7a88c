#include "client/map/portraits/faces.hpp"

#include "client/map/portraits/sitter.hpp"

namespace brawl::client::portrait {
namespace {

void pilot(Sitter& s, Hue livery) {
    s.shoulders(0xc4ccdc);
    s.mark(pair(stroke({{56, 54}, {64, 110}}, 9, 9)), livery);
    s.solid(stroke({{-34, 50}, {0, 70}, {34, 50}}, 9, 9), 0x485068, {.depth = 9, .gloss = 0.4F});
    s.solid(pair(oval({54, -2}, 12, 22)), livery, {.depth = 10, .gloss = 0.5F});
    s.solid(soft_twin({{0, -78}, {50, -70}, {60, -4}, {40, 48}, {0, 60}}), 0xe4eaf4, {.depth = 36, .gloss = 0.5F});
    s.mark(stroke({{0, -84}, {0, -40}}, 10, 8), livery);
    s.solid(soft_twin({{0, -40}, {50, -42}, {50, 12}, {20, 30}, {0, 26}}), 0x141c30, {.depth = 24, .gloss = 0.9F});
    s.mark(stroke({{-40, 6}, {0, 22}, {40, 6}}, 4, 4), livery, 0.8F, 9);
    for (const float x : {0.0F, 10.0F}) s.flat(pair(stroke({{x, 38}, {x, 47}}, 1.6F, 1.6F)), 0x485068);
}

/// It hangs from this end of the beam.
void hang_pan(Easel& easel, Spot hook, bool ore) {
    const auto [x, y] = Spot{hook.x, hook.y + 70};
    easel.flat(stroke({{x - 28, y}, hook, hook, {x + 28, y}}, 0.8F, 0.8F), 0xb8a070);
    if (ore) {
        easel.lamp(disc({x, y - 8}, 5), 0x60f0f0, 34);
        for (const float lean : {-17.0F, 18.0F, 0.0F}) {
            const float top = y - (lean == 0 ? 44 : 28);
            easel.solid(sharp({{x + lean / 2 - 8, y + 2},
                               {x + lean - 8, top + 10},
                               {x + 1.2F * lean, top},
                               {x + lean + 8, top + 10},
                               {x + lean / 2 + 8, y + 2}}),
                        0x70e8f0, crystal);
        }
    } else {
        for (const Spot coin : {Spot{-12, -3}, {12, -3}, {-10, -10}, {13, -10}, {0, -17}, {2, -24}}) {
            easel.solid(oval({x + coin.x, y + coin.y}, 13, 5), 0xffd050, trim);
        }
    }
    easel.solid(soft({{x - 33, y}, {x - 33, y}, {x + 33, y}, {x + 33, y}, {x + 20, y + 16}, {x - 20, y + 16}}),
                0xc89848, {.depth = 8, .gloss = 0.6F});
}

}  // namespace

std::vector<std::uint32_t> paint_face(std::string_view character, Frame frame, float cheer, Hue livery) {
    for (const Family* family : {&lithovores, &drifters, &hive, &seers, &scholars, &corsairs}) {
        for (const Likeness& likeness : *family) {
            if (likeness.character != character) continue;
            Sitter sitter(frame, likeness.backdrop, likeness.edge_light, cheer);
            likeness.paint(sitter);
            return sitter.pixels();
        }
    }
    Sitter sitter(frame, livery >> 1 & 0x7f7f7fU, livery, cheer);
    pilot(sitter, livery);
    return sitter.pixels();
}

std::vector<std::uint32_t> paint_balance(Frame frame, float tilt) {
    Easel easel(frame, 0x284878, 0x90e0ff);
    const Spot left{-60, -50 + 18 * tilt};
    const Spot right{60, -50 - 18 * tilt};
    easel.solid(stroke({{0, -62}, {0, 78}}, 4, 7), 0xc89848, {.depth = 7, .gloss = 0.6F});
    easel.solid(soft_twin({{0, 66}, {14, 70}, {20, 80}, {46, 84}, {46, 94}, {46, 94}, {0, 94}}), 0xc89848,
                {.depth = 9, .gloss = 0.6F});
    hang_pan(easel, left, true);
    hang_pan(easel, right, false);
    easel.solid(stroke({left, {0, -62}, right}, 3.5F, 3.5F), gold, trim);
    easel.solid(disc({0, -57}, 9), gold, bead);
    easel.lamp(sharp_twin({{0, -90}, {6, -78}, {0, -66}}), 0xffe8a0);
    return easel.pixels();
}

}  // namespace brawl::client::portrait
