#pragma once

#include <variant>

#include "client/map/galaxy_picture.hpp"
#include "client/scenes/review/graph.hpp"
#include "client/session/review/debrief.hpp"
#include "client/session/review/standings.hpp"
#include "shared/challenge/challenge.hpp"

namespace brawl::client {

/// "Victory", "Vega wins", "A draw". The view has an outcome.
std::string verdict_of(const View& view, const SeatNames& names, std::optional<SeatId> you);
/// How and when the game ended, as a sentence.
std::string ending_of(const View& view, const SeatNames& names);

/// What the results can lead to in the replay.
using Highlight = std::variant<DecisiveBattle, Moment>;

struct GameResults {
    const View& last;
    SeatNames names;
    std::optional<SeatId> you;
    std::vector<Standing> standings;
    /// Null until it has come, and `waiting` says why.
    const Chronicle* chronicle = nullptr;
    std::string waiting;
    std::string dice_key;
    std::string dice_commitment;
    /// Null until it has been worked out, and `debrief_waiting` says why. While that is empty too, a button asks for
    /// it.
    const Debrief* debrief = nullptr;
    std::string debrief_waiting;
    /// What the game means for the player's record.
    std::string note;
    /// For the score between its players. A replay has none.
    const GameInfo* info = nullptr;
    /// In a challenge: the turns that earn each medal, and the one earned.
    std::optional<challenge::Par> par;
    std::optional<challenge::Medal> medal;
};

/// A finished game in the open panel: standings with each seat's luck, the debrief, the graph and the decisive battles.
class Results {
public:
    /// Leaves `spare` points below it. Gives what the player wants to see in the replay, if anything.
    std::optional<Highlight> draw(const GameResults& game, float spare);
    bool debrief_asked_for() const { return debrief_asked_for_; }

private:
    void draw_debrief_part(const GameResults& game, std::optional<Highlight>& chosen);
    void draw_story(const GameResults& game, std::optional<Highlight>& chosen);
    void draw_last_map(const GameResults& game);
    void draw_dice_key(const GameResults& game);

    Graph graph_;
    std::optional<GalaxyPicture> last_map_;
    bool debrief_asked_for_ = false;
    bool shows_dice_key_ = false;
};

}  // namespace brawl::client
