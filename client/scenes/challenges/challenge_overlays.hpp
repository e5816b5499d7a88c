#pragma once

#include "client/scenes/lobby/server_context.hpp"
#include "shared/challenge/challenge.hpp"

namespace brawl::client {

/// What opens over a challenge: its story and hints, and at the end the medal. Outside one it does nothing.
class ChallengeOverlays {
public:
    explicit ChallengeOverlays(ServerContext& server);

    /// Gives what is left for others to open. The first wish for the results shows the medal.
    Overlay open(Overlay wanted);
    void draw();

private:
    const challenge::Challenge& challenge() const { return *session_.state().challenge; }
    void draw_briefing();
    void draw_hints();
    void draw_ending();
    void draw_win(Turn turns);
    void draw_loss();
    void draw_ending_buttons(bool won);

    ServerContext& server_;
    Session& session_;
    Overlay open_ = Overlay::none;
    double opened_at_ = 0;
    bool medal_shown_ = false;
    bool hint_added_ = false;
};

/// The built-in one that follows the session's, once that is won. Null after the last, and after a player's own.
challenge::ChallengePtr next_challenge(const Session& session);
/// Starts the session's challenge afresh. A try that is unfinished is deleted.
void restart_challenge(ServerContext& server);
std::unique_ptr<Dialog> start_again_dialog(Turn reached, std::function<void()> restart);

}  // namespace brawl::client
