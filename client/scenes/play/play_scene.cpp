#include <fmt/chrono.h>
#include <fmt/format.h>

#include "client/panels/game_scene.hpp"
#include "client/scenes/lobby/seat_list.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/scenes/play/game_menu.hpp"
#include "client/scenes/play/watch_bar.hpp"
#include "client/scenes/review/viewer.hpp"

namespace brawl::client {
namespace {

/// The game scene with all that opens over it: the menu, graphs, past turns, the end screen and the replay.
class PlayScene final : public Scene {
public:
    explicit PlayScene(Visit& visit)
        : visit_{visit},
          context_{visit.shell.context},
          session_{visit.session},
          archive_{session_},
          game_{game_scene(context_, session_)} {}

    void frame() override {
        if (viewer_) return draw_viewer();
        game_->frame();
        draw_watch_bar(visit_);
        draw_seat_requests();
        take_wanted_overlay();
        if (open_ == Overlay::graphs) draw_graphs();
        if (open_ == Overlay::history) open_history();
        if (open_ == Overlay::results) draw_end_screen();
        run_dialog(menu_);
        take_wanted_overlay();
    }

    bool navigates() const override { return viewer_ ? viewer_->navigates() : game_->navigates(); }

    std::string title() const override {
        const MatchState& match = session_.state();
        if (viewer_) return viewer_->title();
        if (match.view->outcome) return verdict_of(*match.view, names());
        const char* state = match.paused         ? ": paused"
                            : !match.can_order() ? ""
                            : match.ready        ? ": waiting"
                                                 : ": your move";
        return fmt::format("Turn {}{}", match.view->turn, state);
    }

private:
    SeatNames names() const { return session_.state().names(); }

    void take_wanted_overlay() {
        Overlay& wanted = context_.wanted_overlay;
        if (wanted == Overlay::none || wanted == Overlay::settings || wanted == Overlay::help) return;
        open_ = std::exchange(wanted, Overlay::none);
        menu_ = open_ == Overlay::menu ? game_menu(visit_) : nullptr;
        archive_.try_again();
        ui::request_frame();
    }

    void draw_seat_requests() {
        if (!session_.is_host() || std::ranges::none_of(session_.game().info.guests(), &v1::Guest::wants_seat)) return;
        const ui::Panel panel{"seat requests",
                              {.at = ui::screen().at(ui::anchor::top) + ui::Vec{0, ui::cramped() ? 62.0F : 156.0F},
                               .pivot = ui::anchor::top,
                               .size = {480, 0},
                               .max_height = 200}};
        draw_guests(visit_, true);
    }

    /// Null until the game is over and its replay has come.
    Review* review() {
        if (review_) return &*review_;
        const std::string* bytes =
            session_.state().view->outcome && replay_fault_.empty() ? archive_.replay() : nullptr;
        if (bytes == nullptr) return nullptr;
        auto replay = wire::Replay::open(*bytes);
        if (replay) return &review_.emplace(std::move(*replay));
        replay_fault_ = replay.error();
        return nullptr;
    }

    /// What the seat knew while the game runs, and everything afterwards. Null while on their way.
    const Views* known_views() {
        if (!session_.state().view->outcome) return archive_.history();
        if (review() == nullptr) return nullptr;
        const Result<Views>* views = review_->views();
        if (views == nullptr) ui::request_frame_in(0.05);
        if (views != nullptr && !*views) replay_fault_ = views->error();
        return views != nullptr && *views ? &**views : nullptr;
    }

    std::string waiting_text() const {
        const std::string& fault = replay_fault_.empty() ? archive_.error() : replay_fault_;
        return fault.empty() ? "Fetching the game’s record…" : capitalised(fault);
    }

    void draw_graphs() {
        if (!graph_.draw_dialog(known_views(), names(), waiting_text())) open_ = Overlay::none;
    }

    void open_history() {
        const Views* views = known_views();
        if (views == nullptr) {
            const ui::Modal modal{"history", "Past turns", {420, 0}};
            ui::paragraph(waiting_text());
            if (modal.dismissed()) open_ = Overlay::none;
            return;
        }
        viewer_ = review_ ? std::make_unique<Viewer>(context_, *review_)
                          : std::make_unique<Viewer>(context_, *views, names());
        viewer_turn_ = session_.state().view->turn;
        open_ = Overlay::none;
        ui::request_frame();
    }

    void draw_viewer() {
        viewer_->frame();
        const MatchState& match = session_.state();
        if (!review_ && match.can_order() && match.view->turn != viewer_turn_) {
            ui::banner(fmt::format("Turn {} has begun", match.view->turn));
        }
        if (match.view->seat && session_.game().info.rematch() != 0) {
            ui::banner("Your friends are in a rematch. Go back to join it.");
        }
        if (viewer_->closed) viewer_.reset();
    }

    void draw_end_screen() {
        const View& view = *session_.state().view;
        if (!view.outcome) return;
        const ui::Modal modal{"end screen", "", {1140, 660}};
        const bool lost = view.seat && !view.outcome->winners.contains(*view.seat);
        const ui::Vec corner = ui::Vec{ImGui::GetCursorScreenPos().x, ImGui::GetWindowPos().y + 16};
        const ui::Rect verdict =
            ui::draw_text(ui::canvas(), corner, ui::fitted(verdict_of(view, names()), ui::Font::title, ui::room() - 50),
                          ui::Font::title, lost ? ui::ink::text : ui::ink::warning);
        ui::draw_text(ui::canvas(), verdict.at(ui::anchor::bottom_left) + ui::Vec{0, 2},
                      ui::fitted(ending_of(view, names()), ui::Font::body, ui::room()), ui::Font::body, ui::ink::muted);
        ui::gap(26);
        if (review() == nullptr) {
            const ui::Region region{"waiting", {0, -52}};
            draw_placeholder(waiting_text());
        } else if (const GreatBattle* great = results_.draw(*review_, view.seat, 52)) {
            viewer_ = std::make_unique<Viewer>(context_, *review_);
            viewer_->watch(*great);
        }
        draw_end_buttons(view);
        if (modal.dismissed()) open_ = Overlay::none;
    }

    void draw_end_buttons(const View& view) {
        const ui::ButtonOptions of_replay{.size = {150, 44}, .enabled = review_.has_value()};
        if (ui::button("Watch the replay", of_replay)) viewer_ = std::make_unique<Viewer>(context_, *review_);
        ui::same_line();
        if (ui::button("Save the replay", of_replay)) save_replay();
        ui::align_right(view.seat ? 298 : 110);
        if (ui::button("Leave", {.size = {110, 44}})) visit_.leave_game();
        if (!view.seat) return;
        ui::same_line();
        const bool offered = session_.game().info.rematch() != 0;
        if (ui::button(offered ? "Join the rematch" : "Rematch",
                       {.look = ui::Look::primary,
                        .size = {180, 44},
                        .tip = offered ? "" : "A new lobby with the same friends and settings",
                        .id = "rematch"})) {
            session_.ask([](v1::ClientMessage& message) { message.mutable_rematch(); });
        }
    }

    void save_replay() {
        // The dice key's first digits keep two games of one name and day apart.
        const std::string name = fmt::format("{:%Y-%m-%d} {} {}", fmt::localtime(std::time(nullptr)),
                                             session_.state().name, review_->replay().dice_key().substr(0, 6));
        const std::filesystem::path file =
            visit_.shell.profile.replays() / (file_name_for(name) + std::string{wire::replay_ending});
        if (const auto saved = save_file(file, *archive_.replay())) {
            context_.notify("Saved as " + file.string(), ui::ink::good);
        } else {
            context_.complain(saved.error());
        }
    }

    Visit& visit_;
    Context& context_;
    Session& session_;
    Archive archive_;
    std::unique_ptr<Scene> game_;
    Overlay open_ = Overlay::none;
    std::unique_ptr<Dialog> menu_;
    Graph graph_;
    Results results_;
    std::optional<Review> review_;
    std::string replay_fault_;
    std::unique_ptr<Viewer> viewer_;
    Turn viewer_turn_ = 0;
};

}  // namespace

std::unique_ptr<Scene> play_scene(Visit& visit) {
    return std::make_unique<PlayScene>(visit);
}

}  // namespace brawl::client
