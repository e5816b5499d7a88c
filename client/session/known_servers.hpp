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
    Result<> forget(std::string_view fingerprint);

private:
    /// Before each change too, because another window may have made one.
    void load();
    Result<> save() const;

    std::filesystem::path file_;
    std::vector<wire::Invite> invites_;
};

}  // namespace brawl::client
