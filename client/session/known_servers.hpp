#pragma once

#include <filesystem>
#include <vector>

#include "shared/wire/invite.hpp"

namespace brawl::client {

/// The invites of the servers that a player has joined, the latest first, kept in a file of one invite a line.
class KnownServers {
public:
    explicit KnownServers(std::filesystem::path file);

    const std::vector<wire::Invite>& invites() const { return invites_; }
    /// Replaces any older invite to the same server.
    Result<> remember(const wire::Invite& invite);
    Result<> forget(const std::string& fingerprint);

private:
    Result<> save() const;

    std::filesystem::path file_;
    std::vector<wire::Invite> invites_;
};

}  // namespace brawl::client
