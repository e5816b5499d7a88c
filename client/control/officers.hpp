#pragma once

#include <bitset>
#include <map>
#include <string>
#include <tuple>

#include "shared/ai/officers/officers.hpp"

namespace brawl::client {

/// By the number of an `ai::Duty`.
using Duties = std::bitset<ai::all_duties.size()>;

/// What the controller remembers of its officers.
struct Officers {
    struct Note {
        Ships ships;
        std::string reason;
    };

    Duties left_on;
    /// They wait for the player's own sends, whose ships are not known until "enough" is worked out.
    Duties asked;
    /// The last turn for which the duties left on have had their say.
    Turn served = 0;
    /// A turn began while the player was dragging ships, which are theirs to send first.
    bool gave_way = false;
    /// Whether the player has sent orders since then.
    bool attended = true;
    /// By the turn of launch, the star and the target. A launch that the player has changed matches none.
    std::multimap<std::tuple<Turn, StarId, StarId>, Note> notes;
    /// The routes along which reserves have been sent, each with the last turn in which none may be sent back.
    std::map<ai::March, Turn> marches;
};

}  // namespace brawl::client
