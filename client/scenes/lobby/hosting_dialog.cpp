#include "client/scenes/dialogs/dialogs.hpp"
#include "client/scenes/lobby/server_context.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/session/words/wording.hpp"

namespace brawl::client {
namespace {

/// What the host of the program's own server can do: where friends are, the invite's address, a new invite, and bans.
class HostingDialog final : public Dialog {
public:
    explicit HostingDialog(ServerContext& server) : server_{server} { ask_for_players(); }

    void frame() override {
        draw_form();
        run_dialog(confirmation_);
    }

private:
    void draw_form() {
        const ui::Modal modal{"hosting", "Hosting", {620, 0}};
        if (OwnServer* own = server_.shell.own_servers.hosting()) draw_reach(*own);
        ui::divider();
        ui::paragraph(
            "If the invite has reached the wrong people, replace it. Those who hold a seat can still come back.",
            ui::Font::small);
        if (ui::button("Replace the invite")) server_.session.replace_invite(server_.show_answer());
        ui::divider();
        draw_players();
        done = modal.finished();
    }

    void draw_reach(OwnServer& own) {
        static const std::vector<std::string> places{"On this network", "On the internet"};
        int place = own.on_internet ? 1 : 0;
        form_label("Friends are");
        if (ui::segments("friends", place, places)) own.on_internet = place == 1;
        draw_hosting_advice(own.status);

        std::string& address = server_.shell.context.settings.public_host;
        ui::paragraph(
            "To put a name, a VPN address or a port that you forwarded yourself into the invite, type it here, with "
            "any port after a colon.",
            ui::Font::small);
        form_label("Public host");
        ui::default_focus();
        ui::text_field("address", address, {.hint = wire::to_text(own.status.invite.address), .max_characters = 260});
        if (const auto parsed = wire::parse_address(address); !address.empty() && !parsed) {
            ui::paragraph(capitalised(parsed.error()), ui::Font::small, ui::ink::danger);
        }
    }

    void draw_players() {
        ui::caption("Players who have been here");
        int others = 0;
        for (const Managed::Player& player : players_->players) {
            if (player.id == server_.session.player()) continue;
            const ui::Scope scope(++others);
            draw_player(player);
        }
        if (others == 0) ui::paragraph("No one yet.");
    }

    void draw_player(const Managed::Player& player) {
        const ui::Rect row = ui::reserve({-116, ui::control_height});
        ui::draw_text(ui::canvas(), row.at(ui::anchor::left), player.name, ui::Font::strong,
                      player.banned ? ui::ink::muted : ui::ink::text, ui::anchor::left);
        if (player.banned) draw_badge(row.at(ui::anchor::right), "Banned", ui::ink::danger);
        if (player.connected && !player.banned) draw_badge(row.at(ui::anchor::right), "Online", ui::ink::good);
        ui::same_line();
        if (!ui::button(player.banned ? "Let back in" : "Ban", {.size = {0, ui::control_height}, .id = "ban"})) {
            return;
        }
        const std::uint64_t id = player.id;
        if (player.banned) {
            server_.session.unban(id, server_.show_answer());
            return ask_for_players();
        }
        confirmation_ = confirm_dialog(
            "Ban " + player.name + "?",
            "They lose their connection, and AI takes their seats in all your games. To keep them from coming back "
            "under a new identity, replace the invite too.",
            "Ban", [this, id] {
                server_.session.ban(id, server_.show_answer());
                ask_for_players();
            });
    }

    void ask_for_players() {
        server_.session.list_players([players = players_](Result<Managed> answer) {
            if (answer) *players = std::move(*answer);
        });
    }

    ServerContext& server_;
    std::unique_ptr<Dialog> confirmation_;
    /// Shared with the answer, which may come after the dialog has closed.
    std::shared_ptr<Managed> players_ = std::make_shared<Managed>();
};

}  // namespace

std::unique_ptr<Dialog> hosting_dialog(ServerContext& server) {
    return std::make_unique<HostingDialog>(server);
}

}  // namespace brawl::client
