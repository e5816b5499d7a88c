#include <fmt/format.h>

#include "client/panels/game_scene.hpp"
#include "client/scenes/lobby/seat_list.hpp"
#include "client/scenes/play/defeat_dialog.hpp"
#include "client/scenes/play/game_menu.hpp"
#include "client/scenes/play/review_overlays.hpp"
#include "client/scenes/play/watch_bar.hpp"
#include "client/session/defeat.hpp"

namespace brawl::client {
namespace {

/// The game scene with all that opens over it.
class PlayScene final : public Scene {
public:
    explicit PlayScene(ServerContext& server)
        : server_{server},
          context_{server.shell.context},
          session_{server.session},
          game_{game_scene(context_, session_, server.chat)},
          review_{server} {}

    void frame() override {
        if (review_.viewer() != nullptr) return review_.draw_viewer();
        game_->frame();
        draw_watch_bar(server_);
        draw_seat_requests();
        take_wanted_overlay();
        review_.draw();
        run_dialog(dialog_);
        take_wanted_overlay();
    }

    bool navigates() const override {
        return review_.viewer() != nullptr ? review_.viewer()->navigates() : game_->navigates();
    }

    std::string title() const override {
        const MatchState& match = session_.state();
        if (review_.viewer() != nullptr) return review_.viewer()->title();
        if (match.view->outcome) return review_.verdict();
        const char* state = match.paused                      ? ": paused"
                            : defeat_in(session_.game().info) ? ": you are out"
                            : !match.can_order()              ? ""
                            : match.ready                     ? ": waiting"
                                                              : ": your move";
        return fmt::format("Turn {}{}", match.view->turn, state);
    }

private:
    void take_wanted_overlay() {
        if (context_.wanted_overlay == Overlay::none || context_.wanted_overlay == Overlay::settings ||
            context_.wanted_overlay == Overlay::help) {
            return;
        }
        const Overlay wanted = std::exchange(context_.wanted_overlay, Overlay::none);
        // Until the game is over, a defeat is the only result that there is.
        const bool defeat = wanted == Overlay::results && !session_.state().view->outcome;
        dialog_ = defeat ? defeat_dialog(server_) : wanted == Overlay::menu ? game_menu(server_) : nullptr;
        review_.open(defeat ? Overlay::none : wanted);
        ui::request_frame();
    }

    void draw_seat_requests() {
        if (!session_.is_host() || std::ranges::none_of(session_.game().info.guests(), &v1::Guest::wants_seat)) return;
        const ui::Panel panel{"seat requests",
                              {.at = ui::screen().at(ui::anchor::top) + ui::Vec{0, ui::cramped() ? 62.0F : 156.0F},
                               .pivot = ui::anchor::top,
                               .size = {480, 0},
                               .max_height = 200}};
        draw_guests(server_, true);
    }

    ServerContext& server_;
    Context& context_;
    Session& session_;
    std::unique_ptr<Scene> game_;
    ReviewOverlays review_;
    std::unique_ptr<Dialog> dialog_;
};

}  // namespace

std::unique_ptr<Scene> play_scene(ServerContext& server) {
    return std::make_unique<PlayScene>(server);
}

}  // namespace brawl::client
