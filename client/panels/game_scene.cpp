#include "client/panels/game_scene.hpp"

#include "client/map/descriptions.hpp"
#include "client/map/minimap.hpp"
#include "client/panels/concession_controls.hpp"
#include "client/panels/council.hpp"
#include "client/panels/empire_table.hpp"
#include "client/panels/feed.hpp"
#include "client/panels/goal_panel.hpp"
#include "client/panels/odyssey/designer.hpp"
#include "client/panels/odyssey/panels.hpp"
#include "client/panels/officers_bar.hpp"
#include "client/panels/pointer_input.hpp"
#include "client/panels/speech_card.hpp"
#include "client/panels/turn_controls.hpp"
#include "client/session/words/news.hpp"
#include "shared/game/battle_facts.hpp"

namespace brawl::client {
namespace {

/// The seat's own battles, but for walkovers and routine wins over neutral stars.
std::vector<BattleReport> battles_worth_showing(const View& before, const View& now) {
    std::vector<BattleReport> battles;
    for (const BattleReport& report : now.report.battles) {
        const bool first_conquest = before.empire.holdings.size() == 1 && battles.empty();
        const bool guardian = report.battle.defender.own != OwnTypes{};
        const bool routine =
            !report.defender && !guardian && report.battle.result == BattleResult::captured && !first_conquest;
        if (took_part(now, report) && !routine && was_fought(report.battle)) battles.push_back(report);
    }
    return battles;
}

/// What the tool in hand waits for, as one line. Empty for plain selecting.
std::string tool_hint(const GameScreen& game) {
    const auto with_keys = [&](fmt::format_string<std::string, std::string> words, Command first, Command second) {
        return fmt::format(words, game.key(first), game.key(second));
    };
    using enum Command;
    switch (game.control.tool()) {
        case Tool::send: return with_keys("Choose the target: click, or arrows and {} · {} cancels", confirm, back);
        case Tool::rally:
            return with_keys("Choose the star for new ships: click, or arrows and {} · {} cancels", confirm, back);
        case Tool::sentry:
            return with_keys("Place the sentry within range: click, or arrows and {} · {} cancels", confirm, back);
        case Tool::ping:
            if (const auto ally = game.control.ally_asked()) {
                return fmt::format("Choose a star for {} to attack or defend: click, or arrows and {} · {} cancels",
                                   game.name_of(ally), game.key(confirm), game.key(back));
            }
            return with_keys("Choose the place to ping: click, or arrows and {} · {} cancels", confirm, back);
        case Tool::cast:
            return fmt::format("Cast {} on a ringed star: click, or arrows and {} · {} cancels",
                               game.rules().discoveries[game.control.spell()].name, game.key(confirm), game.key(back));
        case Tool::select: break;
    }
    if (game.control.in_panels()) {
        return fmt::format("Tab and arrows move, Space presses · {} returns to the map", game.key(back));
    }
    return game.selection().gathering ? with_keys("Arrows move, {} adds a star, {} aims", add_star, send) : "";
}

float corner_map_side() {
    return std::clamp(ui::screen().size().y * 0.2F, 120.0F, 200.0F);
}

class GameScene : public Scene {
public:
    GameScene(Context& context, Match& match, ChatInput& chat) : match_{match}, game_{context, {match, chat}} {
        designer_.go_on_with(game_, match.begun_designs());
        game_.map.show(game_.planner().shared_view());
    }

    bool navigates() const override { return game_.control.in_panels(); }

    void frame() override {
        GameController& control = game_.control;
        StarMap& map = game_.map;
        // The fleets fly in first, and the player finishes what they are doing.
        if (!map.playback().gliding() && !has_hands_full()) battles_wait_ = false;
        if (control.chat().keyboard == ChatInput::Keyboard::held && !ui::keyboard_taken()) control.chat().keyboard = {};
        // A press that was meant to hurry a battle along must not fall on what the battle was hiding.
        if (std::exchange(battle_shown_, battle_showing()) && !battle_shown_)
            ui::ignore_presses_for(double_press_seconds);
        control.leave_on(duties_in(game_.context.settings));
        control.update({.now = ui::now(),
                        .input_at = ui::input_time(),
                        .second_press = game_.context.double_press.is_second(),
                        .map_centre = to_point(map.camera.to_squares(map.camera.window().centre())),
                        .battle_showing = battle_showing(),
                        .control_held = ImGui::IsAnyItemActive()});
        apply_effects();
        const Vec screen = ui::screen().size();
        const Rect window{{ui::cramped() ? 0 : left_column_width + screen_margin, top_bar_height},
                          {screen.x - right_column_width() - screen_margin, screen.y - 44}};
        map.set_sky(sky_named(game_.context.game_mark));
        map.update(window, game_.battles.active());
        run_commands();
        apply_effects();
        feed_.listen(game_);
        if (battle_showing()) {
            watch_battles();
        } else {
            plan();
        }
        apply_effects();
        match_.keep_begun_designs(control.can_order() ? designer_.begun(game_.rules()) : std::vector<DesignOrder>{});
        keep_duties(control.duties_left_on(), game_.context.settings);
        offer_results();
        if (control.busy()) ui::request_frame_in(0.015);
    }

private:
    bool battle_showing() const { return game_.battles.active() && !battles_wait_; }

    /// Chat goes on beside a battle, but an open list or a held slider would be gone.
    bool has_hands_full() {
        // A click acts as its button comes up.
        const bool clicks = ImGui::IsAnyMouseDown() || ImGui::IsMouseReleased(ImGuiMouseButton_Left) ||
                            ImGui::IsMouseReleased(ImGuiMouseButton_Right);
        return game_.control.mid_gesture() || clicks || (ui::keyboard_taken() && !game_.control.chat().has_keyboard());
    }

    void run_commands() {
        GameController& control = game_.control;
        Commands& commands = game_.context.commands;
        const bool in_dialog = control.focus() == KeyboardFocus::dialog && ui::one_dialog_has_keyboard();
        // Function keys reach through a menu, and must give no orders behind it.
        if (ui::keyboard_taken() && !in_dialog) return;
        for (const CommandInfo& info : command_table) {
            if (!control.takes(info.command)) continue;
            const bool steps_stills = info.command == Command::cursor_left || info.command == Command::cursor_right;
            if (steps_stills && battle_showing() && ui::reduced_motion()) continue;
            if (in_dialog ? commands.pressed_over_dialog(info.command) : commands.pressed(info.command)) {
                control.run(info.command);
            }
        }
    }

    void apply_effects() {
        for (const Effect& wanted : game_.control.take_effects()) {
            std::visit([this](const auto& one) { apply(one); }, wanted);
        }
    }
    void apply(Sound sound) { game_.context.play(sound); }
    void apply(const effect::Notice& notice) { game_.context.notify(notice.text); }
    void apply(const effect::Complaint& complaint) { game_.context.complain(complaint.text); }
    void apply(const effect::LookAt& look) { game_.map.camera.look_at(in_squares(look.place)); }
    void apply(const effect::Reveal& reveal) { game_.map.camera.reveal(in_squares(reveal.place)); }
    void apply(effect::SkipBattles) { game_.battles.close(); }
    void apply(effect::ShowOrders) { feed_.show_orders(); }
    void apply(effect::OpenMenu) { game_.context.wanted_overlay = Overlay::menu; }
    void apply(const effect::ShowView& shown) {
        const View& view = game_.view();
        game_.map.show(game_.planner().shared_view(), shown.launched);
        if (view.turn == shown.before->turn) return;
        feed_.turn_began();
        // A dialog's buttons change their meaning with the turn: Accept becomes Give notice.
        if (game_.control.dialog() != GameDialog::none) ui::ignore_presses_for(seconds_to_notice_a_turn);
        if (game_.control.turn_came_unbidden()) ui::ignore_clicks_on_new_controls_for(seconds_to_notice_a_turn);
        if (!view.seat) return;
        game_.battles.play(game_.context.settings.show_battles ? battles_worth_showing(*shown.before, view)
                                                               : std::vector<BattleReport>{},
                           BattleOverlay::Ending::moves_on, view.turn - 1);
        battles_wait_ = true;
    }

    /// Once for a defeat and once for the game's end, and never over a line that is being typed.
    void offer_results() {
        const View& view = game_.view();
        if (game_.map.playback().playing() || game_.battles.active() || game_.control.chat().has_keyboard()) return;
        const bool out = game_.state().own_seat() && view[*view.seat].out;
        if (view.outcome ? !std::exchange(results_shown_, true) : out && !std::exchange(defeat_shown_, true)) {
            game_.context.wanted_overlay = Overlay::results;
            ui::ignore_enter_until_a_pause();
        }
    }

    void watch_battles() {
        GameController& control = game_.control;
        StarMap& map = game_.map;
        BattleOverlay& battles = game_.battles;
        map.draw_ground();
        map.draw_pieces();
        if (!resting_place_) resting_place_ = map.camera.goal();
        const std::string note =
            since_launch_text(control.recent_turns(), battles.report(), battles.turn(), control.odds_cache());
        battles.frame(game_.context, map, game_.names(), control.odds_cache(), note);
        turn_.draw_clock(game_);
        const bool drags = ImGui::IsMouseDragging(ImGuiMouseButton_Left, 30) && !ui::typing();
        if (drags || (ImGui::IsMouseClicked(ImGuiMouseButton_Right) && !ui::typing())) control.refuse_for_battle();
        if (control.chat().has_keyboard()) feed_.draw(game_, column_top, ui::screen().max.y * 0.45F + column_top);
    }

    void plan() {
        GameController& control = game_.control;
        StarMap& map = game_.map;
        Commands& commands = game_.context.commands;
        if (resting_place_) map.camera.look_at(*std::exchange(resting_place_, std::nullopt));
        if (commands.pressed(Command::zoom_to_fit)) map.fit_known_stars(game_.selection().empty());
        const Pick hovered = read_pointer(game_);
        if (commands.pressed(Command::watch_battles)) {
            game_.battles.play(game_.view().report.battles, BattleOverlay::Ending::waits, game_.view().turn - 1);
        }

        const bool aims = control.drag() == Drag::aim || control.prospect() != nullptr ||
                          control.tool() == Tool::send || control.tool() == Tool::sentry;
        map.draw_ground(aims ? 0.85F : 0.4F);
        MapNotes notes = draw_plan_marks(game_);
        notes.hovered = hovered;
        draw_gesture(game_);
        draw_spell_targets(game_);
        draw_goal_marks(game_);
        map.draw_pieces(notes);
        if (game_.view().stars.empty()) {
            ui::draw_text(ui::background(), map.camera.window().centre(),
                          "The map stays secret until the game ends, unless a player shares their view with you.",
                          Font::body, ink::muted, anchor::centre);
        }
        draw_panels();
        if (const Prospect* prospect = control.prospect()) {
            draw_aim_card(game_, *prospect, aim_card_height_);
        } else if (!ImGui::IsAnyMouseDown() && !(hovered.star && control.is_selected(*hovered.star))) {
            ui::show_tooltip(hovered.tag ? "Click to change this order"
                                         : describe_pick(game_.view(), game_.names(), hovered));
        }
        draw_dialog();
    }

    void draw_dialog() {
        switch (game_.control.dialog()) {
            case GameDialog::none: return;
            case GameDialog::empire: return empire_.frame(game_);
            case GameDialog::lore: return draw_lore_dialog(game_);
            case GameDialog::designer: return designer_.frame(game_);
            default: return council_.frame(game_);
        }
    }

    void draw_panels() {
        if (game_.control.in_panels()) ui::default_focus();
        float selection_foot = 0;
        const float seats_top = draw_goal_panel(game_, column_top);
        if (ui::cramped()) {
            draw_one_column();
        } else {
            selection_foot = draw_selection_panel(game_, screen_margin, ui::screen().max.y - screen_margin);
            const float feed_top = draw_seats_panel(game_, seats_top) + 10;
            feed_.draw(game_, feed_top, std::max(feed_top + 130, turn_.frame(game_) - 8));
        }
        draw_top_bar(game_);
        draw_beacon_banner(game_);
        // Between the selection and the minimap it hides least. A cramped screen has no such column.
        const float speech_foot = ui::screen().max.y - screen_margin - corner_map_side() - 8;
        const float speech_top = ui::cramped() ? speech_foot : std::max(column_top, selection_foot + 8);
        speech_.frame(game_, {{screen_margin, speech_top}, {screen_margin + left_column_width, speech_foot}});
        const std::string hint = tool_hint(game_);
        if (!hint.empty() && !ui::keyboard_taken()) ui::banner(hint, ink::accent);
        draw_foot();
        if (!ui::cramped()) draw_corner_map(selection_foot);
    }

    /// What is stacked at the foot of the map.
    void draw_foot() {
        const float bottom = ui::screen().max.y - screen_margin;
        const float foot = draw_card_offer(game_, draw_spell_bar(game_, bottom));
        if (victory_offer_.draw(game_, foot)) return;
        // One question at a time: the cards fold away with a click, and then this shows.
        const bool cards = game_.control.shows_cards();
        // The star that a spell is meant for may lie under the advice.
        const GarrisonAdvice* advice =
            cards || game_.control.tool() == Tool::cast ? nullptr : game_.control.garrison_advice();
        if (advice != nullptr) draw_garrison_offer(game_, *advice, foot);
        if (advice == nullptr && !cards) draw_prompt(game_, foot);
    }

    /// The selection and the feed take turns at the right, which leaves the rest for the map.
    void draw_one_column() {
        const float foot = turn_.frame(game_) - 2;
        if (Feed::has_room(game_)) return feed_.draw(game_, column_top, foot);
        draw_selection_panel(game_, ui::screen().max.x - screen_margin - left_column_width, foot);
    }

    /// It keeps to its corner, and shrinks under a selection panel that reaches down to it.
    void draw_corner_map(float selection_foot) {
        constexpr float least_side = 64;
        const float bottom = ui::screen().max.y - screen_margin;
        const float side = std::floor(std::min(corner_map_side(), bottom - selection_foot - 8));
        if (side < least_side) return;
        const Vec corner{screen_margin, bottom - side};
        draw_minimap(game_.map, {corner, corner + Vec{side, side}}, alert_places(game_));
    }

    Match& match_;
    GameScreen game_;
    Feed feed_;
    TurnControls turn_;
    EmpireTable empire_;
    Designer designer_;
    Council council_;
    SpeechCard speech_;
    VictoryOffer victory_offer_;
    /// Where the camera was before it went to the battles.
    std::optional<Vec> resting_place_;
    float aim_card_height_ = 180;
    bool battles_wait_ = false;
    bool battle_shown_ = false;
    bool defeat_shown_ = false;
    bool results_shown_ = false;
};

}  // namespace

std::unique_ptr<Scene> game_scene(Context& context, Match& match, ChatInput& chat) {
    return std::make_unique<GameScene>(context, match, chat);
}

}  // namespace brawl::client
