#pragma once

#include "server/host/house.hpp"

namespace brawl::host {

/// The commands of someone who can read the server's data folder.
Verdict manage(House& house, Client& client, const v1::Manage& request);

}  // namespace brawl::host
