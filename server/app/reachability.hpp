#pragma once

#include <mutex>

#include "server/lan/announcer.hpp"
#include "server/lan/join_requests.hpp"
#include "server/router/port_mapping.hpp"

namespace brawl::app {

/// How friends reach a server: its invite, the router's port, and its listing on the local network.
/// Only the calls of `lan::Hosting` may come from another thread than the loop's.
class Reachability final : public lan::Hosting {
public:
    struct Setup {
        /// The listener's address, the secret and the fingerprint.
        wire::Invite bound;
        lan::HostingWishes wishes;
        /// Called with the status before and after each change, but not for the first status.
        std::function<void(const lan::HostingStatus& before, const lan::HostingStatus& now)> changed;
    };

    Reachability(wire::Loop& loop, Setup setup);

    /// From now on Join lists this server, and people on this network can ask to be let in.
    void announce(std::string_view certificate);
    void replace_secret(const std::string& secret);
    /// Gives the router's port back.
    void stop();

    void wish(const lan::HostingWishes& wishes) override;
    lan::HostingStatus status() const override;
    void answer(std::uint64_t asker, bool admit) override;

private:
    void follow_wishes();
    void update();
    lan::HostingStatus work_out_status() const;
    std::string advice_for(const wire::Address& inside, const std::optional<wire::Address>& named) const;

    wire::Loop& loop_;
    Setup setup_;
    bool stopped_ = false;
    /// Whether the host is at a window, and not at a command line.
    bool announcing_ = false;
    /// Why Join cannot list this server.
    std::string lan_trouble_;
    /// Empty until the router has answered, or has been given up on.
    std::optional<router::PortStatus> port_;
    std::vector<lan::Asker> askers_;

    mutable std::mutex mutex_;
    lan::HostingStatus status_;

    std::optional<router::PortMapping> mapping_;
    std::optional<lan::JoinRequests> requests_;
    std::unique_ptr<lan::Announcer> announcer_;
};

}  // namespace brawl::app
