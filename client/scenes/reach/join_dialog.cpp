#include <fmt/format.h>

#include "client/scenes/dialogs/dialogs.hpp"
#include "client/scenes/pages.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/scenes/reach/reach.hpp"
#include "client/session/words/wording.hpp"
#include "shared/wire/limits.hpp"

namespace brawl::client {
namespace {

constexpr float local_game_height = 52;

class JoinDialog final : public Dialog {
public:
    explicit JoinDialog(Shell& shell) : shell_{shell} {}

    void frame() override {
        if (request_) return run_dialog(request_);
        draw_form();
        run_dialog(confirmation_);
    }

private:
    void draw_form() {
        // Games come and go with no input to bring a frame.
        ui::request_frame_in(0.25);
        const ui::Modal modal{"join", "Join a game", {600, 0}};
        ui::paragraph("Paste the invite that your host sent you, and press Enter.");
        if (std::exchange(refused_, false)) {
            ui::take_focus();
        } else {
            ui::default_focus();
        }
        const ui::Edit edit =
            ui::text_field("invite", invite_, {.hint = "brawl://…", .width = -176, .max_characters = 4096});
        if (edit.changed) error_.clear();
        ui::same_line();
        if (ui::button("Paste", {.size = {80, ui::control_height}})) {
            invite_ = ImGui::GetClipboardText();
            error_.clear();
        }
        ui::same_line();
        if (ui::button("Join", {.look = ui::Look::primary, .size = {80, ui::control_height}}) || edit.entered) join();
        if (!error_.empty()) ui::paragraph(error_, ui::Font::body, ui::ink::danger);
        if (draw_name_field(shell_)) finish_with_name();
        draw_local_games();
        draw_known_servers();
        done = done || modal.dismissed();
    }

    void join() {
        const auto invite = wire::parse_invite(invite_);
        if (invite) {
            go_to_server(shell_, *invite);
        } else {
            error_ = capitalised(invite.error());
        }
        refused_ = !invite;
    }

    /// Without an invite, Enter can only mean the one game that is listed.
    void finish_with_name() {
        const std::vector<lan::FoundGame> games = local_games();
        if (!invite_.empty() || games.size() != 1) return join();
        request_ = join_request_dialog(shell_, games.front());
    }

    std::vector<lan::FoundGame> local_games() const {
        std::vector<lan::FoundGame> games = finder_.games();
        if (const OwnServer* own = shell_.own_servers.hosting()) {
            std::erase_if(games, [&](const lan::FoundGame& game) {
                return game.announcement.fingerprint == own->local_invite.fingerprint;
            });
        }
        return games;
    }

    void draw_local_games() {
        ui::gap(8);
        ui::caption("Games on this network");
        const std::vector<lan::FoundGame> games = local_games();
        if (games.empty()) {
            // As tall as a game's row, so that nothing moves under the pointer when the first is found.
            ui::draw_text(ui::canvas(), ui::reserve({0, local_game_height}).at(ui::anchor::left),
                          "None so far. A game appears here once a friend on this network clicks Host.", ui::Font::body,
                          ui::ink::faint, ui::anchor::left);
        }
        for (const lan::FoundGame& game : games) {
            const lan::Listing& listing = game.announcement.listing;
            const ui::Scope scope{game.announcement.fingerprint};
            std::string detail = fmt::format("Hosted by {} at {}", listing.host_name, game.host);
            if (listing.seats > 0) detail += fmt::format(" · {} of {} seats taken", listing.players, listing.seats);
            if (ui::button(listing.game_name.empty() ? listing.host_name : listing.game_name,
                           {.size = {0, local_game_height}, .detail = detail, .id = "lan game"})) {
                request_ = join_request_dialog(shell_, game);
            }
        }
    }

    void draw_known_servers() {
        const std::vector<wire::Invite> invites = shell_.known_servers.invites();
        if (invites.empty()) return;
        ui::gap(8);
        ui::caption("Servers you have joined");
        for (const wire::Invite& invite : invites) {
            const ui::Scope scope{invite.fingerprint};
            if (ui::button(wire::to_text(invite.address), {.size = {-42, ui::control_height}})) {
                go_to_server(shell_, invite);
            }
            ui::same_line();
            if (!ui::icon_button("forget", ui::Icon::close, {.look = ui::Look::quiet, .tip = "Forget this server"})) {
                continue;
            }
            confirmation_ = forget_server_dialog(shell_, invite);
        }
    }

    Shell& shell_;
    lan::GameFinder finder_;
    std::unique_ptr<Dialog> request_;
    std::unique_ptr<Dialog> confirmation_;
    std::string invite_;
    std::string error_;
    bool refused_ = false;
};

}  // namespace

bool draw_name_field(Shell& shell) {
    form_label("Your name", {}, 84);
    return ui::text_field("your name", shell.context.settings.name,
                          {.hint = shell.player_name(), .width = 240, .max_characters = wire::max_player_name})
        .entered;
}

std::unique_ptr<Dialog> forget_server_dialog(Shell& shell, const wire::Invite& invite,
                                             const std::function<void()>& then) {
    return confirm_dialog(fmt::format("Forget {}?", wire::to_text(invite.address)),
                          "Its games leave your list. Its invite leads you to your seats again.", "Forget",
                          [&shell, fingerprint = invite.fingerprint, then] {
                              if (const auto saved = shell.known_servers.forget(fingerprint); !saved) {
                                  shell.context.complain(saved.error());
                              }
                              if (then) then();
                          });
}

std::unique_ptr<Dialog> join_dialog(Shell& shell) {
    return std::make_unique<JoinDialog>(shell);
}

}  // namespace brawl::client
