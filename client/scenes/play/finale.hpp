#pragma once

#include "client/map/art/scenery.hpp"
#include "client/session/words/wording.hpp"
#include "client/stage/context.hpp"
#include "shared/challenge/challenge.hpp"

namespace brawl::client {

/// How the end of a game is dressed.
class Finale {
public:
    bool is_due(const View& view, std::optional<SeatId> you) const;
    /// Fills the screen with a winner's parade or a loser's wrecks, once, for a few seconds or until a key or a click.
    void play(const Context& context, const View& view, const SeatNames& names, SeatId you);

private:
    struct Scenery {
        explicit Scenery(const SkyLook& sky) : vista{sky}, world{sky.seed, 512} {}

        Vista vista;
        Planet world;
        Lights lights;
    };
    void draw_parade(SeatId seat, float time) const;
    void draw_wrecks(SeatId loser, SeatId victor, std::string_view face, float time) const;

    std::optional<Scenery> scenery_;
    double began_ = 0;
    bool over_ = false;
};

/// The verdict at the head of the open dialog, with the winners' fleet, and their laurel, the `medal` that a challenge
/// earned, or in a defeat the victor's face. It takes its room.
void draw_verdict(const View& view, const SeatNames& names, std::optional<SeatId> you,
                  std::optional<challenge::Medal> medal);

}  // namespace brawl::client
