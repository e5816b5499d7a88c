#pragma once

#include <span>

#include "server/store/batch.hpp"

// Many turns in few bytes, as `wire::ColumnWriter` packs them.
namespace brawl::store {

/// Throws `Damaged` if a row is not protobuf that would come back as it is.
std::string pack_turns(std::span<const TurnRow> turns);
/// Throws `Damaged`.
std::vector<TurnRow> unpack_turns(std::string_view packed);

}  // namespace brawl::store
