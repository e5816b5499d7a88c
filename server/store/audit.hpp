#pragma once

#include "server/store/database.hpp"

namespace brawl::store {

/// Reads every part of every game, and names each that is missing or fails its checksum.
std::vector<std::string> audit(Database& database);

}  // namespace brawl::store
