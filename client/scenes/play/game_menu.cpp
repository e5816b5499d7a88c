#include "client/scenes/play/game_menu.hpp"

#include <fmt/format.h>

#include "client/scenes/dialogs/dialogs.hpp"
#include "client/scenes/lobby/seat_list.hpp"
#include "client/scenes/lobby/settings_form.hpp"

namespace brawl::client {
namespace {

class GameMenu final : public Dialog {
public:
    explicit GameMenu(Visit& visit) : visit_{visit}, session_{visit.session}, form_{visit} {}

    void frame() override {
        {
            const bool has_table = !visit_.is_on(Home::solo) && !session_.state().view->outcome;
            const ui::Modal modal{
                "game menu", session_.state().name, {has_table ? 780.0F : 320.0F, has_table ? 470.0F : 0}};
            draw_buttons(has_table ? 220 : ui::room());
            if (has_table) {
                ui::same_line(28);
                draw_table();
            }
            done = done || modal.dismissed();
        }
        run_dialog(confirmation_);
    }

private:
    void draw_buttons(float width) {
        const MatchState& match = session_.state();
        const ui::Vec size{width, 38};
        const auto opens = [&](std::string_view label, Overlay overlay) {
            if (!ui::button(label, {.size = size})) return;
            visit_.shell.context.wanted_overlay = overlay;
            done = true;
        };
        ImGui::BeginGroup();
        ui::default_focus();
        if (ui::button("Back to the game", {.look = ui::Look::primary, .size = size})) done = true;
        if (match.view->outcome) opens("Results", Overlay::results);
        opens("Graphs", Overlay::graphs);
        opens("Past turns", Overlay::history);
        opens("Settings", Overlay::settings);
        opens("Help", Overlay::help);
        ui::gap(10);
        if (ui::button(
                "Leave",
                {.size = size,
                 .tip = match.can_order() ? "Your seat and your orders are kept. Come back through Continue." : ""}))
            visit_.leave_game();
        if (match.can_order() &&
            ui::button("Resign", {.look = ui::Look::danger, .size = size, .enabled = !match.draft.resign}))
            confirmation_ = confirm_dialog(
                "Resign this game?",
                "When this turn resolves, your stars turn neutral and your fleets disband. You can stay and watch.",
                "Resign", [this] {
                    session_.resign();
                    done = true;
                });
        ImGui::EndGroup();
    }

    void draw_table() {
        const ui::Region region{"table"};
        const v1::GameInfo& info = session_.game().info;
        draw_invite(visit_);
        form_.draw_table_rules();
        if (session_.is_host()) {
            const bool paused = session_.state().paused;
            form_label("Clock", "While the game is paused, orders are saved but no turn resolves.", 104);
            if (ui::button(paused ? "Resume the game" : "Pause the game",
                           {.size = {0, ui::control_height}, .id = "pause"}))
                session_.change([&](v1::ChangeSettings& change) { change.set_paused(!paused); });
        }
        ui::divider();
        for (int seat = 0; seat < info.seats_size(); ++seat)
            if (info.seats(seat).player() != 0) draw_player(static_cast<SeatId>(seat), info.seats(seat));
        draw_guests(session_, false);
        ui::paragraph(fmt::format("The dice are fixed by a secret key whose hash is {}", info.dice_commitment()),
                      ui::Font::small, ui::ink::faint);
    }

    void draw_player(SeatId id, const v1::SeatInfo& seat) {
        const ui::Scope scope{index(id)};
        const bool has_buttons = session_.is_host() && seat.player() != session_.player();
        const ui::Rect row = ui::reserve({has_buttons ? -142.0F : 0, ui::control_height});
        ui::draw_emblem(ui::canvas(), row.at(ui::anchor::left) + ui::Vec{8, 0}, 6, id, ui::seat_ink(id));
        ui::draw_text(ui::canvas(), row.at(ui::anchor::left) + ui::Vec{24, 0}, seat.name(), ui::Font::strong,
                      ui::seat_ink(id), ui::anchor::left);
        if (seat.player() == session_.game().info.host())
            draw_badge(row.at(ui::anchor::right), "Host", ui::ink::accent);
        else if (!seat.connected())
            draw_badge(row.at(ui::anchor::right), "Away", ui::ink::warning);
        if (!has_buttons) return;
        if (visit_.is_on(Home::hosted) && !seat.connected() && !session_.game().info.guests().empty())
            return draw_hand_over(id);
        if (!draw_player_buttons(session_, seat.player(), visit_.is_on(Home::hosted))) return;
        confirmation_ = confirm_dialog("Remove " + seat.name() + "?",
                                       "An AI takes their seat, and they cannot enter this game again.", "Remove",
                                       [this, player = seat.player()] { send_away(session_, player); });
    }

    /// For a friend who has lost their identity and come back as a guest.
    void draw_hand_over(SeatId seat) {
        const auto& guests = session_.game().info.guests();
        std::vector<std::string> choices{"Hand to…"};
        for (const v1::Guest& guest : guests) choices.push_back(guest.name());
        ui::same_line();
        int chosen = 0;
        if (!ui::dropdown("hand over", chosen, choices)) return;
        visit_.manage([&](v1::Manage& command) {
            command.mutable_hand_seat()->set_game(session_.game().id);
            command.mutable_hand_seat()->set_seat(index(seat));
            command.mutable_hand_seat()->set_player(guests[chosen - 1].player());
        });
    }

    Visit& visit_;
    Session& session_;
    SettingsForm form_;
    std::unique_ptr<Dialog> confirmation_;
};

}  // namespace

std::unique_ptr<Dialog> game_menu(Visit& visit) {
    return std::make_unique<GameMenu>(visit);
}

}  // namespace brawl::client
