#pragma once

#include <span>

#include "server/store/batch.hpp"

// Many turns in few bytes. A turn is much like the one before, but its numbers of every kind lie mixed, which hides
// that from a compressor. So each field's values are gathered from all the turns into a column, and the columns are
// packed. This works on protobuf's wire format, gives back the very bytes, and needs no change when a message gains a
// field.
namespace brawl::store {

/// Throws `Damaged` if a row is not protobuf that would come back as it is.
std::string pack_turns(std::span<const TurnRow> turns);
/// Throws `Damaged`.
std::vector<TurnRow> unpack_turns(std::string_view packed);

}  // namespace brawl::store
