#include <fmt/format.h>

#include "client/scenes/pages.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/scenes/reach/reach.hpp"

namespace brawl::client {
namespace {

class LinkDialog final : public Dialog {
public:
    LinkDialog(Shell& shell, wire::Invite invite) : shell_{shell}, invite_{std::move(invite)} {}

    void frame() override {
        const ui::Modal modal{"link", "Join a new server?", {520, 0}};
        ui::paragraph("A link leads to a server that you have not played on:");
        ui::paragraph(wire::to_text(invite_.address), ui::Font::heading, ui::ink::accent);
        if (invite_.lan) {
            ui::paragraph(fmt::format("or {} on your own network", wire::to_text(*invite_.lan)), ui::Font::small);
        }
        ui::paragraph("Its host will see your name and your IP address. Join only if a friend sent you the link.");
        const bool entered = draw_name_field(shell_);
        ui::gap(8);
        // The window opens unasked, so a key that was meant for another must not join.
        ui::default_focus();
        const Answer answer = cancel_or(modal, "Join this server", ui::Look::primary);
        if (answer == Answer::go_on || entered) go_to_server(shell_, invite_);
        done = answer != Answer::none || entered;
    }

private:
    Shell& shell_;
    wire::Invite invite_;
};

}  // namespace

void follow_link(Shell& shell, const wire::Invite& invite) {
    if (std::ranges::count(shell.known_servers.invites(), invite.fingerprint, &wire::Invite::fingerprint) > 0) {
        return go_to_server(shell, invite);
    }
    shell.show(std::make_unique<LinkDialog>(shell, invite));
}

}  // namespace brawl::client
