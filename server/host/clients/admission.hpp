#pragma once

#include "server/host/context.hpp"

namespace brawl::host {

/// Handles a connection's first message: welcomes the client, or hangs up and says why.
void admit(Context& context, Request& request, const v1::ClientMessage& first);
Verdict set_name(Context& context, Client& client, const v1::SetName& message);

/// Tells the client whether the server can save.
void send_storage_status(Client& client, const std::string& trouble);

}  // namespace brawl::host
