#include "client/scenes/lobby/visit.hpp"

#include "client/scenes/parts/forms.hpp"

namespace brawl::client {

void Visit::leave_game() {
    // No one comes back to a finished game of AI seats, or to one left half-watched.
    if (session.game().info.settings().ai_only() && session.is_host())
        session.ask([&](v1::ClientMessage& message) { message.mutable_delete_game()->set_game(session.game().id); }, [](const auto&) {});
    else
        session.ask([](v1::ClientMessage& message) { message.mutable_leave_game(); });
    if (is_on(Home::solo) || !session.state().connected) go_to_menu(shell);
}

void draw_invite(Visit& visit) {
    const std::string invite = wire::to_text(visit.invite);
    const ui::Rect box = ui::reserve({-128, ui::control_height});
    ui::draw_box(ui::canvas(), box, ui::ink::well, ui::ink::edge);
    ui::draw_text(ui::canvas(), box.at(ui::anchor::left) + ui::Vec{10, 0}, ui::fitted(invite, ui::Font::body, box.size().x - 20), ui::Font::body,
                  ui::ink::accent, ui::anchor::left);
    ui::same_line();
    if (ui::button("Copy invite", {.look = ui::Look::chosen, .size = {120, ui::control_height}})) {
        ui::copy_to_clipboard(invite);
        visit.shell.context.notify("Invite copied. Anyone who has it can join, so send it only to friends.", ui::ink::good);
    }
    const OwnServer* own = visit.is_on(Home::hosted) ? visit.shell.own_servers.hosting() : nullptr;
    if (own != nullptr && !own->advice.empty()) ui::paragraph(own->advice, ui::Font::small);
}

}  // namespace brawl::client
