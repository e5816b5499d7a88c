#include "client/ui/text/glyph_sheets.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace brawl::client::ui {

GlyphSheets::GlyphSheets(int side) : side_{side} {
    add({.width = 2, .pixels = std::vector<Ink>(4, ink::white)});
}

const GlyphSheets::Cutting& GlyphSheets::find(Glyph glyph) {
    const auto [entry, fresh] = cuttings_.try_emplace(std::bit_cast<std::uint64_t>(glyph));
    if (fresh) entry->second = add(glyph.image());
    return entry->second;
}

GlyphSheets::Cutting GlyphSheets::add(GlyphImage image) {
    if (image.pixels.empty()) return {};
    const int height = static_cast<int>(image.pixels.size()) / image.width;
    if (std::max(image.width, height) > side_) return {};
    // Glyphs of nearly one height share a row.
    const int row_height = (height + 3) / 4 * 4;
    auto row = std::ranges::find_if(
        rows_, [&](Row one) { return one.height == row_height && one.used + image.width <= side_; });
    if (row == rows_.end()) {
        int y = rows_.empty() ? 0 : rows_.back().y + rows_.back().height;
        if (y + row_height > side_) {
            sheets_.emplace_back();
            rows_.clear();
            y = 0;
        }
        row = rows_.insert(rows_.end(), {row_height, y, 0});
    }
    const int x = std::exchange(row->used, row->used + image.width);
    const Vec size(image.width, height);
    const float share = 1.0F / static_cast<float>(side_);
    const Cutting cutting{{Vec(image.left, image.top), Vec(image.left, image.top) + size},
                          {Vec(x, row->y) * share, (Vec(x, row->y) + size) * share},
                          count() - 1,
                          image.coloured};
    unpainted_.push_back({std::move(image), cutting.sheet, x, row->y});
    return cutting;
}

Picture& GlyphSheets::picture(std::size_t sheet) {
    if (!sheets_[sheet]) sheets_[sheet].emplace(side_, side_, Picture::Kind::crisp);
    return *sheets_[sheet];
}

void GlyphSheets::paint_new_glyphs() {
    for (const auto& [image, sheet, x, y] : unpainted_) picture(sheet).paint(image.pixels, image.width, x, y);
    unpainted_.clear();
}

}  // namespace brawl::client::ui
