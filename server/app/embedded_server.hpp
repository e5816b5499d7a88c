#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

#include "server/alerts/webhook.hpp"
#include "shared/lan/hosting.hpp"
#include "shared/wire/invite.hpp"

namespace brawl::app {

struct EmbeddedOptions {
    /// Made if missing. Games saved here resume, and only one server at a time can use it.
    std::filesystem::path data;
    /// False listens on every address, so that friends can join.
    bool loopback_only = true;
    /// 0 takes any free port.
    std::uint16_t port = 0;
    /// If `port` is busy, takes any free one instead of failing.
    bool any_port_if_busy = false;
    /// Lists it under Join on the local network.
    bool announce = false;
    /// For games whose players cannot reach this server: no clock runs and no turn resolves.
    bool lists_only = false;
};

/// The same server as `brawl-server`, on threads inside another program.
class EmbeddedServer {
public:
    /// Returns once it listens, which takes milliseconds.
    static Result<std::unique_ptr<EmbeddedServer>> start(const EmbeddedOptions& options);
    /// Saves what is pending and stops.
    ~EmbeddedServer();

    /// The invite to hand to friends.
    wire::Invite invite() const;
    /// As it was at the start, with a loopback address, for this program's own connection.
    wire::Invite local_invite() const;
    /// For `ConnectionOptions::manager_key`: it allows the `Manage` messages.
    std::string manager_key() const;
    lan::Hosting& hosting() const;
    /// Where turn alerts go from now on; nothing for nowhere.
    void set_webhook(std::optional<alerts::Webhook> webhook);

private:
    struct Parts;
    explicit EmbeddedServer(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

}  // namespace brawl::app
