#pragma once

#include <span>
#include <string>
#include <string_view>

namespace brawl::store {

/// Compressed, with a checksum, so that damage on disk shows instead of changing a game.
std::string pack(std::string_view bytes);
/// The same for the pieces in a row, slower and smaller. It suits pieces that are unlike one another.
std::string pack_tightly(std::span<const std::string> pieces);
/// Throws `Damaged`.
std::string unpack(std::string_view packed);

}  // namespace brawl::store
