#pragma once

#include "client/map/map_viewer.hpp"
#include "client/session/session.hpp"
#include "client/session/words/digest.hpp"

namespace brawl::client {

/// "Since you were here", over the game, and the battles that it leads to.
class DigestScreen {
public:
    /// One that opens unasked waits for the turns to come, and after quiet ones is only a notice.
    enum class Opening : bool { asked_for, unasked };
    /// The session's game has an absence.
    DigestScreen(Context& context, Session& session, Opening opening);

    /// While this is true it fills the window, in place of the game.
    bool shows_battle() const { return battle_.has_value(); }
    void frame();

    bool closed = false;

private:
    void draw_digest(const Digest& digest);
    void draw_line(const DigestLine& line);

    Context& context_;
    Session& session_;
    Opening opening_;
    /// Shared with the server's answer, which may come after this has gone.
    std::shared_ptr<std::optional<Result<Digest>>> digest_ = std::make_shared<std::optional<Result<Digest>>>();
    std::optional<MapViewer> battle_;
};

}  // namespace brawl::client
