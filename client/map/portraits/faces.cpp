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

}  // namespace brawl::client::portrait
