#include <fmt/format.h>

#include "client/scenes/lobby/visit.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/session/words/wording.hpp"

namespace brawl::client {
namespace {

using Link = wire::ConnectionStatus::State;

/// Holds the connection to a server, and shows the game list, the lobby or the game as the server directs.
class ServerPage final : public Page {
public:
    ServerPage(Shell& shell, ServerChoice server, wire::Invite invite, wire::ConnectionOptions options,
               const v1::ClientMessage& opening)
        : visit_{shell, std::move(server), std::move(invite), Session{std::move(options)}} {
        if (!visit_.is_on(Home::solo)) visit_.session.follow_games();
        opening_ = opening.body_case() != v1::ClientMessage::BODY_NOT_SET;
        if (opening_) open_with(opening);
        invited_ = !opening_ && !std::holds_alternative<Home>(visit_.server);
    }

    bool poll() override { return visit_.session.poll(); }
    RulesetPtr rules() const override { return visit_.session.game().rules; }
    bool navigates() const override { return !scene_ || scene_->navigates(); }
    std::string title() const override { return scene_ ? scene_->title() : "Connecting"; }

    void frame() override {
        Session& session = visit_.session;
        for (const std::string& complaint : session.take_complaints()) {
            visit_.shell.context.complain(capitalised(complaint));
        }
        remember_server();
        enter_only_lobby();
        choose_scene();
        if (scene_) {
            scene_->frame();
        } else {
            draw_waiting();
        }
        run_dialog(visit_.dialog);
        if (session.status().state == Link::closed) {
            draw_closed();
        } else if (session.status().state == Link::reconnecting) {
            ui::banner(fmt::format("Reconnecting; your orders are kept. {}", capitalised(session.status().reason)));
        } else if (!session.storage_trouble().empty()) {
            ui::banner(capitalised(session.storage_trouble()));
        }
    }

private:
    enum class Stage : std::uint8_t { waiting, list, lobby, game };

    void open_with(const v1::ClientMessage& request) {
        opening_ = true;
        visit_.session.request(request, [this](const v1::ServerMessage& answer) { opened(answer); });
    }

    /// An invite to a server with one open lobby and no other game can only mean that lobby.
    void enter_only_lobby() {
        if (!visit_.session.games() || !std::exchange(invited_, false)) return;
        const auto& games = visit_.session.games()->games();
        const auto unfinished = [](const v1::GameSummary& game) { return game.state() != v1::GAME_STATE_OVER; };
        if (std::ranges::count_if(games, unfinished) != 1) return;
        const v1::GameSummary& game = *std::ranges::find_if(games, unfinished);
        if (game.state() != v1::GAME_STATE_LOBBY || game.has_password() ||
            std::cmp_equal(game.players_size(), game.seats())) {
            return;
        }
        v1::ClientMessage entry;
        entry.mutable_enter_game()->set_game(game.id());
        open_with(entry);
    }

    void opened(const v1::ServerMessage& answer) {
        opening_ = false;
        if (!answer.has_refusal() || visit_.session.status().state == Link::closed) return;
        visit_.shell.context.complain(capitalised(answer.refusal().reason()));
        if (visit_.is_on(Home::solo)) go_to_menu(visit_.shell);
    }

    void remember_server() {
        if (visit_.session.player() == 0 || std::holds_alternative<Home>(visit_.server) ||
            std::exchange(remembered_, true)) {
            return;
        }
        if (const auto saved = visit_.shell.known_servers.remember(visit_.invite); !saved) {
            visit_.shell.context.complain(saved.error());
        }
    }

    Stage stage() const {
        const EnteredGame& game = visit_.session.game();
        if (game.id == 0) return visit_.session.games() && !opening_ ? Stage::list : Stage::waiting;
        if (game.match.view) return Stage::game;
        return game.rules && game.info.id() != 0 && game.info.state() == v1::GAME_STATE_LOBBY ? Stage::lobby
                                                                                              : Stage::waiting;
    }

    void choose_scene() {
        const EnteredGame& game = visit_.session.game();
        const Showing wanted{stage(), game.id, game.match.view ? game.match.view->seat : std::nullopt};
        if (std::exchange(showing_, wanted) == wanted) return;
        scene_.reset();
        if (wanted.stage == Stage::list) scene_ = game_list_scene(visit_);
        if (wanted.stage == Stage::lobby) scene_ = lobby_scene(visit_);
        if (wanted.stage == Stage::game) scene_ = play_scene(visit_);
    }

    void draw_waiting() {
        Shell& shell = visit_.shell;
        shell.draw_sky(0.4F);
        if (visit_.session.status().state == Link::closed) return;
        const bool asks_for_seat = !visit_.session.game().info.guests().empty();
        // A quick answer should not flash a panel.
        if (ui::now() < began_ + 0.4) return ui::request_frame_in(0.4);
        const ui::Panel panel{
            "waiting",
            {.at = ui::screen().centre(), .pivot = ui::anchor::centre, .size = {400, 0}, .padding = {24, 20}}};
        ui::text(asks_for_seat ? "Waiting for a seat" : "Connecting…", ui::Font::heading);
        ui::paragraph(asks_for_seat ? "The game’s host has been asked to give you an AI’s seat."
                      : std::holds_alternative<Home>(visit_.server) ? "Opening the game."
                                                                    : wire::to_text(visit_.invite.address));
        ui::default_focus();
        if (!ui::button("Cancel", {.size = {0, 38}}) && !shell.context.commands.pressed(Command::back)) return;
        if (asks_for_seat) {
            visit_.leave_game();
        } else {
            go_to_menu(shell);
        }
    }

    void draw_closed() {
        const ui::Modal modal{"closed", visit_.session.player() == 0 ? "Cannot join" : "Disconnected", {480, 0}};
        ui::paragraph(capitalised(visit_.session.status().reason), ui::Font::body, ui::ink::text);
        ui::gap(8);
        const ui::Vec size{ui::share_of_room(2), 38};
        if (ui::button("Main menu", {.size = size}) || modal.dismissed()) go_to_menu(visit_.shell);
        ui::same_line();
        ui::default_focus();
        if (ui::button("Try again", {.look = ui::Look::primary, .size = size})) {
            go_to_server(visit_.shell, visit_.server, visit_.session.game().id);
        }
    }

    struct Showing {
        Stage stage = Stage::waiting;
        std::uint64_t game = 0;
        std::optional<SeatId> seat;

        bool operator==(const Showing&) const = default;
    };

    Visit visit_;
    Showing showing_;
    std::unique_ptr<Scene> scene_;
    double began_ = ui::now();
    /// The first request has not been answered.
    bool opening_ = false;
    /// Came by an invite, and has not seen the game list yet.
    bool invited_ = false;
    bool remembered_ = false;
};

void visit_server(Shell& shell, const ServerChoice& server, const v1::ClientMessage& opening) {
    OwnServer own;
    if (const Home* home = std::get_if<Home>(&server)) {
        const auto opened = shell.own_servers.open(*home);
        if (!opened) return shell.context.complain(capitalised(opened.error()));
        own = **opened;
    } else {
        own.invite = own.local_invite = std::get<wire::Invite>(server);
    }
    shell.go([=, options = shell.options_for(own.local_invite, own.manager_key), invite = own.invite](Shell& owner) {
        return std::make_unique<ServerPage>(owner, server, invite, options, opening);
    });
}

/// With the rules, seats and AI level that the player chose for Quick play.
v1::ClientMessage usual_game(const Settings& settings, const std::string& name) {
    v1::ClientMessage message;
    v1::ChangeSettings& game = *message.mutable_create_game()->mutable_settings();
    game.set_name(name);
    game.set_ruleset(settings.quick_rules);
    game.set_seats(settings.quick_seats);
    for (int seat = 0; seat < settings.quick_seats; ++seat) {
        v1::SeatChange& change = *game.add_seat_changes();
        change.set_seat(seat);
        change.set_ai(settings.quick_ai);
    }
    return message;
}

}  // namespace

void go_to_quick_play(Shell& shell) {
    v1::ClientMessage message = usual_game(shell.context.settings, "Quick play");
    message.mutable_create_game()->set_start(true);
    visit_server(shell, Home::solo, message);
}

void go_to_ai_game(Shell& shell) {
    v1::ClientMessage message = usual_game(shell.context.settings, "AI game");
    message.mutable_create_game()->set_start(true);
    message.mutable_create_game()->set_ai_only(true);
    visit_server(shell, Home::solo, message);
}

void go_to_new_lobby(Shell& shell, Home home, const std::optional<Map>& map) {
    v1::ClientMessage message;
    v1::ChangeSettings& game = *message.mutable_create_game()->mutable_settings();
    game.set_name(home == Home::solo ? "Custom game" : shell.player_name() + "’s game");
    if (map) game.set_map_toml(to_toml(*map));
    visit_server(shell, home, message);
}

void go_to_server(Shell& shell, const ServerChoice& server, std::uint64_t game) {
    v1::ClientMessage message;
    if (game != 0) message.mutable_enter_game()->set_game(game);
    visit_server(shell, server, message);
}

}  // namespace brawl::client
