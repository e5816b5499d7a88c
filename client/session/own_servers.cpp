#include "client/session/own_servers.hpp"

namespace brawl::client {

bool OwnServer::poll(const std::string& public_host, const lan::Listing& listing) {
    const lan::HostingWishes wanted{.open_port = on_internet, .public_host = public_host, .listing = listing};
    if (std::exchange(wishes, wanted) != wanted) controls->wish(wanted);
    const lan::HostingStatus before = std::exchange(status, controls->status());
    local_invite.secret = status.invite.secret;
    return status != before;
}

bool OwnServers::was_ever_used(Home home) const {
    std::error_code error;
    return std::filesystem::exists(folder_of(home), error);
}

OwnServer* OwnServers::hosting() {
    std::optional<OwnServer>& server = servers_[index(Home::hosted)];
    return server && server->open_to_friends ? &*server : nullptr;
}

Result<OwnServer*> OwnServers::run(Home home, bool open_to_friends) {
    std::optional<OwnServer>& server = servers_[index(home)];
    if (server && (server->open_to_friends || !open_to_friends)) return &*server;
    server.reset();
    auto started = start_(folder_of(home), open_to_friends      ? ServerUse::hosting
                                           : home == Home::solo ? ServerUse::alone
                                                                : ServerUse::listing);
    if (!started) return std::unexpected{started.error()};
    return &server.emplace(std::move(*started));
}

}  // namespace brawl::client
