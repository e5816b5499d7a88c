#include <fmt/format.h>

#include "client/control/mood_of_game.hpp"
#include "client/panels/game_scene.hpp"
#include "client/scenes/challenges/challenge_overlays.hpp"
#include "client/scenes/lobby/guest_list.hpp"
#include "client/scenes/play/defeat_dialog.hpp"
#include "client/scenes/play/digest_screen.hpp"
#include "client/scenes/play/game_menu.hpp"
#include "client/scenes/play/leaving_dialogs.hpp"
#include "client/scenes/play/review_overlays.hpp"
#include "client/scenes/play/watch_bar.hpp"
#include "client/session/defeat.hpp"
#include "client/session/review/played_game.hpp"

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
          review_{server},
          challenge_{server} {
        context_.game_mark = session_.game().info.dice_commitment;
        // Later absences are mere breaks of the connection, after which nothing may take the keyboard.
        open_digest(DigestScreen::Opening::unasked);
    }

    void frame() override {
        follow_news();
        context_.mood = mood_.follow(*session_.state().view);
        if (review_.viewer() != nullptr) return review_.draw_viewer();
        if (digest_ && digest_->shows_battle()) return digest_->frame();
        make_way_for_chat();
        if (review_.fills_screen()) return review_.draw();
        game_->frame();
        draw_watch_bar(server_);
        draw_questions();
        take_wanted_overlay();
        review_.draw();
        challenge_.draw();
        if (digest_) digest_->frame();
        if (digest_ && digest_->closed) digest_.reset();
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
    /// Otherwise the line that follows the key would press the dialog's buttons.
    void make_way_for_chat() {
        const bool covered = dialog_ || digest_ || review_.is_open();
        if (!covered || !ui::one_dialog_has_keyboard() || !context_.commands.pressed_over_dialog(Command::chat)) return;
        dialog_.reset();
        digest_.reset();
        review_.open(Overlay::none);
        server_.chat.want_keyboard();
    }

    void take_wanted_overlay() {
        if (context_.wanted_overlay == Overlay::none || context_.wanted_overlay == Overlay::settings ||
            context_.wanted_overlay == Overlay::help) {
            return;
        }
        const Overlay wanted = challenge_.open(std::exchange(context_.wanted_overlay, Overlay::none));
        // Until the game is over, a defeat is the only result that there is.
        const bool defeat = wanted == Overlay::results && !session_.state().view->outcome;
        dialog_ = defeat ? defeat_dialog(server_) : wanted == Overlay::menu ? game_menu(server_) : nullptr;
        digest_.reset();
        if (wanted == Overlay::digest) open_digest(DigestScreen::Opening::asked_for);
        review_.open(defeat ? Overlay::none : wanted);
        ui::request_frame();
    }

    void open_digest(DigestScreen::Opening opening) {
        if (session_.game().absence && session_.state().can_order()) digest_.emplace(context_, session_, opening);
    }

    std::ptrdiff_t seat_requests() const {
        return session_.is_host() ? std::ranges::count_if(session_.game().info.guests, &Guest::wants_seat) : 0;
    }

    void follow_news() {
        const MatchState& match = session_.state();
        const bool new_turn = std::exchange(turn_seen_, match.view->turn) != match.view->turn;
        const bool new_request = std::exchange(requests_seen_, seat_requests()) < seat_requests();
        const bool needs_player = match.view->outcome || (match.can_order() && !match.ready);
        if (new_request || (new_turn && needs_player)) context_.attention_wanted = true;
        const auto seat = match.own_seat();
        if (seat && !match.challenge && (match.view->outcome || (*match.view)[*seat].out))
            note_finished_game(context_.settings);
        add_to_record();
        const std::string& stopped = session_.game().play_on_stopped;
        if (new_turn && !stopped.empty() && !digest_) context_.notify(stopped);
    }

    void add_to_record() {
        const auto game =
            recorded_ ? std::nullopt : played_game(*session_.state().view, session_.game().info, date_now());
        if (!game) return;
        recorded_ = true;
        if (const auto added = server_.shell.record.add(*game); !added) {
            context_.complain(fmt::format("This game is not in your record: {}", added.error()));
        }
    }

    /// What waits for an answer, and takes no keys.
    void draw_questions() {
        const std::optional<Date> away = away_until(session_);
        if (session_.state().view->outcome || (seat_requests() == 0 && !away && !is_invited_to_watch(session_))) return;
        const ui::Panel panel{"questions",
                              {.at = ui::screen().at(ui::anchor::top) + ui::Vec{0, ui::cramped() ? 62.0F : 156.0F},
                               .pivot = ui::anchor::top,
                               .size = {480, 0},
                               .max_height = 200}};
        if (away) {
            form_label(fmt::format("An AI stands in for you until {}", day_text(*away, date_now())), {},
                       ui::room() - 118);
            if (ui::button("I am back", {.size = {110, ui::control_height}})) session_.set_away(std::nullopt);
        }
        if (session_.is_host()) draw_guests(server_, true);
        draw_invitation_to_watch(server_);
    }

    ServerContext& server_;
    Context& context_;
    Session& session_;
    std::unique_ptr<Scene> game_;
    ReviewOverlays review_;
    ChallengeOverlays challenge_;
    std::optional<DigestScreen> digest_;
    std::unique_ptr<Dialog> dialog_;
    MoodOfGame mood_;
    Turn turn_seen_ = 0;
    bool recorded_ = false;
    std::ptrdiff_t requests_seen_ = 0;
};

}  // namespace

std::unique_ptr<Scene> play_scene(ServerContext& server) {
    return std::make_unique<PlayScene>(server);
}

}  // namespace brawl::client
