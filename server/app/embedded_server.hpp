#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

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
    /// The name or address that friends use; empty for this machine's LAN address.
    std::string public_host;
};

/// The same server as `brawl-server`, on threads inside another program.
class EmbeddedServer {
public:
    /// Returns once it listens, which takes milliseconds.
    static Result<std::unique_ptr<EmbeddedServer>> start(const EmbeddedOptions& options);
    /// Saves what is pending and stops.
    ~EmbeddedServer();

    /// The invite to hand to friends, as it was at the start. `Manage.replace_invite` answers with a new one.
    wire::Invite invite() const;
    /// The same with a loopback address, for this program's own connection.
    wire::Invite local_invite() const;
    /// For `ConnectionOptions::manager_key`: it allows the `Manage` messages.
    std::string manager_key() const;
    /// What friends outside this network need, as a sentence; empty if there is nothing to say.
    std::string advice() const;

private:
    struct Parts;
    explicit EmbeddedServer(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

}  // namespace brawl::app
