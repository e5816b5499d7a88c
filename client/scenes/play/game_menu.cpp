#include "client/scenes/play/game_menu.hpp"

#include "client/map/fitted_name.hpp"
#include "client/scenes/challenges/challenge_overlays.hpp"
#include "client/scenes/dialogs/dialogs.hpp"
#include "client/scenes/lobby/guest_list.hpp"
#include "client/scenes/lobby/seat_list.hpp"
#include "client/scenes/lobby/settings_form.hpp"
#include "client/scenes/play/leaving_dialogs.hpp"

namespace brawl::client {
namespace {

constexpr float hand_over_width = 120;

class GameMenu final : public Dialog {
public:
    explicit GameMenu(ServerContext& server) : server_{server}, session_{server.session}, form_{server} {}

    void frame() override {
        {
            const bool has_table = !server_.is_on(Home::solo) && !session_.state().view->outcome;
            const ui::Modal modal{
                "game menu", session_.state().name, {has_table ? 780.0F : 320.0F, has_table ? 540.0F : 0}};
            draw_buttons(has_table ? (ui::cramped() ? 160 : 220) : ui::room());
            if (has_table) {
                ui::same_line(28);
                draw_table();
            }
            done = done || modal.finished();
        }
        run_dialog(confirmation_);
    }

private:
    void draw_buttons(float width) {
        const MatchState& match = session_.state();
        const ui::Vec size{width, ui::cramped() ? 32.0F : 38.0F};
        const auto opens = [&](std::string_view label, Overlay overlay) {
            if (!ui::button(label, {.size = size})) return;
            server_.shell.context.wanted_overlay = overlay;
            done = true;
        };
        ImGui::BeginGroup();
        ui::default_focus();
        if (ui::button("Back to the game", {.look = ui::Look::primary, .size = size})) done = true;
        if (match.view->outcome) opens("Results", Overlay::results);
        if (session_.game().absence && match.can_order()) opens("Since you were here", Overlay::digest);
        if (match.challenge && match.own_seat()) {
            opens("Story and hints", Overlay::story);
            if (ui::button("Start again", {.size = size, .tip = "From turn 1. This try is dropped."}))
                restart_challenge(server_);
        }
        opens("Graphs", Overlay::graphs);
        opens(session_.game().info.can_go_back ? "Look back, or try again" : "Past turns", Overlay::history);
        opens("Settings", Overlay::settings);
        opens("Help", Overlay::help);
        ui::gap(10);
        if (ui::button(
                "Leave",
                {.size = size,
                 .tip = match.can_order() ? "Your seat and your orders are kept. Come back through Continue." : ""})) {
            server_.ask_before_leaving(confirmation_, [this] { server_.leave_game(); });
        }
        if (match.can_order() && match.over_days && ui::button("Away until…", {.size = size})) {
            server_.dialog = away_dialog(server_);
            done = true;
        }
        if (match.can_order() && ui::button(server_.is_on(Home::solo) ? "Resign…" : "Leave for good…",
                                            {.look = ui::Look::danger, .size = size, .enabled = !match.draft.resign})) {
            server_.dialog = leave_for_good_dialog(server_);
            done = true;
        }
        ImGui::EndGroup();
    }

    void draw_table() {
        const ui::Region region{"table"};
        const GameInfo& info = session_.game().info;
        draw_invite(server_);
        const ui::Unavailable unavailable{!session_.state().connected};
        form_.draw_pace();
        form_.draw_access();
        if (session_.is_host()) {
            const bool paused = session_.state().paused;
            form_label("Clock", "While the game is paused, orders are saved but no turn resolves.", 104);
            if (ui::button(paused ? "Resume the game" : "Pause the game",
                           {.size = {0, ui::control_height}, .id = "pause"})) {
                session_.change_settings({.paused = !paused});
            }
        }
        ui::divider();
        for (int seat = 0; seat < info.seat_count(); ++seat) {
            if (info.seats[seat].player != 0) draw_player(static_cast<SeatId>(seat), info.seats[seat]);
        }
        draw_guests(server_, false);
        ui::divider();
        form_label("Dice hash", "The dice are fixed by a secret key, shown when the game ends. This is its hash.", 104);
        if (ui::button(info.dice_commitment, {.look = ui::Look::quiet,
                                              .size = {0, ui::control_height},
                                              .font = ui::Font::small,
                                              .tip = "Click to copy"})) {
            ui::copy_to_clipboard(info.dice_commitment);
        }
    }

    void draw_player(SeatId id, const GameSeat& seat) {
        const ui::Scope scope{index(id)};
        const bool other = seat.player != session_.player();
        // Seats are for the server's host to take away, whoever hosts the game.
        const bool unseats = other && server_.is_on(Home::hosted);
        const bool hands_over = unseats && !seat.connected;
        const bool makes_host = other && session_.is_host() && seat.connected;
        const float buttons = (unseats ? ui::control_height + 8 : 0) + (hands_over   ? hand_over_width + 8
                                                                        : makes_host ? make_host_width + 8
                                                                                     : 0);
        draw_player_line(ui::reserve({-buttons, ui::control_height}), id, seat);
        if (hands_over || makes_host) ui::same_line();
        if (hands_over) draw_hand_over(id);
        if (makes_host) draw_make_host(server_, seat.player, seat.name);
        if (!unseats) return;
        ui::same_line();
        draw_remove(server_, seat.player, seat.name, removal_text(seat, "An AI takes their seat"));
    }

    void draw_player_line(ui::Rect row, SeatId id, const GameSeat& seat) const {
        const bool hosts = seat.player == session_.game().info.host;
        ui::Vec end = row.at(ui::anchor::right);
        if (seat.away_until) {
            const std::string day = day_text(*seat.away_until, date_now());
            end.x -= draw_badge(end, "Away until " + day, ui::ink::warning) + 6;
        } else if (!seat.connected) {
            end.x -= draw_badge(end, "Offline", ui::ink::muted) + 6;
        }
        if (hosts) end.x -= draw_badge(end, "Host", ui::ink::accent) + 6;
        ui::draw_emblem(ui::canvas(), row.at(ui::anchor::left) + ui::Vec{8, 0}, 6, id, ui::seat_ink(id));
        ui::draw_text(ui::canvas(), row.at(ui::anchor::left) + ui::Vec{24, 0},
                      fitted_name(seat.name, ui::Font::strong, end.x - row.min.x - 24), ui::Font::strong,
                      ui::seat_ink(id), ui::anchor::left);
    }

    void draw_hand_over(SeatId seat) {
        const auto& guests = session_.game().info.guests;
        std::vector<std::string> names;
        names.reserve(guests.size());
        for (const Guest& guest : guests) names.push_back(guest.name);
        const auto chosen = ui::pick_from("Hand to…", names, hand_over_width);
        ui::tooltip(
            "For a friend on another computer, or a stand-in: they join this game, and you hand them the seat.");
        if (!chosen) return;
        session_.hand_seat(seat, guests[*chosen].player, server_.show_answer());
    }

    ServerContext& server_;
    Session& session_;
    SettingsForm form_;
    std::unique_ptr<Dialog> confirmation_;
};

}  // namespace

std::unique_ptr<Dialog> game_menu(ServerContext& server) {
    return std::make_unique<GameMenu>(server);
}

}  // namespace brawl::client
