#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "client/ui/draw.hpp"

namespace brawl::client::ui {

/// For a table of figures: where each column ends, measured from the right edge, and last where the first begins. Each
/// is as wide as its widest cell, so that no figure can run into the next.
template <std::size_t count>
std::array<float, count + 1> column_ends(const std::array<std::string, count>& headings,
                                         const std::vector<std::array<std::string, count>>& rows) {
    std::array<float, count + 1> ends{};
    float end = 10;
    for (std::size_t column = count; column-- > 0;) {
        float width = text_size(headings[column], Font::caption).x;
        for (const auto& row : rows) width = std::max(width, text_size(row[column]).x);
        ends[column] = std::exchange(end, end + width + 14);
    }
    ends.back() = end;
    return ends;
}

}  // namespace brawl::client::ui
