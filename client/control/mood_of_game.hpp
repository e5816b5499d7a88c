#pragma once

#include "client/audio/mood.hpp"
#include "shared/game/view.hpp"

namespace brawl::client {

/// Follows a game for the music, by nothing that the player cannot see. It is war for a few turns after a battle with a
/// rival, and tension while a fleet is on its way to one. Neutral stars disturb no one's peace.
class MoodOfGame {
public:
    Mood follow(const View& view);

private:
    Turn turn_ = 0;
    std::optional<Turn> last_battle_;
    Mood mood_ = Mood::peace;
};

}  // namespace brawl::client
