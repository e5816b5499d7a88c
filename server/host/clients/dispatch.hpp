#pragma once

#include "server/host/context.hpp"

namespace brawl::host {

/// Handles one frame from a client, who may be gone afterwards.
void handle_frame(Context& context, Client& client, std::string_view body);

}  // namespace brawl::host
