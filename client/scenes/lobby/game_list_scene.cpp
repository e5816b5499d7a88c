#include "client/scenes/lobby/server_context.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/scenes/parts/game_rows.hpp"
#include "shared/wire/limits.hpp"

namespace brawl::client {
namespace {

class GameListScene final : public Scene {
public:
    explicit GameListScene(ServerContext& server) : server_{server} {}

    void frame() override {
        const PageFrame page = page_frame(server_.shell, "Games", "on " + wire::to_text(server_.invite.address), 860);
        if (page.back) go_to_menu(server_.shell);
        {
            const ui::Panel panel{"game list", filling(page.body)};
            draw_invite(server_);
            ui::divider();
            const ui::Unavailable unavailable{!server_.session.state().connected};
            draw_games();
            if (server_.session.games()->empty()) ui::default_focus();
            if (ui::button("New game", {.look = ui::Look::primary, .size = {0, 44}})) {
                server_.session.create_game(usual_lobby(server_.shell));
            }
        }
        draw_player_name(server_, page.body);
        if (locked_) ask_for_password();
    }

    std::string title() const override { return "Games"; }

private:
    void draw_games() {
        const ui::Region region{"games", {0, -52}};
        const auto& games = *server_.session.games();
        if (games.empty()) draw_placeholder("No games here yet. Start one, or wait: new games appear by themselves.");
        for (const GameSummary& game : games) {
            const ui::Scope scope{std::to_string(game.id)};
            const bool running = game.phase == GamePhase::playing || game.phase == GamePhase::paused;
            if (game.id == games[0].id) ui::default_focus();
            const bool may_ask = running && !game.yours && !game.asked_for_seat && !game.ai_only &&
                                 std::cmp_less(std::ssize(game.players), game.seats);
            if (game_row(game, server_.shell.player_name(), may_ask ? 236 : 88)) choose(game, false);
            if (may_ask) {
                ui::same_line();
                if (ui::button("Ask for a seat",
                               {.size = {140, game_row_height}, .tip = "The game’s host can give you an AI’s seat."})) {
                    choose(game, false);
                }
            }
            if (game.yours || !game.allow_spectators || game.phase == GamePhase::over) continue;
            ui::same_line();
            if (ui::button("Watch", {.look = ui::Look::quiet, .size = {80, game_row_height}})) choose(game, true);
        }
    }

    void choose(const GameSummary& game, bool watch) {
        const GameEntry entry{.game = game.id, .watch = watch};
        password_.clear();
        *attempt_ = {};
        if (game.has_password && !game.yours) {
            locked_ = entry;
        } else {
            server_.session.enter_game(entry);
        }
    }

    void ask_for_password() {
        const ui::Modal modal{"password", "This game has a password", {420, 0}};
        ui::default_focus();
        if (std::exchange(attempt_->refused, false)) ui::take_focus();
        const bool entered =
            ui::text_field("password", password_, {.max_characters = wire::max_password, .secret = true}).entered;
        if (!attempt_->fault.empty()) ui::paragraph(attempt_->fault, ui::Font::body, ui::ink::danger);
        if (ui::button("Enter the game", {.look = ui::Look::primary, .size = {0, 38}}) || entered) try_password();
        if (modal.dismissed()) locked_.reset();
    }

    void try_password() {
        attempt_->refused = password_.empty();
        if (password_.empty() || std::exchange(attempt_->waiting, true)) return;
        // Another Enter is meant for this dialog, and not for the lobby that takes its place.
        ui::ignore_presses_for(1);
        locked_->password = password_;
        server_.session.enter_game(*locked_, [attempt = attempt_](const Result<>& answer) {
            *attempt = {.refused = !answer, .fault = answer ? "" : answer.error()};
        });
    }

    struct Attempt {
        bool waiting = false;
        bool refused = false;
        std::string fault;
    };

    ServerContext& server_;
    std::optional<GameEntry> locked_;
    std::string password_;
    /// Shared with the server's answer, which may come after this has gone.
    std::shared_ptr<Attempt> attempt_ = std::make_shared<Attempt>();
};

}  // namespace

std::unique_ptr<Scene> game_list_scene(ServerContext& server) {
    return std::make_unique<GameListScene>(server);
}

}  // namespace brawl::client
