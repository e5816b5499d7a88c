#pragma once

#include <string>
#include <string_view>

namespace brawl::store {

/// Compressed, with a checksum, so that damage on disk shows instead of changing a game.
std::string pack(std::string_view bytes);
/// Throws `Damaged`.
std::string unpack(std::string_view packed);

}  // namespace brawl::store
