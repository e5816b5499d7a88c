#include <fmt/format.h>

#include "client/scenes/pages.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/scenes/reach/reach.hpp"
#include "shared/lan/join_request.hpp"

namespace brawl::client {
namespace {

class JoinRequestDialog final : public Dialog {
public:
    JoinRequestDialog(Shell& shell, const lan::FoundGame& game)
        : shell_{shell}, host_{game.announcement.listing.host_name}, request_{game, shell.player_name()} {}

    void frame() override {
        ui::request_frame_in(0.1);
        const lan::JoinRequest::Progress progress = request_.progress();
        if (progress.outcome && *progress.outcome) {
            go_to_server(shell_, **progress.outcome);
            done = true;
        }
        const ui::Modal modal{"join request", "Asking to join", {460, 0}};
        if (progress.outcome && !*progress.outcome) {
            ui::paragraph(progress.outcome->error(), ui::Font::body, ui::ink::danger);
            ui::default_focus();
            if (ui::button("Back", {.size = {0, 38}})) done = true;
        } else {
            draw_code(progress.code);
        }
        done = done || modal.dismissed();
    }

private:
    void draw_code(const std::string& code) {
        ui::paragraph(
            fmt::format("Check that {}’s screen shows the same code. If it does not, cancel: someone else "
                        "has answered.",
                        host_));
        ui::text(code.empty() ? "··· ···" : code, ui::Font::title, ui::ink::accent);
        ui::gap(4);
        const ui::Vec size{ui::share_of_room(2), 38};
        if (ui::button("Cancel", {.size = size})) done = true;
        ui::same_line();
        // No default focus: the press that chose the game must not also vouch for a code that no one has read.
        if (ui::button(confirmed_ ? "Waiting for the host…" : "The codes match",
                       {.look = ui::Look::primary,
                        .size = size,
                        .enabled = !code.empty() && !confirmed_ && ui::now() > readable_at_,
                        .id = "confirm code"})) {
            request_.confirm();
            confirmed_ = true;
        }
    }

    Shell& shell_;
    std::string host_;
    lan::JoinRequest request_;
    double readable_at_ = ui::now() + seconds_to_read_code;
    bool confirmed_ = false;
};

}  // namespace

std::unique_ptr<Dialog> join_request_dialog(Shell& shell, const lan::FoundGame& game) {
    return std::make_unique<JoinRequestDialog>(shell, game);
}

}  // namespace brawl::client
