#pragma once

#include "client/scenes/lobby/server_context.hpp"
#include "client/scenes/play/finale.hpp"
#include "client/scenes/review/viewer.hpp"
#include "client/session/game_history.hpp"

namespace brawl::client {

/// What opens over a game to look back on it: graphs, past turns, the end screen and the replay.
class ReviewOverlays {
public:
    explicit ReviewOverlays(ServerContext& server)
        : server_{server}, context_{server.shell.context}, session_{server.session}, history_{session_} {}

    /// Any overlay that is not one of these closes them.
    void open(Overlay overlay);
    bool is_open() const { return open_ == Overlay::graphs || open_ == Overlay::results; }
    bool fills_screen() const {
        return open_ == Overlay::results && finale_.is_due(*session_.state().view, session_.seat());
    }
    /// Over the game.
    void draw();

    /// Set while past turns or the replay fill the window, in place of the game.
    const Viewer* viewer() const { return viewer_.get(); }
    void draw_viewer();

    /// "Victory", "Vega wins". The game is over.
    std::string verdict() const;

private:
    /// What the player has asked for that must wait for the replay.
    enum class ReplayUse : std::uint8_t { none, watch, save };

    SeatNames names() const { return session_.state().names(); }
    Review* review();
    std::string waiting_text() const;
    void draw_graphs();
    void open_history();
    void offer_retry();
    void add_debrief(GameResults& results);
    void draw_end_screen();
    void draw_end_buttons();
    void want_replay(ReplayUse use, std::optional<Highlight> highlight = {});
    void use_replay();
    void save_replay();

    ServerContext& server_;
    Context& context_;
    Session& session_;
    GameHistory history_;
    Overlay open_ = Overlay::none;
    Finale finale_;
    Graph graph_;
    Results results_;
    ReplayUse replay_use_ = ReplayUse::none;
    std::optional<Highlight> wanted_highlight_;
    std::optional<Review> review_;
    std::string replay_fault_;
    std::unique_ptr<Viewer> viewer_;
    std::unique_ptr<Dialog> retry_question_;
    Turn viewer_turn_ = 0;
};

}  // namespace brawl::client
