#pragma once

#include <map>
#include <span>

#include "client/profile/profile.hpp"
#include "client/session/player_code.hpp"

namespace brawl::client {

/// Who the player is on each server. That is one identity everywhere, until they bring another from a second computer:
/// then the one from before stays for the servers where it has seats, so that no game is lost.
class Keyring {
public:
    static Result<Keyring> open(const Profile& profile);
    /// The first that stops `open`, if any.
    static Result<> set_damaged_file_aside(const Profile& profile);

    const wire::Identity& for_server(const std::string& fingerprint) const;
    /// For games against AI and games hosted here.
    const wire::Identity& for_own_servers() const;

    /// With no name. `hosted` is the invite of the server that this window hosts, if any.
    PlayerCode code(std::span<const wire::Invite> joined, const std::optional<wire::Invite>& hosted) const;
    /// Becomes the code's player on the code's servers and on any that are joined from now on.
    Result<> adopt(const PlayerCode& code, std::span<const wire::Invite> joined);

private:
    Keyring(Profile profile, wire::Identity usual) : profile_{std::move(profile)}, usual_{std::move(usual)} {}

    Profile profile_;
    wire::Identity usual_;
    /// By a server's fingerprint.
    std::map<std::string, wire::Identity> others_;
};

}  // namespace brawl::client
