#include "client/scenes/lobby/server_context.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/scenes/dialogs/dialogs.hpp"
#include "client/session/words/wording.hpp"

namespace brawl::client {

void ServerContext::leave_game(Leaving leaving) {
    if (leaving == Leaving::for_good && !session.state().connected) {
        return shell.context.complain(
            "You cannot give up your seat while reconnecting. Try again when the server is back.");
    }
    const std::string challenge = session.game().info.settings.challenge;
    // A game of AI seats is only for watching, so it would just fill the list of saved games.
    if (is_on(Home::solo) && session.game().info.settings.ai_only) {
        session.delete_game(session.game().id);
    } else {
        session.leave_game(leaving);
    }
    if (!challenge.empty()) return go_to_challenges(shell, challenge);
    if (is_on(Home::solo) || !session.state().connected) go_to_menu(shell);
}

std::string ServerContext::cost_of_leaving() const {
    const MatchState& match = session.state();
    // What is merely on its way will arrive.
    const bool held_up = !match.connected || !session.storage_trouble().empty();
    std::vector<std::string> costs;
    const std::string trouble = session.draft_trouble();
    if (held_up && !trouble.empty()) {
        costs.push_back(
            fmt::format("What you did last has not reached the server, and will be lost. {}.", capitalised(trouble)));
    } else if (held_up) {
        if (!match.saved) {
            costs.emplace_back(
                "Your last orders have not reached the server. They are kept on this computer, and count "
                "if you open this game again before the turn ends.");
        }
        if (!match.unsent_chat.empty())
            costs.emplace_back("Your last chat has not reached the server. It is sent when you open this game again.");
    }
    if (const std::string unsaved = session.begun_work_trouble(); !held_up && !unsaved.empty()) {
        costs.push_back(fmt::format("The chat or design that you have begun will be lost. {}.", capitalised(unsaved)));
    }
    return fmt::to_string(fmt::join(costs, " "));
}

void ServerContext::ask_before_leaving(std::unique_ptr<Dialog>& question, const std::function<void()>& leave) const {
    if (cost_of_leaving().empty()) return leave();
    question = confirm_dialog([this] { return question_about("Leave now?", cost_of_leaving(), "Leave"); }, leave);
}

Reply<Managed> ServerContext::show_answer() {
    return [this](const Result<Managed>& answer) {
        if (!answer) return shell.context.complain(capitalised(answer.error()));
        shell.context.notify(capitalised(answer->summary), ui::ink::good);
    };
}

void draw_player_name(ServerContext& server, std::optional<ui::Rect> body) {
    const ui::Panel panel{
        "player name",
        body ? ui::PanelOptions{.at = body->at(ui::anchor::top_right) + ui::Vec{4, -12},
                                .pivot = ui::anchor::bottom_right,
                                .padding = {4, 4},
                                .framed = false}
             : ui::PanelOptions{.at = ui::screen().at(ui::anchor::top) + ui::Vec{0, 120}, .pivot = ui::anchor::top}};
    server.typing_name = player_name_field(server.shell.context, 170).typing;
}

void draw_hosting_advice(const lan::HostingStatus& status) {
    using Port = lan::HostingStatus::Port;
    if (status.advice.empty()) return;
    ui::paragraph(status.advice, ui::Font::small,
                  status.port == Port::open     ? ui::ink::good
                  : status.port == Port::closed ? ui::ink::warning
                                                : ui::ink::muted);
}

void draw_invite(ServerContext& server) {
    Context& context = server.shell.context;
    const OwnServer* own = server.is_on(Home::hosted) ? server.shell.own_servers.hosting() : nullptr;
    const wire::Invite& invite = own != nullptr ? own->status.invite : server.invite;
    const bool is_final = own == nullptr || !own->awaits_router();

    const ui::Rect box = ui::reserve({own != nullptr ? -226.0F : -128.0F, ui::control_height});
    const ui::Rect address =
        ui::draw_text(ui::canvas(), box.at(ui::anchor::left),
                      ui::fitted(wire::to_text(invite.address), ui::Font::heading, box.size().x - 70),
                      ui::Font::heading, is_final ? ui::ink::text : ui::ink::faint, ui::anchor::left);
    // The rest is for copying, not for reading.
    ui::draw_text(ui::canvas(), address.at(ui::anchor::right) + ui::Vec{6, 1}, fmt::format("/ {:.4}…", invite.secret),
                  ui::Font::body, ui::ink::faint, ui::anchor::left);
    ui::same_line();
    if (ui::button("Copy invite", {.look = ui::Look::chosen, .size = {120, ui::control_height}, .enabled = is_final})) {
        ui::copy_to_clipboard(wire::to_text(invite));
        context.notify("Invite copied. Anyone who has it can join, so send it only to friends.", ui::ink::good);
    }
    if (own == nullptr) return;
    ui::same_line();
    if (ui::button("Hosting", {.size = {90, ui::control_height}, .tip = "Where friends are, a new invite, and bans"})) {
        server.dialog = hosting_dialog(server);
    }
    draw_hosting_advice(own->status);
}

}  // namespace brawl::client
