#include <fmt/format.h>

#include "client/scenes/dialogs/dialogs.hpp"
#include "client/scenes/menu/menu_page.hpp"
#include "client/scenes/menu/my_games.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/scenes/parts/game_rows.hpp"
#include "client/scenes/reach/reach.hpp"

namespace brawl::client {
namespace {

class ContinuePage final : public Page {
public:
    explicit ContinuePage(Shell& shell) : shell_{shell}, games_{shell, MyGames::Use::manage} {}

    bool poll() override { return games_.poll(); }

    void frame() override {
        const PageFrame page = page_frame(shell_, "Continue", "Every game is saved as it is played", 1000);
        if (page.back) go_back_to_menu(shell_, "Continue");
        {
            const ui::Panel panel{"continue", filling(page.body)};
            const std::vector<MyGames::Row> rows = games_.rows();
            for (const MyGames::Row& row : rows) draw_row(row, &row == rows.data());
            if (draw_silent_servers() && rows.empty()) {
                draw_placeholder("No games yet. Any game that you start or join appears here.");
            }
        }
        run_dialog(dialog_);
    }

    std::string title() const override { return games_.waiting() > 0 ? "Continue: your turn" : "Continue"; }

private:
    void draw_row(const MyGames::Row& row, bool first) {
        const GameSummary& game = *row.game;
        const ui::Scope scope{fmt::format("{} {}", row.source - games_.sources().data(), game.id)};
        if (first) ui::default_focus();
        if (game_card(game, shell_.player_name(), row.source->name, 42, skies_)) {
            go_to_server(shell_, row.source->server, {.game = game.id, .watch = !game.yours && !game.asked_for_seat});
        }
        if (!game.yours || std::ssize(game.players) > 1) return;
        ui::same_line();
        if (!ui::icon_button("delete", ui::Icon::close,
                             {.look = ui::Look::quiet, .size = {34, game_card_height}, .tip = "Delete this game"})) {
            return;
        }
        dialog_ = confirm_dialog("Delete this game?", fmt::format("“{}” will be gone for good.", game.name), "Delete",
                                 [session = row.source->session.get(), id = game.id] { session->delete_game(id); });
    }

    /// Says whether all have answered.
    bool draw_silent_servers() {
        bool all_answered = true;
        for (const MyGames::Source& source : games_.sources()) {
            if (source.list && source.trouble.empty()) continue;
            all_answered = false;
            const ui::Scope scope(&source - games_.sources().data());
            ui::gap(8);
            ui::text(source.name, ui::Font::strong, ui::ink::muted);
            ui::gap(-6);
            ui::paragraph(source.trouble.empty() ? "Asking…" : source.trouble, ui::Font::small);
            if (!source.trouble.empty()) draw_remedies(source);
        }
        return all_answered;
    }

    void draw_remedies(const MyGames::Source& source) {
        const ui::ButtonOptions small{.size = {ui::snug, 28}, .font = ui::Font::label};
        if (ui::button("Try again", small)) go_to_continue(shell_);
        const auto* invite = std::get_if<wire::Invite>(&source.server);
        if (invite == nullptr) return;
        ui::same_line();
        if (!ui::button("Forget this server", small)) return;
        dialog_ = forget_server_dialog(shell_, *invite, [this] { go_to_continue(shell_); });
    }

    Shell& shell_;
    MyGames games_;
    Postcards skies_;
    std::unique_ptr<Dialog> dialog_;
};

}  // namespace

void go_to_continue(Shell& shell) {
    shell.go([](Shell& owner) { return std::make_unique<ContinuePage>(owner); });
}

}  // namespace brawl::client
