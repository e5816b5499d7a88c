#include "client/scenes/lobby/guest_list.hpp"

#include <fmt/format.h>

#include "client/scenes/dialogs/dialogs.hpp"
#include "client/scenes/lobby/seat_list.hpp"

namespace brawl::client {
namespace {

constexpr float share_view_width = 124;

std::string inviter_of(const Session& session, const Guest& guest) {
    return guest.invited_by ? session.game().info.seats[index(*guest.invited_by)].name : "A player";
}

std::string guest_text(const Session& session, const Guest& guest) {
    const std::string name = guest.name + (guest.absent ? " (offline)" : "");
    if (guest.shares_view) return fmt::format("{} sees what {} sees", name, inviter_of(session, guest));
    if (guest.wants_seat) return fmt::format("{} asks for a seat", name);
    if (guest.invited_by) return fmt::format("{} is invited by {}", name, inviter_of(session, guest));
    return fmt::format("{} is watching", name);
}

void draw_seat_offer(Session& session, const Guest& guest) {
    const GameInfo& info = session.game().info;
    std::vector<std::string> choices;
    std::vector<int> seats;
    for (int seat = 0; seat < info.seat_count(); ++seat) {
        if (info.seats[seat].player != 0 || info.seats[seat].out) continue;
        const bool wanted = guest.wanted_seat == static_cast<SeatId>(seat);
        choices.push_back(info.seats[seat].name + (wanted ? " (asked for)" : ""));
        seats.push_back(seat);
    }
    const auto granted = ui::pick_from("Give a seat…", choices, 140);
    ui::same_line();
    if (!ui::button("Decline", {.size = {84, ui::control_height}}) && !granted) return;
    session.answer_guest(guest.player, granted ? std::optional{seats[*granted]} : std::nullopt);
}

void draw_share_view(ServerContext& server, const Guest& guest) {
    const bool shared = guest.invited_by.has_value();
    if (!ui::button(
            shared ? "Stop sharing" : "Share my view",
            {.look = ui::Look::quiet, .size = {share_view_width, ui::control_height}, .font = ui::Font::label})) {
        return;
    }
    if (shared) return server.session.share_view(guest.player, false);
    server.dialog =
        confirm_dialog(fmt::format("Share your view with {}?", guest.name),
                       "They will see all that you see, but not the orders that you are drafting. Everyone is told.",
                       "Invite", [&server, player = guest.player] { server.session.share_view(player, true); });
}

}  // namespace

void draw_guests(ServerContext& server, bool only_those_asking) {
    Session& session = server.session;
    const std::optional<SeatId> seat = session.state().view ? session.seat() : std::nullopt;
    for (const Guest& guest : session.game().info.guests) {
        if (only_those_asking && !guest.wants_seat) continue;
        const ui::Scope scope{fmt::format("guest {}", guest.player)};
        const bool answerable = session.is_host() && guest.wants_seat;
        const bool shareable = seat && session.game().info.settings.allow_spectators && !answerable &&
                               (!guest.invited_by || guest.invited_by == seat);
        const float width = ui::room() - (answerable ? 240 : shareable ? share_view_width + 50 : 42);
        form_label(ui::fitted(guest_text(session, guest), ui::Font::body, width), {}, width);
        if (shareable) {
            draw_share_view(server, guest);
            ui::same_line();
        }
        if (answerable) {
            draw_seat_offer(session, guest);
        } else if (!session.is_host() || guest.player == session.player()) {
            ui::reserve({1, 1});
        } else {
            draw_remove(server, guest.player, guest.name, "They cannot enter this game again.");
        }
    }
}

bool is_invited_to_watch(const Session& session) {
    const Guest* guest = session.as_guest();
    return guest != nullptr && guest->invited_by && !guest->shares_view;
}

void draw_invitation_to_watch(ServerContext& server) {
    if (!is_invited_to_watch(server.session)) return;
    ui::paragraph(
        fmt::format("{} invites you to watch through their eyes. If you do, you can never take a seat in this "
                    "game.",
                    inviter_of(server.session, *server.session.as_guest())),
        ui::Font::body, ui::ink::text);
    if (ui::button("Watch with them", {.look = ui::Look::primary, .size = {0, ui::control_height}})) {
        server.session.accept_view();
    }
}

}  // namespace brawl::client
