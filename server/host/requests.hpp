#pragma once

#include "server/host/house.hpp"

namespace brawl::host {

/// Handles one frame from a client, who may be gone afterwards. A request that it leaves unanswered succeeded.
void handle_frame(House& house, Client& client, std::string_view body);

/// Answers the request being handled if it was refused.
void conclude(House& house, Client& client, const Verdict& verdict);

}  // namespace brawl::host
