#pragma once

#include <string_view>

#include "client/map/portraits/easel.hpp"

namespace brawl::client::portrait {

/// `cheer` runs from -1, a scowl, to 1. For a key that is no character's it is a pilot who wears `livery`.
std::vector<std::uint32_t> paint_face(std::string_view character, Frame frame, float cheer, Hue livery);

}  // namespace brawl::client::portrait
