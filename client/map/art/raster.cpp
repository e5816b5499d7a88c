#include "client/map/art/raster.hpp"

#include <array>
#include <thread>

namespace brawl::client {
namespace {

/// Each pixel is the mean of this many samples each way.
constexpr int samples_a_side = 4;

/// Its light is already multiplied by its cover.
struct RasterSample {
    Light light;
    float cover = 0;
};

void lay_triangle(std::vector<RasterSample>& samples, int side, const std::array<ImDrawVert, 3>& corners) {
    const auto twice_area = [](Vec a, Vec b, Vec c) { return dot(sideways(b - a), c - a); };
    const Vec a = corners[0].pos, b = corners[1].pos, c = corners[2].pos;
    const float whole = twice_area(a, b, c);
    if (std::abs(whole) < 1e-6F) return;
    const Rect box{spanning(spanning(a, b).min, c).min, spanning(spanning(a, b).max, c).max};
    for (int y = std::max(0.0F, box.min.y); y < std::min<float>(side, box.max.y); ++y) {
        for (int x = std::max(0.0F, box.min.x); x < std::min<float>(side, box.max.x); ++x) {
            // Off the middle, so that no sample lies on the edge that two triangles share.
            const Vec place(x + 0.513F, y + 0.471F);
            const std::array weights{twice_area(place, b, c) / whole, twice_area(a, place, c) / whole,
                                     twice_area(a, b, place) / whole};
            if (weights[0] < 0 || weights[1] < 0 || weights[2] < 0) continue;
            RasterSample over;
            for (const int corner : {0, 1, 2}) {
                over.light = over.light + Light::of(corners[corner].col) * weights[corner];
                over.cover += opacity_of(corners[corner].col) * weights[corner];
            }
            RasterSample& under = samples[y * side + x];
            under = {under.light.toward(over.light, over.cover), under.cover + (1 - under.cover) * over.cover};
        }
    }
}

}  // namespace

std::vector<Ink> painted(int width, int height, const std::function<Ink(Vec)>& ink_at) {
    constexpr int pixels_worth_a_thread = 4096;
    const int cores = static_cast<int>(std::thread::hardware_concurrency());
    const int painters = std::max(1, std::min(cores, width * height / pixels_worth_a_thread));
    std::vector<Ink> pixels(static_cast<std::size_t>(width) * height);
    const auto paint_rows = [&](int first) {
        for (int y = first; y < height; y += painters) {
            for (int x = 0; x < width; ++x) pixels[y * width + x] = ink_at({(x + 0.5F) / width, (y + 0.5F) / height});
        }
    };
    std::vector<std::jthread> others;
    for (int first = 1; first < painters; ++first) others.emplace_back(paint_rows, first);
    paint_rows(0);
    others.clear();
    return pixels;
}

std::vector<Ink> rasterise(int side, float pixels_a_point, const std::function<void(ui::Canvas&)>& shapes) {
    ui::Canvas scratch(ImGui::GetDrawListSharedData());
    scratch._ResetForNewFrame();
    scratch.Flags = ImDrawListFlags_None;
    scratch.PushClipRectFullScreen();
    shapes(scratch);

    const int fine = side * samples_a_side;
    for (ImDrawVert& vertex : scratch.VtxBuffer) {
        vertex.pos = vertex.pos * (pixels_a_point * samples_a_side) + Vec(fine, fine) * 0.5F;
    }
    std::vector<RasterSample> samples(static_cast<std::size_t>(fine) * fine);
    for (int first = 0; first < scratch.IdxBuffer.Size; first += 3) {
        const auto corner = [&](int number) { return scratch.VtxBuffer[scratch.IdxBuffer[first + number]]; };
        lay_triangle(samples, fine, {corner(0), corner(1), corner(2)});
    }
    return painted(side, side, [&](Vec share) {
        const int first = (static_cast<int>(share.y * side) * fine + static_cast<int>(share.x * side)) * samples_a_side;
        RasterSample sum;
        for (int each = 0; each < samples_a_side * samples_a_side; ++each) {
            const RasterSample& sample = samples[first + each / samples_a_side * fine + each % samples_a_side];
            sum = {sum.light + sample.light, sum.cover + sample.cover};
        }
        return (sum.light * (1 / std::max(sum.cover, 1e-4F))).ink(sum.cover / (samples_a_side * samples_a_side));
    });
}

}  // namespace brawl::client
