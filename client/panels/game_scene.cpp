#include "client/panels/game_scene.hpp"

#include "client/map/descriptions.hpp"
#include "client/map/minimap.hpp"
#include "client/panels/empire_table.hpp"
#include "client/panels/feed.hpp"
#include "client/panels/key_input.hpp"
#include "client/panels/panels.hpp"
#include "client/panels/pointer_input.hpp"
#include "client/panels/turn_controls.hpp"

namespace brawl::client {
namespace {

/// The seat's own battles, but for walkovers and routine wins over neutral stars.
std::vector<BattleReport> battles_worth_showing(const View& before, const View& now) {
    std::vector<BattleReport> battles;
    for (const BattleReport& report : now.report.battles) {
        const bool own = now.seat && (report.attacker == now.seat || report.defender == now.seat);
        const bool first_conquest = before.empire.experience == 0 && battles.empty();
        const bool routine = !report.defender && report.battle.result == BattleResult::captured && !first_conquest;
        const bool fought = !report.battle.rounds.empty() || report.battle.mines.shots > 0;
        if (own && !routine && fought) battles.push_back(report);
    }
    return battles;
}

Sound sound_of_turn(const View& before, const View& now) {
    const auto threats = [](const View& view) {
        return std::ranges::count_if(view.fleets, [&](const FleetView& fleet) { return is_threat(view, fleet); });
    };
    if (threats(now) > threats(before)) return Sound::alert;
    return now[*now.seat].level > before[*now.seat].level ? Sound::level_up : Sound::new_turn;
}

class GameScene : public Scene {
public:
    GameScene(Context& context, Match& match) : board_(context, match) { feed_.record(board_.view(), board_.names); }

    bool navigates() const override { return board_.in_panels; }

    void frame() override {
        board_.odds_cache.begin_frame(patience_for_odds);
        board_.names = board_.match.state().names();
        if (board_.match.state().view != board_.planner.shared_view()) take_view();
        const Vec screen = ui::screen().size();
        const Rect window{{ui::cramped() ? 0 : left_column_width + screen_margin, top_bar_height},
                          {screen.x - right_column_width() - screen_margin, screen.y - 44}};
        board_.map.update(window, board_.battles.active());
        if (board_.battles.active()) {
            watch_battles();
        } else {
            plan();
        }
        if (board_.planner.can_order() && !board_.match.state().draft.resign &&
            board_.orders() != board_.match.state().draft) {
            turn_.stop();
            board_.match.send_orders(board_.orders(), board_.match.state().ready);
        }
        const bool played_out = !board_.map.playback().playing() && !board_.battles.active();
        if (board_.view().outcome && played_out && !std::exchange(results_shown_, true)) {
            board_.context.wanted_overlay = Overlay::results;
        }
        if (board_.odds_cache.owes_answers()) ui::request_frame_in(0.015);
    }

private:
    void take_view() {
        const MatchState& state = board_.match.state();
        const ViewPtr before = board_.planner.shared_view();
        board_.map.show(state.view, board_.planner.moves());
        board_.planner = Planner(state.view, state.draft);
        const View& view = board_.view();
        keep_selection_valid();
        if (!board_.planner.can_order()) board_.dialog = BoardDialog::none;
        if (view.turn == before->turn) return;
        feed_.record(view, board_.names);
        turn_.turn_began(board_, *before);
        if (view.seat && view.seat == before->seat && !turn_.playing_on()) {
            board_.context.play(sound_of_turn(*before, view));
        }
        if (!view.seat) return;
        board_.battles.play(
            board_.context.settings.show_battles ? battles_worth_showing(*before, view) : std::vector<BattleReport>{},
            BattleOverlay::Ending::moves_on);
        awaits_glide_ = true;
    }

    void keep_selection_valid() {
        Selection& selection = board_.selection;
        const bool several = selection.stars.size() > 1;
        std::erase_if(selection.stars,
                      [&](StarId star) { return several ? !board_.owns(star) : !board_.view().stars.contains(star); });
        if (board_.cursor && !board_.view().stars.contains(*board_.cursor)) board_.cursor.reset();
        selection.move.reset();
        board_.pending_target.reset();
        board_.sending.delay = 0;
        if (board_.sources().empty()) board_.tool = Tool::select;
    }

    void watch_battles() {
        StarMap& map = board_.map;
        pointer_.cancel();
        map.draw_ground();
        map.draw_pieces();
        if (awaits_glide_ && map.playback().gliding()) {
            // The fleets fly in first, with the panels still in place.
            draw_panels();
            return;
        }
        awaits_glide_ = false;
        if (!resting_place_) resting_place_ = map.camera.goal();
        board_.battles.frame(board_.context, map, board_.names, board_.odds_cache);
        turn_.draw_clock(board_);
    }

    void plan() {
        StarMap& map = board_.map;
        Commands& commands = board_.context.commands;
        if (resting_place_) map.camera.look_at(*std::exchange(resting_place_, std::nullopt));
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) board_.planner.end_gesture();
        read_map_commands(board_);
        pointer_.read(board_);
        if (commands.pressed(Command::back)) go_back();
        if (commands.pressed(Command::watch_battles)) {
            board_.battles.play(board_.view().report.battles, BattleOverlay::Ending::waits);
        }

        const bool aims =
            pointer_.aiming() || board_.prospect || board_.tool == Tool::send || board_.tool == Tool::sentry;
        map.draw_ground(aims ? 0.85F : 0.4F);
        MapNotes notes = draw_plan_marks(board_);
        notes.hovered = pointer_.hovered();
        pointer_.draw(board_);
        map.draw_pieces(notes);
        if (board_.view().stars.empty()) {
            ui::draw_text(ui::background(), map.camera.window().centre(), "The map stays secret until the game ends.",
                          Font::body, ink::muted, anchor::centre);
        }
        draw_panels();
        if (board_.prospect && !board_.sources().empty()) {
            draw_aim_card(board_, *board_.prospect);
        } else if (!ImGui::IsAnyMouseDown() && !is_selected(pointer_.hovered())) {
            ui::show_tooltip(pointer_.hovered().tag ? "Click to change this order"
                                                    : describe_pick(board_.view(), board_.names, pointer_.hovered()));
        }
        if (board_.dialog == BoardDialog::empire) {
            empire_.frame(board_);
        } else if (board_.dialog != BoardDialog::none) {
            draw_council(board_);
        }
    }

    bool is_selected(const Pick& pick) const {
        return pick.star && std::ranges::count(board_.selection.stars, *pick.star) > 0;
    }

    void draw_panels() {
        if (board_.in_panels) ui::default_focus();
        feed_.listen(board_);
        float selection_foot = 0;
        if (ui::cramped()) {
            draw_one_column();
        } else {
            selection_foot = draw_selection_panel(board_, screen_margin, ui::screen().max.y - screen_margin);
            const float feed_top = draw_seats_panel(board_) + 10;
            feed_.draw(board_, feed_top, std::max(feed_top + 130, turn_.frame(board_) - 8));
        }
        draw_top_bar(board_);
        const std::string hint = tool_hint(board_);
        if (!hint.empty() && !ui::keyboard_taken()) ui::banner(hint, ink::accent);
        const bool offers = offers_garrisons();
        if (offers && draw_garrison_offer(board_)) garrisons_put_off_ = true;
        const bool foot_taken = offers || draw_prompt(board_);
        if (!ui::cramped()) draw_corner_map(selection_foot, foot_taken);
    }

    /// The selection and the feed take turns at the right, which leaves the rest for the map.
    void draw_one_column() {
        const float foot = turn_.frame(board_) - 2;
        if (board_.selection.empty()) return feed_.draw(board_, column_top, foot);
        draw_selection_panel(board_, ui::screen().max.x - screen_margin - left_column_width, foot);
    }

    /// It steps aside for a selection panel that reaches down to it, if there is room to spare.
    void draw_corner_map(float selection_foot, bool foot_taken) {
        const Vec screen = ui::screen().size();
        const float side = std::clamp(screen.y * 0.2F, 120.0F, 200.0F);
        Vec corner{screen_margin, screen.y - screen_margin - side};
        if (selection_foot + 4 > corner.y) {
            if (foot_taken || board_.map.camera.window().size().x < 5 * side) return;
            corner.x += left_column_width + 10;
        }
        draw_minimap(board_.map, {corner, corner + Vec{side, side}}, alert_places(board_));
    }

    bool offers_garrisons() const {
        return !garrisons_put_off_ && board_.planner.can_order() && !board_.planner.threats().empty() &&
               !board_.view().empire.garrisons && !board_.orders().buy_garrisons;
    }

    /// One step back for each press, ending at the menu.
    void go_back() {
        const Selection& selection = board_.selection;
        if (pointer_.cancel() || turn_.stop() || std::exchange(board_.in_panels, false)) return;
        if (board_.tool != Tool::select) return board_.select(selection);
        if (offers_garrisons()) {
            garrisons_put_off_ = true;
        } else if (!selection.empty()) {
            board_.select({});
        } else {
            board_.context.wanted_overlay = Overlay::menu;
        }
    }

    Board board_;
    PointerInput pointer_;
    Feed feed_;
    TurnControls turn_;
    EmpireTable empire_;
    /// Where the camera was before it went to the battles.
    std::optional<Vec> resting_place_;
    bool awaits_glide_ = false;
    bool garrisons_put_off_ = false;
    bool results_shown_ = false;
};

}  // namespace

std::unique_ptr<Scene> game_scene(Context& context, Match& match) {
    return std::make_unique<GameScene>(context, match);
}

}  // namespace brawl::client
