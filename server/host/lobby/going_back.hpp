#pragma once

#include "server/host/core/services.hpp"

// Trying a game again from an earlier turn. The new game shows its player what fog hid in the old one, and at its end
// the old one's dice, so it is only for a game that no one else has played in, and no one can join either afterwards.
namespace brawl::host {

Verdict go_back(const GameServices& services, Game& game, Request& request, const v1::GoBack& message);

/// Whether it has started, and one player is all that it has ever had.
bool is_played_alone(const v1::SavedGame& game);

/// The game's name without the turn that going back has added to it.
std::string name_before_going_back(const v1::SavedGame& game);

}  // namespace brawl::host
