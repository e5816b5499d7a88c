#include "client/ui/picture_cache.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "client/ui/frame.hpp"
#include "client/ui/picture.hpp"

namespace brawl::client::ui {
namespace {

/// More than any screen shows.
constexpr std::size_t most_cached_pictures = 96;
/// Anything larger is stretched.
constexpr int largest_cached_side = 400;

std::map<std::pair<std::string, int>, Picture>& cached_pictures() {
    static std::map<std::pair<std::string, int>, Picture> pictures;
    return pictures;
}

}  // namespace

void draw_cached_picture(Canvas& on, Rect box, const std::string& name,
                         const std::function<std::vector<Ink>(int)>& paint, Ink tint) {
    const float pixels = std::round(box.size().x * scale());
    const int side = std::clamp(static_cast<int>(pixels), 1, largest_cached_side);
    auto& pictures = cached_pictures();
    if (pictures.size() > most_cached_pictures) pictures.clear();
    const auto [entry, fresh] = pictures.try_emplace({name, side}, side, side, Picture::Kind::smooth);
    if (fresh) entry->second.paint(paint(side), side);
    const Vec corner = Vec{std::round(box.min.x * scale()), std::round(box.min.y * scale())} * (1 / scale());
    entry->second.draw(on, {corner, corner + Vec{pixels, pixels} * (1 / scale())}, {{0, 0}, {1, 1}}, tint);
}

void clear_picture_cache() {
    cached_pictures().clear();
}

}  // namespace brawl::client::ui
