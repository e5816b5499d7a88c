#pragma once

#include "shared/game/units.hpp"
#include "shared/lan/game_finder.hpp"
#include "shared/wire/invite.hpp"

namespace brawl::lan {

/// Asks a host on this network for their invite, on a thread of its own. Destroying it withdraws the request.
class JoinRequest {
public:
    struct Progress {
        /// What the host's screen must show too. Empty until the host has been reached.
        std::string code;
        /// The invite, or why there is none. Empty while the request is open.
        std::optional<Result<wire::Invite>> outcome;
    };

    JoinRequest(FoundGame game, std::string player_name);
    ~JoinRequest();

    Progress progress() const;
    /// The player has seen the same code on the host's screen. No invite is taken without that.
    void confirm();

private:
    class Talk;
    std::unique_ptr<Talk> talk_;
};

}  // namespace brawl::lan
