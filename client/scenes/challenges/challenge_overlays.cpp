#include "client/scenes/challenges/challenge_overlays.hpp"

#include <fmt/format.h>

#include "client/map/brush.hpp"
#include "client/map/challenge_art.hpp"
#include "client/map/portraits/portrait.hpp"
#include "client/panels/goal_panel.hpp"
#include "client/scenes/dialogs/dialogs.hpp"
#include "client/session/words/rival_words.hpp"
#include "client/ui/control_list.hpp"

namespace brawl::client {
namespace {

void draw_paragraphs(const std::vector<std::string>& paragraphs, Ink colour = ui::ink::text) {
    for (const std::string& words : paragraphs) ui::quotation(words, ui::Font::body, colour);
}

void draw_centred(std::string_view words, ui::Font font, Ink colour) {
    const Rect line = ui::reserve({0, ui::text_size(words, font, ui::room()).y});
    ui::draw_text(ui::canvas(), line.at(ui::anchor::top), words, font, colour, ui::anchor::top, line.size().x);
    ui::list_control("text", line, ui::Listed::text, words);
}

/// The first rival's face and name, to the left of what is drawn next.
void draw_villain(const challenge::Challenge& set) {
    constexpr float side = 124;
    const std::string& name = set.seats[1].name;
    const Rect box = ui::reserve({side, side + 6 + ui::text_size(name, ui::Font::label, side).y});
    draw_face(ui::canvas(), {box.min, box.min + Vec{side, side}}, SeatId{1}, villain_face(name));
    ui::draw_text(ui::canvas(), box.at(ui::anchor::top) + Vec{0, side + 6}, name, ui::Font::label,
                  ui::seat_ink(SeatId{1}), ui::anchor::top, side);
    ui::same_line(18);
}

void draw_hint(std::size_t number, const std::string& words) {
    const float wrap = ui::room() - 50;
    const Rect box = ui::reserve({0, ui::text_size(words, ui::Font::body, wrap).y + 16});
    ui::draw_box(ui::canvas(), box, ui::faded(ui::ink::primary, 0.13F));
    ui::draw_text(ui::canvas(), box.min + Vec{18, 8}, std::to_string(number + 1), ui::Font::strong, ui::ink::accent,
                  ui::anchor::top);
    ui::draw_text(ui::canvas(), box.min + Vec{38, 8}, words, ui::Font::body, ui::ink::text, ui::anchor::top_left, wrap);
    ui::list_control("hint", box, ui::Listed::text, words);
    ui::gap(-3);
}

/// The medal drops into place among rays and sparks. `age` runs from 0 to 1.
void draw_award(Rect stage, challenge::Medal medal, float age) {
    const float radius = stage.size().y * 0.29F;
    const Vec centre = stage.at({0.5F, 0.64F});
    const Ink metal = medal_ink(medal);
    const Brush rays{ui::canvas(), centre, radius * 5, smooth_step(0.2F, 0.8F, age)};
    ui::canvas().PushClipRect(stage.min - Vec{0, 40}, stage.max + Vec{0, 30}, true);
    for (int ray = 0; ray < 14; ++ray) {
        const float turn = full_circle * (static_cast<float>(ray) + 0.4F * smooth_step(0, 1, age)) / 14;
        const float reach = 0.42F + 0.58F * std::pow(std::cos(turn), 2.0F);
        rays.at({}, reach, turn).fill({{0, 0}, {1, -0.08F}, {1, 0.08F}}, ui::faded(metal, 0.34F), ui::faded(metal, 0));
    }
    for (int spark = 0; spark < 18 - 5 * static_cast<int>(medal); ++spark) {
        const Vec way = at_angle(static_cast<float>(spark) * 2.4F);
        const float out = (0.35F + 0.6F * scatter(spark, 2)) * smooth_step(0.15F, 1, age);
        rays.spark({way.x * out, way.y * out * 0.26F - 0.06F}, 0.012F + 0.02F * scatter(spark, 3),
                   lighter(metal, 0.5F));
    }
    const float landed = smooth_step(0, 0.35F, age);
    draw_medal(ui::canvas(), centre - Vec{0, (1 - landed) * radius}, radius, medal, landed);
    ui::canvas().PopClipRect();
}

/// The fewest turns of the player's other wins of this challenge.
std::optional<Turn> best_before(const PlayerRecord& record, const GameInfo& info) {
    std::vector<PlayedGame> others = record.games();
    std::erase_if(others, [&](const PlayedGame& game) { return game.key == info.dice_commitment; });
    const PlayedGame* best = best_of_challenge(others, info.settings.challenge);
    return best == nullptr ? std::nullopt : std::optional(best->turns);
}

}  // namespace

challenge::ChallengePtr next_challenge(const Session& session) {
    const auto& outcome = session.state().view->outcome;
    if (!outcome || !outcome->winners.contains(challenger)) return nullptr;
    const auto all = challenge::built_in_challenges();
    const auto found = std::ranges::find(all, session.game().info.settings.challenge, &challenge::Challenge::id);
    return found == all.end() || found + 1 == all.end() ? nullptr : found[1];
}

std::unique_ptr<Dialog> start_again_dialog(Turn reached, std::function<void()> restart) {
    return confirm_dialog("Start again?", fmt::format("This try, which has reached turn {}, is dropped.", reached),
                          "Start again", std::move(restart));
}

void restart_challenge(ServerContext& server) {
    const EnteredGame& game = server.session.game();
    const std::uint64_t unfinished = game.match.view->outcome ? 0 : game.id;
    const NewGame again{.challenge =
                            challenge::built_in_challenge(game.info.settings.challenge).value_or(game.match.challenge)};
    const auto restart = [&server, again, unfinished] {
        server.session.create_game(again, [&server, unfinished](const Result<>& opened) {
            if (!opened) return server.shell.context.complain(capitalised(opened.error()));
            if (unfinished != 0) server.session.delete_game(unfinished);
        });
    };
    if (unfinished == 0) return restart();
    server.dialog = start_again_dialog(game.match.view->turn, restart);
}

ChallengeOverlays::ChallengeOverlays(ServerContext& server) : server_{server}, session_{server.session} {
    const std::string& id = session_.game().info.settings.challenge;
    if (!session_.state().challenge || server_.briefed_challenge == id) return;
    server_.briefed_challenge = id;
    server_.hints_shown = 0;
    if (session_.state().view->turn == 1) open_ = Overlay::story;
}

Overlay ChallengeOverlays::open(Overlay wanted) {
    open_ = Overlay::none;
    const MatchState& match = session_.state();
    if (!match.challenge || match.own_seat() != challenger) return wanted;
    if (wanted == Overlay::results && match.view->outcome && !medal_shown_) wanted = Overlay::medal;
    if (wanted != Overlay::story && wanted != Overlay::hints && wanted != Overlay::medal) return wanted;
    open_ = wanted;
    if (wanted == Overlay::hints) server_.hints_shown = std::max<std::size_t>(server_.hints_shown, 1);
    if (wanted == Overlay::medal && !std::exchange(medal_shown_, true)) {
        opened_at_ = ui::now();
        // Each loss gives away a little more.
        if (!match.view->outcome->winners.contains(challenger)) ++server_.hints_shown;
    }
    return Overlay::none;
}

void ChallengeOverlays::draw() {
    if (open_ == Overlay::story || open_ == Overlay::hints) draw_briefing();
    if (open_ == Overlay::medal && session_.state().view->outcome) draw_ending();
}

void ChallengeOverlays::draw_briefing() {
    const challenge::Challenge& set = challenge();
    const View& view = *session_.state().view;
    const ui::Modal modal{"briefing", set.name(), {ui::cramped() ? 640.0F : 740.0F, 0}};
    if (!ui::cramped() && set.seats.size() > 1) draw_villain(set);
    ImGui::BeginGroup();
    draw_paragraphs(set.story, server_.hints_shown > 0 ? ui::ink::muted : ui::ink::text);
    ImGui::EndGroup();
    ui::gap(4);
    ui::caption("Your goal");
    draw_goal_lines(goal_lines(set, view.turn > 1 ? &view : nullptr), ui::Font::strong);
    draw_par_row(set.par, view.turn > 1 ? challenge::medal_for(set.par, view.turn) : std::nullopt);
    draw_hints();
    ui::gap(6);
    const std::size_t shown = server_.hints_shown;
    if (!set.hints.empty() && ui::button(shown == 0 ? "A hint" : "Another hint",
                                         {.size = {140, 40}, .enabled = shown < set.hints.size(), .id = "hint"})) {
        ++server_.hints_shown;
        hint_added_ = true;
    }
    if (set.hints.empty()) ui::reserve({1, 40});
    if (view.turn > 1) {
        ui::same_line();
        if (ui::button("Start again", {.size = {120, 40}, .tip = "From turn 1. This try is dropped."}))
            restart_challenge(server_);
    }
    ui::align_right(180);
    ui::default_focus();
    const bool begun =
        ui::button(view.turn == 1 ? "Begin" : "Back to the game", {.look = ui::Look::primary, .size = {180, 40}});
    if (begun || modal.finished()) open_ = Overlay::none;
}

void ChallengeOverlays::draw_hints() {
    const std::vector<std::string>& hints = challenge().hints;
    const std::size_t shown = std::min(server_.hints_shown, hints.size());
    if (shown == 0) return;
    ui::gap(4);
    ui::caption("Hints");
    for (std::size_t hint = 0; hint < shown; ++hint) draw_hint(hint, hints[hint]);
    if (std::exchange(hint_added_, false)) ImGui::SetScrollHereY(0.5F);
}

void ChallengeOverlays::draw_ending() {
    const Outcome& outcome = *session_.state().view->outcome;
    const bool won = outcome.winners.contains(challenger);
    const ui::Modal modal{"medal", challenge().name(), {600, 0}};
    if (won) {
        draw_win(outcome.turns);
    } else {
        draw_loss();
    }
    ui::gap(8);
    draw_ending_buttons(won);
    if (modal.finished()) open_ = Overlay::none;
}

void ChallengeOverlays::draw_win(Turn turns) {
    constexpr float award_seconds = 1.4F;
    const challenge::Challenge& set = challenge();
    const GameInfo& info = session_.game().info;
    const challenge::Medal medal = challenge::medal_for(set.par, turns).value_or(challenge::Medal::bronze);
    const float age =
        ui::reduced_motion() ? 1 : std::min(1.0F, static_cast<float>(ui::now() - opened_at_) / award_seconds);
    if (age < 1) ui::request_frame();
    if (!info.practice) draw_award(ui::reserve({0, ui::cramped() ? 64.0F : 150.0F}), medal, age);
    draw_centred(info.practice ? fmt::format("Won in turn {}", turns)
                               : fmt::format("{} in turn {}", capitalised(challenge::medal_names[index(medal)]), turns),
                 ui::cramped() ? ui::Font::heading : ui::Font::title, info.practice ? ui::ink::text : medal_ink(medal));
    const auto before = best_before(server_.shell.record, info);
    const std::string remark = info.practice     ? "You went back in this game, so it earns no medal."
                               : !before         ? ""
                               : turns < *before ? fmt::format("A new best. It was turn {}.", *before)
                                                 : fmt::format("Your best is turn {}.", *before);
    ui::gap(-6);
    if (!remark.empty()) draw_centred(remark, ui::Font::body, ui::ink::muted);
    ui::gap(8);
    draw_paragraphs(set.epilogue);
    ui::gap(4);
    draw_par_row(set.par, medal);
    if (set.idea.empty()) return;
    ui::figure(medal == challenge::Medal::gold ? "What it teaches" : "The way to gold", set.idea, ui::ink::accent);
}

void ChallengeOverlays::draw_loss() {
    const MatchState& match = session_.state();
    const std::vector<std::string>& hints = challenge().hints;
    ui::text("Not this time", ui::Font::title);
    ui::paragraph(failure_text(*match.view, match.names()), ui::Font::body, ui::ink::text);
    if (hints.empty()) return;
    ui::gap(4);
    ui::caption("For the next try");
    for (std::size_t hint = 0; hint < std::min(server_.hints_shown, hints.size()); ++hint) draw_hint(hint, hints[hint]);
}

void ChallengeOverlays::draw_ending_buttons(bool won) {
    const challenge::ChallengePtr next = next_challenge(session_);
    const ui::Vec size{ui::share_of_room(next ? 4 : 3), 48};
    const auto button = [&](std::string_view label, bool leads, std::string_view detail = {}) {
        if (leads) ui::default_focus();
        return ui::button(label,
                          {.look = leads ? ui::Look::primary : ui::Look::normal, .size = size, .detail = detail});
    };
    if (button("Results", false)) server_.shell.context.wanted_overlay = Overlay::results;
    ui::same_line();
    if (button("Challenges", won && !next)) server_.leave_game();
    ui::same_line();
    if (button("Try again", !won)) restart_challenge(server_);
    if (!next) return;
    ui::same_line();
    if (button("Next", true, next->name())) session_.create_game({.challenge = next});
}

}  // namespace brawl::client
