#include <fmt/format.h>

#include "client/control/controller.hpp"
#include "client/profile/choices.hpp"
#include "client/scenes/lobby/guest_list.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/scenes/parts/level_choice.hpp"
#include "client/scenes/reach/reach.hpp"
#include "client/session/first_game.hpp"
#include "client/session/words/record_words.hpp"
#include "client/session/words/wording.hpp"
#include "shared/game/ruleset_file.hpp"
#include "shared/game/text.hpp"

namespace brawl::client {
namespace {

using Link = wire::ConnectionStatus::State;
/// What to do on a server first. With nothing, its game list shows.
using Opening = std::variant<std::monostate, NewGame, GameEntry>;

std::string lobby_name_of(const std::string& host) {
    return host + "’s game";
}

/// Holds the connection to a server, and shows the game list, the lobby or the game as the server directs.
class ServerPage final : public Page {
public:
    ServerPage(Shell& shell, ServerChoice choice, wire::Invite invite, wire::ConnectionOptions options,
               const Opening& opening)
        : server_{shell, std::move(choice), std::move(invite), Session{std::move(options), shell.profile.drafts()}} {
        const auto* game = std::get_if<NewGame>(&opening);
        const bool any_lobby = game != nullptr && !game->start && !game->settings.map_toml;
        const bool invited =
            std::holds_alternative<std::monostate>(opening) && !std::holds_alternative<Home>(server_.choice);
        if (any_lobby || !server_.is_on(Home::solo)) server_.session.follow_games();
        if (any_lobby || invited) {
            deferred_ = opening;
        } else {
            open_with(opening);
        }
    }

    bool poll() override { return server_.session.poll(); }
    RulesetPtr rules() const override { return server_.session.game().rules; }
    bool navigates() const override { return !scene_ || scene_->navigates(); }
    std::string title() const override { return scene_ ? scene_->title() : "Connecting"; }

    std::string cost_of_closing() const override { return server_.cost_of_leaving(); }

    lan::Listing listing() const override {
        if (!server_.is_on(Home::hosted) || server_.session.game().id == 0) return {};
        const GameInfo& info = server_.session.game().info;
        return {.game_name = info.settings.name, .players = info.player_count(), .seats = info.seat_count()};
    }

    void frame() override {
        Session& session = server_.session;
        for (const std::string& complaint : session.take_complaints()) {
            server_.shell.context.complain(capitalised(complaint));
        }
        remember_server();
        take_known_name();
        open_by_list();
        choose_scene();
        if (scene_) {
            scene_->frame();
        } else {
            draw_waiting();
        }
        if (showing_.stage == Stage::game && server_.typing_name) draw_player_name(server_, std::nullopt);
        run_dialog(server_.dialog);
        send_new_name();
        session.keep_chat_drafts(server_.chat.drafts());
        if (session.status().state == Link::closed) {
            draw_closed();
        } else if (session.status().state == Link::reconnecting) {
            ui::banner(capitalised(session.status().reason));
            ui::banner(reconnecting_text());
        } else if (!session.storage_trouble().empty()) {
            ui::banner(capitalised(session.storage_trouble()));
        }
    }

private:
    enum class Stage : std::uint8_t { waiting, list, lobby, game };

    void open_with(const Opening& opening) {
        opening_ = !std::holds_alternative<std::monostate>(opening);
        const Reply<> reply = [this](const Result<>& answer) { opened(answer); };
        if (const auto* game = std::get_if<NewGame>(&opening)) server_.session.create_game(*game, reply);
        if (const auto* entry = std::get_if<GameEntry>(&opening)) server_.session.enter_game(*entry, reply);
    }

    /// An invite and a wish for a lobby wait for the game list, which may hold the game that the player means.
    void open_by_list() {
        const auto& games = server_.session.games();
        if (!games || !deferred_) return;
        const Opening wanted = *std::exchange(deferred_, std::nullopt);
        const auto game =
            std::holds_alternative<NewGame>(wanted) ? lobby_left_open(*games) : game_meant_by_invite(*games);
        open_with(game ? GameEntry{.game = *game} : wanted);
    }

    void opened(const Result<>& answer) {
        opening_ = false;
        if (answer || server_.session.status().state == Link::closed) return;
        server_.shell.context.complain(capitalised(answer.error()));
        if (server_.is_on(Home::solo)) go_to_menu(server_.shell);
    }

    void remember_server() {
        if (server_.session.player() == 0 || std::holds_alternative<Home>(server_.choice) ||
            std::exchange(remembered_, true)) {
            return;
        }
        if (const auto saved = server_.shell.known_servers.remember(server_.invite); !saved) {
            server_.shell.context.complain(saved.error());
        }
    }

    /// An identity that was copied from another computer brings its name along.
    void take_known_name() {
        const std::string& known = server_.session.player_name();
        if (known.empty() || std::exchange(named_, true)) return;
        std::string& name = server_.shell.context.settings.name;
        if (name.empty() && known != server_.shell.player_name()) name = known;
    }

    /// Wherever it was changed, once it is finished.
    void send_new_name() {
        if (!named_ || ui::is_being_typed(server_.shell.context.settings.name)) return;
        const std::string name = server_.shell.player_name();
        Session& session = server_.session;
        const std::string before = std::exchange(name_sent_, name);
        if (before == name || name == session.player_name()) return;
        session.set_name(name);
        if (session.is_host() && showing_.stage == Stage::lobby &&
            session.game().info.settings.name == lobby_name_of(before)) {
            session.change_settings({.name = lobby_name_of(name)});
        }
    }

    std::string_view reconnecting_text() const {
        if (!server_.session.seat()) return "Reconnecting.";
        if (showing_.stage != Stage::game) return "Reconnecting. Your seat is kept.";
        return server_.session.draft_trouble().empty()
                   ? "Reconnecting. Your orders are kept on this computer."
                   : "Reconnecting. Your orders are kept only while this window is open.";
    }

    Stage stage() const {
        const EnteredGame& game = server_.session.game();
        const bool lists = server_.session.games() && !opening_ && !server_.is_on(Home::solo);
        if (game.id == 0) return lists ? Stage::list : Stage::waiting;
        if (game.match.view) return Stage::game;
        return game.rules && game.info.id != 0 && game.info.phase == GamePhase::lobby ? Stage::lobby : Stage::waiting;
    }

    void choose_scene() {
        const EnteredGame& game = server_.session.game();
        const Showing wanted{stage(), game.id, game.match.view ? game.match.view->seat : std::nullopt};
        if (wanted.game != showing_.game) {
            server_.chat = ChatInput::resumed(server_.session.chat_drafts());
            server_.earlier_paces = {};
            server_.earlier_rivals.clear();
        }
        const Showing before = std::exchange(showing_, wanted);
        if (before == wanted) return;
        // The host chooses the moment, when a friend may be about to click something in the lobby.
        if (before.stage == Stage::lobby && wanted.stage == Stage::game && !server_.session.is_host()) {
            ui::ignore_clicks_on_new_controls_for(seconds_to_notice_a_turn);
        }
        scene_.reset();
        if (wanted.stage == Stage::list) scene_ = game_list_scene(server_);
        if (wanted.stage == Stage::lobby) scene_ = lobby_scene(server_);
        if (wanted.stage == Stage::game) scene_ = play_scene(server_);
    }

    void draw_waiting() {
        Shell& shell = server_.shell;
        shell.draw_sky(0.4F);
        if (server_.session.status().state == Link::closed) return;
        const bool asks_for_seat = server_.session.as_guest() != nullptr;
        // A quick answer should not flash a panel.
        if (ui::now() < began_ + 0.4) return ui::request_frame_in(0.4);
        const ui::Panel panel{
            "waiting",
            {.at = ui::screen().centre(), .pivot = ui::anchor::centre, .size = {400, 0}, .padding = {24, 20}}};
        ui::text(asks_for_seat ? "Waiting for a seat" : "Connecting…", ui::Font::heading);
        ui::paragraph(asks_for_seat ? "The game’s host has been asked to give you an AI’s seat. You need not stay: the "
                                      "request stands, and Continue shows the answer."
                      : std::holds_alternative<Home>(server_.choice) ? "Opening the game."
                                                                     : wire::to_text(server_.invite.address));
        draw_invitation_to_watch(server_);
        if (asks_for_seat && ui::button("Withdraw the request", {.size = {0, 38}}))
            server_.leave_game(Leaving::for_good);
        ui::default_focus();
        if (!ui::button(asks_for_seat ? "Back" : "Cancel", {.size = {0, 38}}) &&
            !shell.context.commands.pressed(Command::back))
            return;
        if (asks_for_seat) {
            server_.leave_game();
        } else {
            go_to_menu(shell);
        }
    }

    void draw_closed() {
        const ui::Modal modal{"closed", server_.session.player() == 0 ? "Cannot join" : "Disconnected", {480, 0}};
        ui::paragraph(capitalised(server_.session.status().reason), ui::Font::body, ui::ink::text);
        ui::gap(8);
        const ui::Vec size{ui::share_of_room(2), 38};
        if (ui::button("Main menu", {.size = size}) || modal.dismissed()) go_to_menu(server_.shell);
        ui::same_line();
        ui::default_focus();
        if (ui::button("Try again", {.look = ui::Look::primary, .size = size})) {
            go_to_server(server_.shell, server_.choice, server_.session.way_back());
        }
    }

    struct Showing {
        Stage stage = Stage::waiting;
        std::uint64_t game = 0;
        std::optional<SeatId> seat;

        bool operator==(const Showing&) const = default;
    };

    ServerContext server_;
    Showing showing_;
    std::unique_ptr<Scene> scene_;
    double began_ = ui::now();
    /// The first request has not been answered.
    bool opening_ = false;
    std::optional<Opening> deferred_;
    bool remembered_ = false;
    bool named_ = false;
    std::string name_sent_ = server_.shell.player_name();
};

void visit_server(Shell& shell, const ServerChoice& server, const Opening& opening) {
    OwnServer own;
    if (const Home* home = std::get_if<Home>(&server)) {
        const auto opened = shell.own_servers.open(*home);
        if (!opened) return shell.context.complain(capitalised(opened.error()));
        own = **opened;
    } else {
        own.status.invite = own.local_invite = std::get<wire::Invite>(server);
    }
    shell.go([=, options = shell.options_for(own.local_invite, own.manager_key), invite = own.status.invite](
                 Shell& owner) { return std::make_unique<ServerPage>(owner, server, invite, options, opening); });
}

void ask_and_host(Shell& shell, const Opening& opening) {
    shell.show(host_dialog(shell, [&shell, opening] { visit_server(shell, Home::hosted, opening); }));
}

/// With the rules, seats and AI level that the player chose for Quick play.
SettingsChange usual_game(Shell& shell, const std::string& name) {
    const Settings& settings = shell.context.settings;
    shell.record.refresh();
    const std::string ai =
        level_in(settings.quick_ai) == suggested_level ? suggest_level(shell.record.games()).level : settings.quick_ai;
    SettingsChange game{.name = name, .ruleset = settings.quick_rules, .seats = settings.quick_seats};
    for (int seat = 0; seat < settings.quick_seats; ++seat) game.seat_changes.push_back({seat, ai});
    return game;
}

}  // namespace

void go_to_quick_play(Shell& shell) {
    const Settings& settings = shell.context.settings;
    SettingsChange game = usual_game(shell, "Quick play");
    const RulesetPtr rules = built_in_ruleset(settings.quick_rules).value();
    if (rules->peoples.enabled &&
        std::ranges::count(rules->peoples.all, keyword(settings.quick_people), &People::key) > 0) {
        game.seat_changes.front().people = settings.quick_people;
    }
    visit_server(shell, Home::solo, NewGame{.settings = game, .start = true});
}

void go_to_challenge(Shell& shell, const challenge::ChallengePtr& challenge) {
    visit_server(shell, Home::solo, NewGame{.start = true, .challenge = challenge});
}

void go_to_ai_game(Shell& shell) {
    visit_server(shell, Home::solo, NewGame{.settings = usual_game(shell, "AI game"), .start = true, .ai_only = true});
}

NewGame usual_lobby(const Shell& shell, const std::optional<Map>& map) {
    NewGame game{.settings = {.name = lobby_name_of(shell.player_name())}};
    constexpr int usual_seats = 4;
    game.settings.seat_changes = levels_for_new_seats({}, map ? map->seats() : usual_seats);
    if (map) game.settings.map_toml = to_toml(*map);
    if (map && map->has_marks()) game.settings.ruleset = "odyssey";
    if (!map && shell.context.settings.finished_a_game) game.settings.ruleset = offered_rulesets(true).front();
    return game;
}

void go_to_new_lobby(Shell& shell, Home home, const std::optional<Map>& map) {
    NewGame game = usual_lobby(shell, map);
    if (home == Home::solo) game.settings.name = "Custom game";
    if (home == Home::hosted) return ask_and_host(shell, game);
    visit_server(shell, home, game);
}

void go_to_server(Shell& shell, const ServerChoice& server, const GameEntry& entry) {
    const Opening opening = entry.game == 0 ? Opening{} : entry;
    if (server == ServerChoice{Home::hosted} && shell.own_servers.hosting() == nullptr) {
        return ask_and_host(shell, opening);
    }
    visit_server(shell, server, opening);
}

}  // namespace brawl::client
