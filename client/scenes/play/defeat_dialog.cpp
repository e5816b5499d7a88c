#include "client/scenes/play/defeat_dialog.hpp"

#include <fmt/format.h>

#include "client/session/defeat.hpp"

namespace brawl::client {
namespace {

class DefeatDialog final : public Dialog {
public:
    explicit DefeatDialog(ServerContext& server) : server_{server}, session_{server.session} {}

    void frame() override {
        const std::optional<Defeat> defeat = defeat_in(session_.game().info);
        done = !defeat;
        if (!defeat) return;
        const ui::Modal modal{"defeat", "Defeat", {460, 0}};
        ui::paragraph(defeat->story, ui::Font::body, ui::ink::text);
        ui::paragraph(defeat->outlook);
        ui::gap(6);
        if (defeat->only_ai_is_left) {
            draw_ways_to_the_end();
        } else if (choice("Stay and watch", "Chat, follow the standings and get the replay", true)) {
            done = true;
        }
        if (choice("Look back", session_.game().info.can_go_back
                                    ? "Step through your past turns, and try again from any"
                                    : "Step through your past turns and battles")) {
            server_.shell.context.wanted_overlay = Overlay::history;
            done = true;
        }
        const ui::Vec size{ui::share_of_room(2), 38};
        if (ui::button("Leave", {.size = size})) server_.leave_game();
        ui::same_line();
        if (ui::button("New quick game", {.size = size})) go_to_quick_play(server_.shell);
        done = done || modal.dismissed();
    }

private:
    /// None takes the focus by itself, so that the Enter meant to end another turn presses nothing.
    static bool choice(std::string_view label, std::string_view detail, bool first = false) {
        return ui::button(label,
                          {.look = first ? ui::Look::primary : ui::Look::normal, .size = {0, 52}, .detail = detail});
    }

    void draw_ways_to_the_end() {
        if (choice("Finish the game", "The AI plays it out at once, and you see the results", true)) {
            session_.watch_to_end(Finish::at_once);
            done = true;
        }
        if (choice("Watch without fog", "See the whole galaxy, at a pace that you set")) {
            session_.watch_to_end(Finish::turn_by_turn);
            done = true;
        }
    }

    ServerContext& server_;
    Session& session_;
};

}  // namespace

std::unique_ptr<Dialog> defeat_dialog(ServerContext& server) {
    return std::make_unique<DefeatDialog>(server);
}

}  // namespace brawl::client
