#include <fmt/format.h>

#include "client/scenes/dialogs/dialogs.hpp"
#include "client/scenes/pages.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/scenes/parts/game_rows.hpp"
#include "client/session/session.hpp"

namespace brawl::client {
namespace {

/// The player's games on their own servers and on every one that they have joined.
class ContinuePage final : public Page {
public:
    explicit ContinuePage(Shell& shell) : shell_{shell} {
        for (const Home home : {Home::solo, Home::hosted}) {
            if (!shell.own_servers.was_ever_used(home)) continue;
            if (const auto server = shell.own_servers.peek(home)) {
                add(home, home == Home::solo ? "Against AI" : "Hosted here",
                    shell.options_for((*server)->local_invite, (*server)->manager_key));
            } else {
                shell.context.complain(server.error());
            }
        }
        for (const wire::Invite& invite : shell.known_servers.invites()) {
            add(invite, wire::to_text(invite.address), shell.options_for(invite));
        }
    }

    bool poll() override {
        bool news = false;
        for (const Source& source : sources_) news = source.session->poll() || news;
        return news;
    }

    void frame() override {
        const PageFrame page = page_frame(shell_, "Continue", "Every game is saved as it is played", 860);
        if (page.back) go_to_menu(shell_);
        {
            const ui::Panel panel{"continue", filling(page.body)};
            const std::vector<Row> rows = sorted_rows();
            for (const Row& row : rows) draw_row(row, &row == rows.data());
            if (draw_silent_servers() && rows.empty()) {
                draw_placeholder("No games yet. Any game that you start or join appears here.");
            }
        }
        run_dialog(dialog_);
    }

    std::string title() const override {
        const std::vector<Row> rows = sorted_rows();
        return !rows.empty() && rows.front().game->your_turn() ? "Continue: your turn" : "Continue";
    }

private:
    struct Source {
        ServerChoice server;
        std::string name;
        std::unique_ptr<Session> session;
    };
    struct Row {
        const Source* source;
        const v1::GameSummary* game;
    };

    void add(ServerChoice server, std::string name, wire::ConnectionOptions options) {
        sources_.push_back({std::move(server), std::move(name), std::make_unique<Session>(std::move(options))});
        sources_.back().session->follow_games();
    }

    std::vector<Row> sorted_rows() const {
        std::vector<Row> rows;
        for (const Source& source : sources_) {
            if (!source.session->games()) continue;
            for (const v1::GameSummary& game : source.session->games()->games()) {
                if (game.yours()) rows.push_back({&source, &game});
            }
        }
        std::ranges::stable_sort(rows, std::greater{}, [](const Row& row) {
            return std::tuple{row.game->your_turn(), row.game->state() != v1::GAME_STATE_OVER, row.game->changed_at(),
                              row.game->id()};
        });
        return rows;
    }

    void draw_row(const Row& row, bool first) {
        const std::uint64_t id = row.game->id();
        const ui::Scope scope{fmt::format("{} {}", row.source - sources_.data(), id)};
        if (first) ui::default_focus();
        if (game_row(*row.game, row.source->name, 42)) go_to_server(shell_, row.source->server, id);
        if (row.game->players_size() > 1) return;
        ui::same_line();
        if (!ui::icon_button("delete", ui::Icon::close,
                             {.look = ui::Look::quiet, .size = {34, game_row_height}, .tip = "Delete this game"})) {
            return;
        }
        dialog_ = confirm_dialog("Delete this game?", fmt::format("“{}” will be gone for good.", row.game->name()),
                                 "Delete", [session = row.source->session.get(), id] { session->delete_game(id); });
    }

    /// Says whether all have answered.
    bool draw_silent_servers() {
        bool all_answered = true;
        for (const Source& source : sources_) {
            for (std::string& complaint : source.session->take_complaints()) {
                shell_.context.complain(std::move(complaint));
            }
            const std::string& reason = source.session->status().reason;
            if (source.session->games() && reason.empty()) continue;
            ui::paragraph(fmt::format("{}: {}", source.name, reason.empty() ? "asking…" : reason), ui::Font::small);
            all_answered = false;
        }
        return all_answered;
    }

    Shell& shell_;
    std::vector<Source> sources_;
    std::unique_ptr<Dialog> dialog_;
};

}  // namespace

void go_to_continue(Shell& shell) {
    shell.go([](Shell& owner) { return std::make_unique<ContinuePage>(owner); });
}

}  // namespace brawl::client
