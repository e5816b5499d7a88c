#include "client/scenes/dialogs/dialogs.hpp"
#include "client/scenes/pages.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/session/words/wording.hpp"
#include "shared/wire/limits.hpp"

namespace brawl::client {
namespace {

class JoinDialog final : public Dialog {
public:
    explicit JoinDialog(Shell& shell) : shell_{shell} {}

    void frame() override {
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
        if (ui::button("Paste", {.size = {80, ui::control_height}})) invite_ = ImGui::GetClipboardText();
        ui::same_line();
        if (ui::button("Join", {.look = ui::Look::primary, .size = {80, ui::control_height}}) || edit.entered) join();
        if (!error_.empty()) ui::paragraph(error_, ui::Font::body, ui::ink::danger);
        form_label("Your name", {}, 84);
        ui::text_field("name", shell_.context.settings.name,
                       {.hint = shell_.player_name(), .width = 240, .max_characters = wire::max_player_name});
        draw_known_servers();
        done = done || modal.dismissed();
    }

private:
    void join() {
        const auto invite = wire::parse_invite(invite_);
        if (invite) {
            go_to_server(shell_, *invite);
        } else {
            error_ = capitalised(invite.error());
        }
        refused_ = !invite;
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
            if (!ui::icon_button(
                    "forget", ui::Icon::close,
                    {.look = ui::Look::quiet, .tip = "Forget this server. Its invite brings your seats back."})) {
                continue;
            }
            if (const auto saved = shell_.known_servers.forget(invite.fingerprint); !saved) error_ = saved.error();
        }
    }

    Shell& shell_;
    std::string invite_;
    std::string error_;
    bool refused_ = false;
};

}  // namespace

std::unique_ptr<Dialog> join_dialog(Shell& shell) {
    return std::make_unique<JoinDialog>(shell);
}

}  // namespace brawl::client
