#include <fmt/format.h>

#include "client/control/controller.hpp"
#include "client/panels/chat_field.hpp"
#include "client/panels/chat_page.hpp"
#include "client/scenes/dialogs/dialogs.hpp"
#include "client/scenes/lobby/briefing.hpp"
#include "client/scenes/lobby/guest_list.hpp"
#include "client/scenes/lobby/odyssey/choices.hpp"
#include "client/scenes/lobby/seat_list.hpp"
#include "client/scenes/lobby/settings_form.hpp"
#include "client/scenes/parts/scoreboard.hpp"
#include "client/session/words/wording.hpp"
#include "shared/game/odyssey/exploration.hpp"

namespace brawl::client {
namespace {

class LobbyScene final : public Scene {
public:
    explicit LobbyScene(ServerContext& server)
        : server_{server},
          session_{server.session},
          form_{server},
          briefing_{server},
          lines_seen_{session_.state().chat_count} {}

    void frame() override {
        const bool alone = server_.is_on(Home::solo);
        const PageFrame page = page_frame(server_.shell, session_.state().name, "Lobby", 1400);
        if (page.back) step_out();
        beware_of_comings_and_goings();
        const ui::Rect body = page.body;
        if (ui::cramped()) {
            draw_as_tabs(body, alone);
        } else {
            draw_as_columns(body, alone);
        }
        if (session_.game().info.your_seat) draw_player_name(server_, body);
        run_dialog(dialog_);
    }

    std::string title() const override {
        if (!session_.state().connected) return "Lobby: reconnecting";
        const GameInfo& info = session_.game().info;
        int players = 0;
        int ready = 0;
        for (const GameSeat& seat : info.seats) {
            if (!seat.has_player()) continue;
            ++players;
            ready += seat.ready || seat.player == info.host ? 1 : 0;
        }
        return players > 1 ? fmt::format("Lobby: {} of {} ready", ready, players) : "Lobby";
    }

private:
    /// A friend's seat has other controls than a free one.
    void beware_of_comings_and_goings() {
        std::map<int, std::uint64_t> others;
        for (int number = 0; const GameSeat& seat : session_.game().info.seats) {
            if (seat.has_player() && seat.player != session_.player()) others[number] = seat.player;
            ++number;
        }
        const auto before = std::exchange(others_, others);
        if (before && *before != others) ui::ignore_clicks_on_new_controls_for(seconds_to_notice_a_turn);
    }

    void step_out() {
        server_.ask_before_leaving(dialog_, [this] {
            if (session_.seat()) {
                server_.shell.context.notify(session_.is_host() ? "The lobby stays open. Continue leads back to it."
                                                                : "Your seat is kept. Continue leads back to it.");
            }
            server_.leave_game();
        });
    }

    std::ptrdiff_t absent_players() const {
        return std::ranges::count_if(session_.game().info.seats,
                                     [](const GameSeat& seat) { return seat.has_player() && !seat.connected; });
    }

    /// Unless the host says otherwise, an evening does not wait for anyone, and a game over days does.
    bool starts_with_stand_ins() const { return stand_ins_.value_or(!session_.state().over_days); }

    void draw_stand_in_choice() {
        if (!session_.is_host() || absent_players() == 0) return;
        bool wanted = starts_with_stand_ins();
        if (ui::checkbox("Let an AI stand in for those who are offline", wanted)) stand_ins_ = wanted;
        ui::tooltip("The seat stays theirs, and they take it over when they come.");
    }

    void draw_give_up() {
        if (!session_.seat()) return;
        const auto is_last = [this] { return session_.game().info.player_count() == 1; };
        const char* verb = is_last() ? "Delete this lobby" : "Give up my seat";
        const float width = ui::text_size(verb, ui::Font::label).x + 10;
        ui::align_right(width);
        if (!ui::button(verb, {.look = ui::Look::quiet, .size = {width, 20}, .font = ui::Font::label})) return;
        const auto question = [this, is_last]() -> Question {
            if (is_last()) return {"Delete this lobby?", "Its settings and its chat will be gone.", "Delete"};
            return {"Give up your seat?",
                    session_.is_host() ? "Another player becomes the game’s host."
                                       : "Someone else may take it, or an AI will.",
                    "Give it up"};
        };
        dialog_ = confirm_dialog(question, [this] { server_.leave_game(Leaving::for_good); });
    }

    void draw_as_columns(ui::Rect body, bool alone) {
        const ui::Rect left{body.min, {body.max.x - 392, body.max.y}};
        // Those who play again need the score more than the rules.
        const bool scored = !session_.game().info.score.entries.empty();
        float seats_end = 0;
        {
            const ui::Panel panel{
                "seats",
                {.at = left.min, .size = {left.size().x, 0}, .max_height = left.size().y - (scored ? 172 : 212)}};
            draw_seats(alone);
            seats_end = panel.box().max.y;
        }
        const ui::Rect below{{left.min.x, seats_end + 12}, left.max};
        // In a narrow window the chat comes first.
        const float chat_width = alone ? 0 : below.size().x < 800 ? below.size().x : std::floor(below.size().x * 0.33F);
        if (chat_width < below.size().x) {
            const ui::Panel panel{"briefing",
                                  filling({below.min, below.max - ui::Vec{alone ? 0 : chat_width + 12, 0}})};
            briefing_.draw(form_.stars_per_seat());
        }
        if (!alone) {
            const ui::Panel panel{"lobby chat", filling({{below.max.x - chat_width, below.min.y}, below.max})};
            draw_chat();
        }
        const ui::Panel panel{"lobby settings", filling({{left.max.x + 12, body.min.y}, body.max})};
        {
            const ui::Region region{"form", {0, -70}};
            draw_settings();
        }
        draw_main_button();
    }

    void draw_as_tabs(ui::Rect body, bool alone) {
        const ui::Rect page{body.min, body.max - ui::Vec{0, 68}};
        {
            static constexpr std::array names{"seats", "lobby settings", "briefing", "lobby chat"};
            const ui::Panel panel{names[tab_], filling(page)};
            if (tab_ == 0) draw_seats(alone);
            if (tab_ == 1) draw_settings();
            if (tab_ == 2) briefing_.draw(form_.stars_per_seat());
            if (tab_ == 3) draw_chat();
        }
        const ui::Panel foot{"lobby foot",
                             {.at = page.at(ui::anchor::bottom_left) + ui::Vec{-4, 2},
                              .size = {body.size().x + 8, 70},
                              .padding = {4, 4},
                              .framed = false}};
        std::vector<std::string> tabs{"Seats", "Settings", "Galaxy"};
        const std::size_t unread = session_.state().chat_count - lines_seen_;
        if (!alone) tabs.push_back(unread > 0 ? fmt::format("Chat {}", unread) : "Chat");
        ui::segments("pages", tab_, tabs, ui::share_of_room(2));
        ui::same_line();
        draw_main_button();
    }

    void draw_seats(bool alone) {
        if (!alone) {
            ui::caption("Invite your friends");
            draw_invite(server_);
            ui::gap(6);
        }
        const ui::Unavailable unavailable{!session_.state().connected};
        ui::caption("Seats");
        draw_give_up();
        draw_lobby_seats(server_);
        draw_guests(server_, false);
        draw_stand_in_choice();
        draw_scoreboard(session_.game().info);
        draw_people_picker(session_);
    }

    void draw_chat() {
        const MatchState& match = session_.state();
        ChatInput& chat = server_.chat;
        {
            const ui::Region region{"lines", {0, -42}};
            if (match.chat.empty() && match.unsent_chat.empty()) draw_placeholder("Chat appears here.");
            for (const ChatLine& line : match.chat) {
                draw_chat_break(match.chat, line);
                if (!line.name.empty()) {
                    ui::text(line.name, ui::Font::strong, ui::seat_ink(line.from));
                    ui::same_line();
                }
                if (line.name.empty()) {
                    ui::paragraph(line.text);
                } else {
                    ui::quotation(line.text);
                }
                draw_chat_refusal(chat, line);
                ui::gap(-4);
            }
            const bool news = std::exchange(lines_seen_, match.chat_count) != match.chat_count;
            session_.mark_chat_read();
            if (news) server_.shell.context.play(Sound::chat);
            chat_foot_.draw(match, chat);
        }
        if (!chat_field(chat, "Say something to everyone")) return;
        if (const auto line = chat.take_line()) session_.say(*line);
    }

    void draw_settings() {
        const ui::Unavailable unavailable{!session_.state().connected};
        ui::caption(session_.is_host() ? "Settings" : "The host’s settings");
        form_.draw_pace();
        ui::divider();
        form_.draw_galaxy(dialog_);
        if (!server_.is_on(Home::solo)) ui::divider();
        form_.draw_access();
        draw_aim();
    }

    void draw_main_button() {
        ui::default_focus();
        if (!session_.state().connected) {
            ui::button("Reconnecting…", {.size = {0, 62},
                                         .enabled = false,
                                         .font = ui::Font::heading,
                                         .detail = "The lobby goes on when the server is back"});
        } else if (session_.is_host()) {
            draw_start();
        } else {
            draw_ready();
        }
    }

    void draw_aim() {
        const EnteredGame& game = session_.game();
        const int stars =
            game.map ? stars_in_game(*game.rules, game.info.seat_count(), static_cast<int>(game.map->stars.size()))
                     : stars_in_drawn_game(*game.rules, game.info.seat_count(), form_.stars_per_seat());
        ui::divider();
        ui::figure("To win",
                   fmt::format("{} of {} stars{}", stars_to_win(*game.rules, stars, count_sides(game.info.seats)),
                               stars, game.rules->beacons.enabled ? ", or the beacons" : ""));
        ui::figure("Turn limit", std::to_string(game.rules->turn_limit));
    }

    void draw_start() {
        const auto& seats = session_.game().info.seats;
        const auto late = std::ranges::find_if(seats, [&](const GameSeat& seat) {
            return seat.has_player() && seat.player != session_.player() && seat.connected && !seat.ready;
        });
        const auto absent = absent_players();
        const bool any_free = !std::ranges::all_of(seats, &GameSeat::has_player);
        const std::string detail =
            late != seats.end() ? "Waiting for " + late->name
            : absent > 0 && starts_with_stand_ins()
                ? plural(absent, "An AI stands in for {} player", "An AI stands in for {} players")
            : absent > 0 ? plural(absent, "The first turn waits for {} player", "The first turn waits for {} players")
            : any_free   ? "AI takes the free seats"
                         : "Everyone is ready";
        if (ui::button("Start the game", {.look = ui::Look::primary,
                                          .size = {0, 62},
                                          .enabled = late == seats.end(),
                                          .font = ui::Font::heading,
                                          .detail = detail})) {
            session_.start_game(starts_with_stand_ins() ? Absentees::played_by_stand_ins : Absentees::awaited);
        }
    }

    void draw_ready() {
        const GameInfo& info = session_.game().info;
        const bool seated = info.your_seat.has_value();
        const bool ready = seated && info.own()->ready;
        if (ready_in_ && !ready && seated && ready_in_ == info.your_seat && !taking_back_) {
            server_.shell.context.notify("The settings have changed. Say again when you are ready.");
        }
        ready_in_ = ready ? info.your_seat : std::nullopt;
        if (!ready) taking_back_ = false;
        const char* label = !seated ? "Watching" : ready ? "Ready" : "I am ready";
        const char* detail = !seated ? "Click a free seat to play"
                             : ready ? "Waiting for the host · click to take it back"
                                     : "The host starts once everyone is";
        if (ui::button(label, {.look = ready ? ui::Look::chosen : ui::Look::primary,
                               .size = {0, 62},
                               .enabled = seated,
                               .font = ui::Font::heading,
                               .detail = detail,
                               .id = "ready"})) {
            taking_back_ = ready;
            session_.set_ready(!ready);
        }
    }

    ServerContext& server_;
    Session& session_;
    SettingsForm form_;
    Briefing briefing_;
    std::unique_ptr<Dialog> dialog_;
    ChatFoot chat_foot_;
    std::size_t lines_seen_;
    /// The seat in which the player was last seen ready, to notice when a change of settings clears the mark.
    std::optional<SeatId> ready_in_;
    /// The other players, by seat.
    std::optional<std::map<int, std::uint64_t>> others_;
    bool taking_back_ = false;
    std::optional<bool> stand_ins_;
    int tab_ = 0;
};

}  // namespace

std::unique_ptr<Scene> lobby_scene(ServerContext& server) {
    return std::make_unique<LobbyScene>(server);
}

}  // namespace brawl::client
