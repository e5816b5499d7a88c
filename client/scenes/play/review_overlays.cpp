#include "client/scenes/play/review_overlays.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include "client/scenes/challenges/challenge_overlays.hpp"
#include "client/scenes/dialogs/dialogs.hpp"
#include "client/session/words/record_words.hpp"

namespace brawl::client {

void ReviewOverlays::open(Overlay overlay) {
    open_ = overlay;
    replay_use_ = ReplayUse::none;
    history_.try_again();
}

void ReviewOverlays::draw() {
    // It comes while the last turn and the parade play.
    if (session_.state().view->outcome) history_.chronicle();
    if (open_ == Overlay::graphs) draw_graphs();
    if (open_ == Overlay::history) open_history();
    if (open_ == Overlay::results) draw_end_screen();
}

std::string ReviewOverlays::verdict() const {
    return verdict_of(*session_.state().view, names(), session_.seat());
}

/// Null until the game is over, and its replay has come.
Review* ReviewOverlays::review() {
    if (!session_.state().view->outcome || !replay_fault_.empty()) return nullptr;
    if (!review_) {
        const std::string* bytes = history_.replay();
        if (bytes == nullptr) return nullptr;
        auto replay = wire::Replay::open(*bytes);
        if (!replay) {
            replay_fault_ = replay.error();
            return nullptr;
        }
        review_.emplace(std::move(*replay));
    }
    return &*review_;
}

std::string ReviewOverlays::waiting_text() const {
    const std::string& fault = replay_fault_.empty() ? history_.error() : replay_fault_;
    return fault.empty() ? "Fetching the game’s record…" : capitalised(fault);
}

void ReviewOverlays::draw_graphs() {
    // What the seat knew while the game runs, and everything afterwards.
    const View& view = *session_.state().view;
    std::vector<TurnFigures> turns;
    if (view.outcome) {
        if (const Chronicle* chronicle = history_.chronicle()) turns = chronicle->turns;
    } else if (const Views* views = history_.views()) {
        turns = figures_of(*views);
    }
    if (!graph_.draw_dialog(turns, view, names(), waiting_text())) open_ = Overlay::none;
}

void ReviewOverlays::open_history() {
    if (session_.state().view->outcome) {
        if (review() != nullptr) viewer_ = std::make_unique<Viewer>(context_, *review_);
    } else if (const Views* views = history_.views()) {
        viewer_ = std::make_unique<Viewer>(context_, *views, names());
    }
    if (!viewer_) {
        const ui::Modal modal{"history", "Past turns", {420, 0}};
        ui::paragraph(waiting_text());
        if (modal.dismissed()) open_ = Overlay::none;
        return;
    }
    viewer_turn_ = session_.state().view->turn;
    offer_retry();
    open_ = Overlay::none;
    ui::request_frame();
}

void ReviewOverlays::offer_retry() {
    const GameInfo& info = session_.game().info;
    if (!info.can_go_back || !info.your_seat) return;
    viewer_->offer_retry(*info.your_seat, [this](Turn turn) {
        const GameInfo& now = session_.game().info;
        if (now.practice || now.phase == GamePhase::over) return session_.go_back(turn);
        retry_question_ = confirm_dialog(fmt::format("Try again from turn {}?", turn),
                                         "That starts a new game, with new dice. This one stays under Continue, but "
                                         "from now on neither counts in your record, and no one can join them.",
                                         "Try again", [this, turn] { session_.go_back(turn); });
    });
}

void ReviewOverlays::add_debrief(GameResults& results) {
    const GameInfo& info = session_.game().info;
    results.note = info.practice ? "A practice game: it sets no record."
                                 : distinction_of(server_.shell.record.games(), info.dice_commitment);
    // The replay of a huge game takes the server a while to make, so it is not fetched unasked.
    constexpr std::int64_t most_star_turns = 40'000;
    const bool is_huge = std::int64_t{results.last.star_count} * results.last.turn > most_star_turns;
    if (is_huge && !results_.debrief_asked_for() && !review_) return;
    results.debrief_waiting = waiting_text();
    // The standings and the graph come first.
    if (results.chronicle == nullptr || review() == nullptr) return;
    const Result<Debrief>* debrief = review_->debrief(results.you);
    results.debrief_waiting = debrief == nullptr || *debrief ? "Reading the record…" : capitalised(debrief->error());
    if (debrief == nullptr) return ui::request_frame_in(0.05);
    if (*debrief) results.debrief = &**debrief;
}

void ReviewOverlays::draw_viewer() {
    viewer_->frame();
    run_dialog(retry_question_);
    const MatchState& match = session_.state();
    if (!review_ && match.can_order() && match.view->turn != viewer_turn_) {
        ui::banner(fmt::format("Turn {} has begun", match.view->turn));
    }
    if (session_.seat() && session_.game().info.rematch != 0) {
        ui::banner("Your friends are in a rematch. Go back to join it.");
    }
    if (viewer_->closed) viewer_.reset();
}

void ReviewOverlays::draw_end_screen() {
    const View& view = *session_.state().view;
    if (!view.outcome) return;
    if (fills_screen()) return finale_.play(context_, view, names(), *session_.seat());
    const ui::Modal modal{"end screen", "", {1140, 720}};
    const GameInfo& info = session_.game().info;
    const challenge::ChallengePtr& set = session_.state().challenge;
    const bool earns_medal = set && !info.practice && view.outcome->winners.contains(challenger);
    const auto medal = earns_medal ? challenge::medal_for(set->par, view.outcome->turns) : std::nullopt;
    draw_verdict(view, names(), session_.seat(), medal);
    const Chronicle* chronicle = history_.chronicle();
    GameResults results{.last = view,
                        .names = names(),
                        .you = session_.seat(),
                        .standings = standings_of(view, chronicle, info),
                        .chronicle = chronicle,
                        .waiting = waiting_text(),
                        .dice_key = info.dice_key,
                        .dice_commitment = info.dice_commitment,
                        .info = &info,
                        .par = set ? std::optional{set->par} : std::nullopt,
                        .medal = medal};
    add_debrief(results);
    if (const auto chosen = results_.draw(results, 52)) want_replay(ReplayUse::watch, chosen);
    draw_end_buttons();
    use_replay();
    if (modal.dismissed()) open_ = Overlay::none;
}

void ReviewOverlays::draw_end_buttons() {
    const auto replay_button = [&](std::string_view label, ReplayUse use) {
        if (ui::button(replay_use_ == use ? "Fetching…" : label, {.size = {150, 44}, .id = label})) want_replay(use);
    };
    replay_button("Watch the replay", ReplayUse::watch);
    ui::same_line();
    replay_button("Save the replay", ReplayUse::save);
    const bool in_challenge = session_.state().challenge != nullptr;
    const bool offers_challenges = session_.seat() && server_.is_on(Home::solo) && !in_challenge && !ui::cramped();
    const challenge::ChallengePtr next = session_.seat() ? next_challenge(session_) : nullptr;
    const float last_width = next && ui::cramped() ? 86 : 180;
    ui::align_right(offers_challenges ? 476 : next ? 232 + last_width : session_.seat() ? 298 : 110);
    if (offers_challenges) {
        if (ui::button("Try a challenge", {.size = {170, 44}, .tip = "Short games that each teach one idea"})) {
            go_to_challenges(server_.shell);
        }
        ui::same_line();
    }
    if (ui::button("Leave", {.size = {110, 44}})) server_.leave_game();
    if (!session_.seat()) return;
    ui::same_line();
    if (in_challenge) {
        const ui::Look look = next ? ui::Look::normal : ui::Look::primary;
        // Only here does Enter go on: among friends, one meant to end a turn must not start a rematch.
        if (!next) ui::default_focus();
        if (ui::button("Try again", {.look = look, .size = {next ? 106 : last_width, 44}})) restart_challenge(server_);
        if (!next) return;
        ui::same_line();
        const std::string name = ui::cramped() ? "" : next->name();
        ui::default_focus();
        if (ui::button("Next", {.look = ui::Look::primary, .size = {last_width, 44}, .detail = name}))
            session_.create_game({.challenge = next});
        return;
    }
    const bool offered = session_.game().info.rematch != 0;
    if (ui::button(offered ? "Join the rematch" : "Rematch",
                   {.look = ui::Look::primary,
                    .size = {180, 44},
                    .tip = offered ? "" : "A new lobby with the same friends and settings",
                    .id = "rematch"})) {
        session_.rematch();
    }
}

void ReviewOverlays::want_replay(ReplayUse use, std::optional<Highlight> highlight) {
    replay_use_ = use;
    wanted_highlight_ = std::move(highlight);
    history_.try_again();
}

void ReviewOverlays::use_replay() {
    if (replay_use_ == ReplayUse::save && history_.replay() != nullptr) {
        save_replay();
    } else if (replay_use_ == ReplayUse::watch && review() != nullptr) {
        viewer_ = std::make_unique<Viewer>(context_, *review_);
        offer_retry();
        if (wanted_highlight_) viewer_->watch(*wanted_highlight_);
    } else if (replay_use_ != ReplayUse::none && !(history_.error().empty() && replay_fault_.empty())) {
        context_.complain(waiting_text());
    } else {
        return;
    }
    replay_use_ = ReplayUse::none;
    ui::request_frame();
}

void ReviewOverlays::save_replay() {
    // The dice key's first digits keep two games of one name and day apart.
    const std::string name = fmt::format("{:%Y-%m-%d} {} {}", fmt::localtime(std::time(nullptr)), session_.state().name,
                                         session_.game().info.dice_key.substr(0, 6));
    const std::filesystem::path file =
        server_.shell.profile.replays() / (file_name_for(name) + std::string{wire::replay_ending});
    if (const auto saved = save_file(file, *history_.replay())) {
        context_.notify("Saved. It is under Replays in the main menu.", ui::ink::good);
    } else {
        context_.complain(saved.error());
    }
}

}  // namespace brawl::client
