#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>

#include "shared/lan/hosting.hpp"

namespace brawl::client {

/// As the host has typed it. No address means no turn alerts.
struct WebhookChoice {
    std::string address;
    std::string format;
};

/// A server that runs inside this program for as long as `controls` is held.
struct OwnServer {
    std::shared_ptr<lan::Hosting> controls;
    bool open_to_friends = false;
    wire::Invite local_invite;
    std::string manager_key;
    /// From now on. A choice that is refused changes nothing.
    std::function<Result<>(const WebhookChoice&)> set_webhook;
    /// Waits for the service's answer. Any thread may call it.
    std::function<Result<>(const WebhookChoice&, const std::stop_token&)> send_test_post;
    /// As of the last poll.
    lan::HostingStatus status;
    lan::HostingWishes wishes;
    /// The host's answer to where their friends are. The router is asked only while it is true.
    bool on_internet = false;

    /// Tells the server what has changed, and says whether its status has.
    bool poll(const std::string& public_host, const lan::Listing& listing);
    /// The invite is about to change.
    bool awaits_router() const { return on_internet && status.port <= lan::HostingStatus::Port::asking; }
};

/// Only `hosting` listens beyond loopback. `listing` is for hosted games that no friend can reach: their clocks stand.
enum class ServerUse : std::uint8_t { alone, listing, hosting };

using StartServer = std::function<Result<OwnServer>(const std::filesystem::path& data, ServerUse use)>;

/// Games played alone are kept apart from hosted ones, so that no guest sees them.
enum class Home : std::uint8_t { solo, hosted };

/// The program's two servers, each started when first needed.
class OwnServers {
public:
    OwnServers(std::filesystem::path data, StartServer start) : data_{std::move(data)}, start_{std::move(start)} {}

    /// For play. Only the hosted one listens beyond loopback.
    Result<OwnServer*> open(Home home) { return run(home, home == Home::hosted); }
    /// For listing its games: on loopback, unless it is open already.
    Result<OwnServer*> peek(Home home) { return run(home, false); }

    bool was_ever_used(Home home) const;
    /// The hosted server while friends can reach it.
    OwnServer* hosting();
    void stop_hosting() { servers_[index(Home::hosted)].reset(); }

private:
    Result<OwnServer*> run(Home home, bool open_to_friends);
    std::filesystem::path folder_of(Home home) const { return data_ / (home == Home::solo ? "solo" : "hosted"); }

    std::filesystem::path data_;
    StartServer start_;
    std::array<std::optional<OwnServer>, 2> servers_;
};

}  // namespace brawl::client
