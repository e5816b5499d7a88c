#include "client/scenes/review/viewer.hpp"

#include <fmt/format.h>

#include "client/map/fitted_name.hpp"
#include "client/map/portraits/portrait.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/scenes/review/debrief_rows.hpp"

namespace brawl::client {
namespace {

constexpr float viewer_bar_height = 54;
constexpr float viewer_side_width = 250;
constexpr float timeline_height = 58;
constexpr float retry_width = 190;
constexpr std::array seconds_a_turn{1.0, 0.33, 0.1};

}  // namespace

Viewer::Viewer(Context& context, Review& review) : context_{context}, review_{&review}, names_{review.names()} {}

Viewer::Viewer(Context& context, Views views, SeatNames names)
    : context_{context}, names_{std::move(names)}, views_{std::move(views)} {
    go_to(last_place());
}

void Viewer::watch(const Highlight& highlight) {
    next_step_.reset();
    moment_.reset();
    if (const auto* moment = std::get_if<Moment>(&highlight)) {
        moment_ = *moment;
        eyes_ = moment->eyes ? static_cast<int>(*moment->eyes) + 1 : 0;
        return go_to(moment->turn - 1);
    }
    const auto& battle = std::get<DecisiveBattle>(highlight);
    eyes_ = 0;
    wanted_battle_ = battle;
    go_to(battle.turn);
}

void Viewer::show_wanted_view() {
    const auto eyes = eyes_ == 0 ? std::nullopt : std::optional{static_cast<SeatId>(eyes_ - 1)};
    const auto wanted = review_ != nullptr ? review_->view(eyes, place_ + 1) : Result<ViewPtr>{views_[place_]};
    if (!wanted) return ui::request_frame_in(0.02);
    if (!*wanted) {
        context_.complain(capitalised(wanted->error()));
        next_step_.reset();
        wanted_battle_.reset();
        closed = !shown_;
        if (closed) return;
        eyes_ = shown_->seat ? static_cast<int>(*shown_->seat) + 1 : 0;
        place_ = shown_->turn - 1;
        shown_is_wanted_ = true;
        return;
    }
    shown_ = **wanted;
    shown_is_wanted_ = true;
    if (map_) {
        map_->show(shown_);
    } else {
        map_.emplace(shown_);
    }
    if (moment_ && moment_->turn != view().turn) moment_.reset();
    map_->point_out(moment_ ? moment_->star : std::nullopt);
    const auto battle = std::exchange(wanted_battle_, std::nullopt);
    if (!battle) return;
    for (const BattleReport& report : view().report.battles) {
        if (report.star == battle->star && report.attacker == battle->attacker) return map_->watch({report});
    }
}

void Viewer::go_to(int place) {
    place_ = std::clamp(place, 0, last_place());
    shown_is_wanted_ = false;
    show_wanted_view();
}

void Viewer::toggle_play() {
    const bool from_start = !next_step_ && place_ == last_place();
    if (from_start) go_to(0);
    next_step_ = next_step_ ? std::nullopt : std::optional{ui::now() + (from_start ? seconds_a_turn[speed_] : 0)};
}

void Viewer::play_on() {
    if (!next_step_ || !shown_is_wanted_ || map_->watching() || window_ != Window::none) return;
    if (ui::now() >= *next_step_) {
        next_step_ = ui::now() + seconds_a_turn[speed_];
        go_to(place_ + 1);
        if (!next_step_) return;
    }
    ui::request_frame_in(*next_step_ - ui::now());
    if (place_ == last_place()) next_step_.reset();
}

void Viewer::frame() {
    if (!shown_is_wanted_ && !closed) show_wanted_view();
    if (!map_) return ui::banner("Reading the replay…", ui::ink::accent);
    const ui::Rect screen = ui::screen();
    map_->frame(context_, names_,
                {{0, viewer_bar_height}, screen.max - ui::Vec{viewer_side_width + 14, timeline_height + 14}});
    if (!map_->watching()) {
        draw_top_bar();
        draw_side_panel();
        draw_timeline();
        if (moment_) draw_moment_caption(*moment_, (screen.max.x - viewer_side_width) / 2, viewer_bar_height + 14);
        read_keys();
    }
    draw_window();
    play_on();
}

void Viewer::read_keys() {
    Commands& keys = context_.commands;
    if (keys.pressed(Command::replay_play)) toggle_play();
    if (keys.pressed(Command::replay_back) || keys.pressed(Command::cursor_left)) go_to(place_ - 1);
    if (keys.pressed(Command::replay_forward) || keys.pressed(Command::cursor_right)) go_to(place_ + 1);
    if (keys.pressed(Command::graphs)) window_ = Window::graphs;
    if (keys.pressed(Command::watch_battles)) map_->watch(view().report.battles);
    if (keys.pressed(Command::focus_panels)) in_panels_ = !in_panels_;
    if (keys.pressed(Command::back) && !std::exchange(in_panels_, false)) closed = true;
}

void Viewer::draw_top_bar() {
    const ui::Panel bar{"viewer bar",
                        {.size = {ui::screen().size().x, viewer_bar_height}, .padding = {14, 10}, .rounding = 0}};
    if (ui::icon_button("back", ui::Icon::left, {.tip = "Back"})) closed = true;
    const std::string heading = review_ != nullptr ? "Replay: " + review_->replay().game_name() : "Your past turns";
    ui::draw_text(ui::canvas(), {62, viewer_bar_height / 2},
                  ui::fitted(heading, ui::Font::heading, bar.box().size().x - (retry_ ? 740.0F : 540.0F)),
                  ui::Font::heading, ui::ink::text, ui::anchor::left);
    ui::align_right((review_ != nullptr ? 446.0F : 90.0F) + (retry_ ? retry_width + 8 : 0));
    if (retry_) draw_retry();
    const ui::ButtonOptions quiet{.look = ui::Look::quiet, .size = {90, ui::control_height}};
    if (ui::button("Graphs", quiet)) window_ = Window::graphs;
    if (review_ == nullptr) return;
    ui::same_line();
    if (ui::button("Results", quiet)) window_ = Window::results;
    ui::same_line();
    std::vector<std::string> eyes{"No fog"};
    for (const std::string& name : names_) eyes.push_back("As seen by " + name);
    if (ui::dropdown("eyes", eyes_, eyes, viewer_side_width)) go_to(place_);
}

void Viewer::draw_retry() {
    const bool possible = !view().outcome && !view()[*player_].out;
    const std::string tip =
        possible ? "A new game from this turn, with new dice · " + context_.commands.keymap.hint(Command::try_again)
                 : "Step back to a turn that you played";
    const bool pressed =
        ui::button(possible ? fmt::format("Try again from turn {}", view().turn) : "Try again",
                   {.size = {retry_width, ui::control_height}, .enabled = possible, .tip = tip, .id = "try again"});
    ui::same_line();
    if (!possible || !(pressed || context_.commands.pressed(Command::try_again))) return;
    next_step_.reset();
    retry_(view().turn);
}

void Viewer::draw_side_panel() {
    const ui::Panel panel{"viewer side",
                          {.at = {ui::screen().max.x - 14, viewer_bar_height + 14},
                           .pivot = ui::anchor::top_right,
                           .size = {viewer_side_width, 0},
                           .max_height = ui::screen().size().y - viewer_bar_height - timeline_height - 56}};
    const auto goal = static_cast<float>(stars_to_win(view()));
    for (std::size_t number = 0; number < names_.size(); ++number) {
        const auto seat = static_cast<SeatId>(number);
        draw_face(ui::canvas(), ui::reserve({30, 30}), seat,
                  face_of(view(), seat, names_[number], character_called(names_[number])),
                  {.opacity = view()[seat].out ? 0.35F : 1});
        ui::same_line(8);
        ImGui::BeginGroup();
        const std::string stars = view()[seat].out ? "out" : fmt::format("{} ★", view()[seat].stars);
        const float stars_width = ui::text_size(stars, ui::Font::strong).x;
        ui::seat_label(seat, fitted_name(names_[number], ui::Font::strong, ui::room() - stars_width - 30));
        ui::align_right(stars_width);
        ui::text(stars, ui::Font::strong);
        ui::gap(-4);
        ui::bar(static_cast<float>(view()[seat].stars) / goal, ui::seat_ink(seat));
        ImGui::EndGroup();
    }
    const std::vector<BattleReport>& battles = view().report.battles;
    if (battles.empty()) return;
    ui::gap(8);
    ui::caption(fmt::format("Battles of turn {}", view().turn - 1));
    for (const BattleReport& report : battles) {
        const ui::Scope scope(&report - battles.data());
        ui::gap(-6);
        const ui::Touch row = ui::list_row("battle", 28);
        const ui::Vec left = row.box.at(ui::anchor::left);
        static constexpr std::array results{"failed at", "took", "fell back from"};
        const std::string story =
            fmt::format("{} {}", results[index(report.battle.result)], star_name(view(), report.star));
        ui::draw_emblem(ui::canvas(), left + ui::Vec{10, 0}, 5, report.attacker, ui::seat_ink(report.attacker));
        ui::draw_text(ui::canvas(), left + ui::Vec{24, 0}, ui::fitted(story, ui::Font::small, row.box.size().x - 46),
                      ui::Font::small, ui::ink::text, ui::anchor::left);
        if (report.defender) {
            ui::draw_emblem(ui::canvas(), row.box.at(ui::anchor::right) - ui::Vec{10, 0}, 5, *report.defender,
                            ui::seat_ink(report.defender));
        }
        if (row.pressed) map_->watch({report});
    }
}

void Viewer::draw_timeline() {
    const ui::Rect screen = ui::screen();
    const ui::Panel panel{"timeline",
                          {.at = {14, screen.max.y - 14},
                           .pivot = ui::anchor::bottom_left,
                           .size = {screen.size().x - 28, timeline_height},
                           .padding = {12, 12}}};
    const Keymap& keys = context_.commands.keymap;
    if (ui::icon_button("play", next_step_ ? ui::Icon::pause : ui::Icon::play,
                        {.look = ui::Look::primary,
                         .size = {56, ui::control_height},
                         .tip = "Play or pause · " + keys.hint(Command::replay_play)})) {
        toggle_play();
    }
    const auto step = [&](ui::Icon icon, const std::string& tip, int place) {
        ui::same_line(4);
        if (ui::stepping(ui::icon_button(tip, icon, {.look = ui::Look::quiet, .tip = tip}))) go_to(place);
    };
    step(ui::Icon::first, "The first turn", 0);
    step(ui::Icon::left, "Turn before · " + keys.hint(Command::replay_back), place_ - 1);
    step(ui::Icon::right, "Turn after · " + keys.hint(Command::replay_forward), place_ + 1);
    step(ui::Icon::last, "The last turn", last_place());
    ui::same_line();
    const ui::Rect label = ui::reserve({84, ui::control_height});
    ui::draw_text(ui::canvas(), label.centre(), view().outcome ? "The end" : fmt::format("Turn {}", view().turn),
                  ui::Font::strong, ui::ink::text, ui::anchor::centre);
    ui::same_line();
    if (int place = place_;
        ui::slider("turn", place, {.high = last_place()}, -166, ui::ink::accent, ui::control_height)) {
        go_to(place);
    }
    ui::same_line(16);
    static const std::vector<std::string> speeds{"1×", "3×", "10×"};
    ui::segments("speed", speed_, speeds);
}

template <class T>
const T* Viewer::once_read(const Result<T>* part) {
    if (part != nullptr && *part) return &**part;
    ui::request_frame_in(0.05);
    if (part == nullptr) return nullptr;
    context_.complain(capitalised(part->error()));
    window_ = Window::none;
    return nullptr;
}

void Viewer::draw_window() {
    if (window_ == Window::graphs) draw_graphs();
    if (window_ == Window::results) draw_results();
}

void Viewer::draw_graphs() {
    std::vector<TurnFigures> turns = figures_of(views_);
    if (const Chronicle* chronicle = review_ != nullptr ? once_read(review_->chronicle()) : nullptr)
        turns = chronicle->turns;
    if (!graph_.draw_dialog(turns, view(), names_, "Reading the record…")) window_ = Window::none;
}

void Viewer::draw_results() {
    const ViewPtr* read = once_read(review_->last_view());
    if (read == nullptr) return;
    const View& last = **read;
    const ui::Modal modal{"replay results", last.outcome ? ending_of(last, names_) : "Results", {1140, 600}};
    const Chronicle* chronicle = once_read(review_->chronicle());
    const Debrief* debrief = once_read(review_->debrief(view().seat));
    const auto chosen = results_.draw({.last = last,
                                       .names = names_,
                                       .you = view().seat,
                                       .standings = standings_of(last, chronicle),
                                       .chronicle = chronicle,
                                       .waiting = "Reading the record…",
                                       .dice_key = review_->replay().dice_key(),
                                       .dice_commitment = review_->replay().dice_commitment(),
                                       .debrief = debrief,
                                       .debrief_waiting = "Reading the record…"},
                                      0);
    if (chosen) watch(*chosen);
    if (chosen || modal.dismissed()) window_ = Window::none;
}

}  // namespace brawl::client
