#pragma once

#include <bitset>
#include <deque>
#include <map>

#include "client/control/chat_input.hpp"
#include "client/control/effects.hpp"
#include "client/control/odds_memo.hpp"
#include "client/control/officers.hpp"
#include "client/control/selection.hpp"
#include "client/input/command.hpp"
#include "client/session/displaced.hpp"
#include "client/session/odyssey/choices.hpp"
#include "client/session/planning/garrison_advice.hpp"
#include "client/session/words/calls_to_act.hpp"

namespace brawl::client {

/// A press within this time of a turn that another player brought on was meant for the turn before.
inline constexpr double seconds_to_notice_a_turn = 0.7;

/// All that a player does on the game screen, with no window: commands and pointer gestures go in; the draft, which it
/// sends on every change, and effects come out. Panels draw its state and call it.
///
/// It keeps three promises. The draft changes only when the player asks, or has left a duty on. What the player asks is
/// done, or a complaint says why not. And the draft always passes `check_orders`.
class GameController {
public:
    /// Both must outlive it.
    GameController(Match& match, ChatInput& chat);

    struct Frame {
        /// In seconds.
        double now = 0;
        /// The earliest that this frame's key or click can have been made: well before `now` if frames are slow.
        double input_at = 0;
        /// It is the second half of a double press, whose first half may have gone to a menu or a dialog.
        bool second_press = false;
        Point map_centre;
        bool battle_showing = false;
        /// The pointer's button is down on one of the panels' controls.
        bool control_held = false;
        std::chrono::microseconds patience = patience_for_odds;
    };
    /// Call first in each frame. Takes in what the server has sent, and goes on with what was waiting.
    void update(const Frame& frame);
    std::vector<Effect> take_effects() { return std::exchange(effects_, {}); }
    /// Whether it wants another frame soon, even without input.
    bool busy() const {
        return odds_cache_.owes_answers() || !after_release_.empty() || (turn_.playing_on && !state().ready);
    }

    const MatchState& state() const { return match_.state(); }
    const Planner& planner() const { return planner_; }
    const View& view() const { return planner_.view(); }
    const Orders& orders() const { return planner_.orders(); }
    const SeatNames& names() const { return names_; }
    bool can_order() const { return planner_.can_order(); }
    bool owns(StarId star) const { return can_order() && view().empire.holdings.contains(star); }
    OddsCache& odds_cache() { return odds_cache_; }
    RecentTurns& recent_turns() { return *recent_; }
    const std::vector<CallToAct>& calls_to_act();

    // Orders: controller.cpp.
    /// Changes the draft, or complains. Changes that name a gesture undo as one, and are silent.
    bool order(const Draft::Change& change, std::string_view gesture = {});
    void end_gesture() { planner_.end_gesture(); }
    void undo();
    void redo();
    Displaced<Split>& split_before_gold(StarId star) { return splits_before_gold_[star]; }

    // The keyboard: commands.cpp.
    KeyboardFocus focus() const;
    /// Whether the command means something to it now. The others are left for the camera, the panels and the battle.
    bool takes(Command command) const;
    void run(Command command);
    GameDialog dialog() const { return dialog_; }
    void open(GameDialog dialog);
    /// Whether Tab, the arrows, Enter and Space work the panels.
    bool in_panels() const { return in_panels_; }
    /// Whether the player is in the middle of something, which a battle should not cut short.
    bool mid_gesture() const { return drag_ != Drag::none || tool_ != Tool::select || dialog_ != GameDialog::none; }
    /// For a key or a gesture that would have given an order.
    void refuse_for_battle() { notify("Skip the battle first, or wait for its end"); }

    // Selecting: selecting.cpp.
    const Selection& selection() const { return selection_; }
    bool is_selected(StarId star) const { return selected_[index(star)]; }
    /// The selected stars, if the seat can give them orders.
    const std::vector<StarId>& sources() const;
    const Cursor& cursor() const { return cursor_; }
    void select(Selection wanted);
    void select_star(StarId star) { select({.stars = {star}}); }
    /// Selects a star and brings it into sight.
    void go_to(StarId star);
    /// The next star whose ships have nothing to do.
    void go_to_next_idle();

    // The pointer on the map: pointer.cpp.
    /// Call each frame.
    void point_at(const PointerTarget& target) { pointer_ = target; }
    void pointer_used() { cursor_.leads = false; }
    void press();
    /// The pointer is this far from the place of the press.
    void move_pressed(float points);
    /// `boxed` are the stars between the places of the press and the release.
    void release(const std::vector<StarId>& boxed = {});
    void right_click();
    /// Says whether there was a drag. It gives no order.
    bool cancel_drag() { return std::exchange(drag_, Drag::none) != Drag::none; }
    Drag drag() const { return drag_; }

    // Tools and sending: sending.cpp.
    Tool tool() const { return tool_; }
    void take_tool(Tool wanted);
    const Sending& sending() const { return sending_; }
    void set_sending(const Sending& sending) { sending_ = sending; }
    /// Adds or takes away ships, in the proportions of those that are free.
    void change_amount(int ships);
    /// The ships that would go now: those of the aim, or else those that the amount means.
    Ships ships_to_send();
    /// What sending to the star aimed at would do. Null without one, and good until the next change.
    const Prospect* prospect();
    void send_to(StarId target);
    /// These change the selected launch. One with no ships is deleted.
    void change_launch(const Move& move);
    void set_launch_amount(Amount::Mode mode);
    /// The ships that the selected launch could take.
    Ships launch_pool() const;
    /// Null unless there is something to advise, and once the player has put it off.
    const GarrisonAdvice* garrison_advice();
    void put_off_garrisons() { garrisons_put_off_ = true; }

    // Ending turns: ending_turns.cpp.
    /// What End turn would do.
    enum class TurnAction : std::uint8_t { end_turn, choose_research, take_back, stop_playing_on, choose_card };
    TurnAction turn_action() const;
    void end_turn();
    void toggle_play_on();
    bool playing_on() const { return turn_.playing_on || state().server_plays_on; }
    /// Whether another player, a deadline or playing on brought this turn, and not the player's own press.
    bool turn_came_unbidden() const { return turn_.stance_before != Stance::resolving; }
    /// The other players whose orders are awaited.
    std::vector<std::string> awaited() const;

    // Officers: officers.cpp.
    /// Drafts the duty's orders as one step to undo, or says why there are none.
    void ask_officer(ai::Duty duty);
    /// A duty that is switched on is drafted now, and at the start of each turn.
    void toggle_duty(ai::Duty duty);
    Duties duties_left_on() const { return officers_.left_on; }
    /// From the player's settings. It drafts nothing before the next turn, or the first frame.
    void leave_on(Duties duties) { officers_.left_on = duties; }
    /// Null unless an officer drafted the launch as it stands.
    const std::string* reason_for(const Move& move) const;

    // Cards, spells and recalls: odyssey/choosing.cpp.
    /// Whether the cards on offer are laid out. They fold away once one is kept, and never take the keyboard.
    bool shows_cards() const;
    void show_cards(bool shown);
    /// One for each card on offer.
    const std::vector<std::optional<Suggestion>>& suggestions();
    /// By its place in the offer.
    void choose_card(std::size_t place);
    /// The spell in hand while the tool is `cast`.
    CardId spell() const { return spell_; }
    /// The next click on a star casts it. Taking the one in hand puts it down.
    void take_spell(CardId card);
    void toggle_recall();
    bool has_lore() const { return view().rules->peoples.enabled || view().rules->discoveries.enabled; }
    /// Not before the first module.
    bool can_design() const;

    // Chat: chatting.cpp.
    ChatInput& chat() { return chat_; }
    /// Who hears chat and sees pings: its `audience` and `to`.
    const ChatLine& addressee() const { return chat_.addressee; }
    void address(Audience audience, SeatId to = {}) { chat_.address(audience, to); }
    void mark_chat_read() { match_.mark_chat_read(); }
    void say();
    /// Whether an AI plays this seat on the player's side, and so heeds pings.
    bool is_ai_ally(SeatId seat) const;
    /// Takes up the ping tool for that seat alone.
    void ask_for_help(SeatId seat);
    std::optional<SeatId> ally_asked() const { return tool_ == Tool::ping ? ally_asked_ : std::nullopt; }

private:
    /// Ships that go as soon as "enough" is worked out, whatever is selected by then.
    struct PendingSend {
        std::vector<StarId> sources;
        StarId target{};
        Sending sending;
        /// The launch whose ships are to change, if it is no new one.
        std::optional<Move> replaces;
    };
    /// `resolving` is a turn that the player has ended, with no one left to wait for.
    enum class Stance : std::uint8_t { in_lobby, planning, waiting, playing_on, resolving };
    struct TurnState {
        bool playing_on = false;
        int quiet_turns = 0;
        /// While playing on: the turn before and its orders, until it is known whether this one needs the player.
        std::optional<std::pair<ViewPtr, Orders>> to_judge;
        /// End turn was pressed while sends were pending.
        bool ends_when_sent = false;
        /// The unspent steps of research that End turn has shown the player.
        int research_shown = 0;
        /// The offer of cards that End turn has shown, by the turn in which it lapses, and the turn of the showing.
        Turn offer_shown = 0;
        Turn offer_shown_in = 0;
        /// This turn's cards are not the last one's.
        bool cards_changed = false;
        /// When the last turn ended.
        bool launch_was_selected = false;
        double began_at = 0;
        /// What the player was last shown doing, and so what a press that comes a moment late was meant for.
        Stance stance = Stance::in_lobby;
        /// The same when this turn came, or playing on stopped, and until when a press is taken to be such a late one.
        Stance stance_before = Stance::resolving;
        double late_until = 0;
    };

    void complain(std::string text) { effects_.emplace_back(effect::Complaint{std::move(text)}); }
    void notify(std::string text) { effects_.emplace_back(effect::Notice{std::move(text)}); }
    void follow_server();
    void recall_earlier_turns();
    void draft_changed();
    /// For End turn and whatever shares its key. False for the second half of a double press.
    bool accept_press();
    void send_draft(bool ready);

    bool holds_something() const { return drag_ == Drag::aim || frame_.control_held; }
    void step_behind_dialog(Command command);
    void run_map_command(Command command);
    void run_order_command(Command command);
    void run_amount_command(Command command);
    void run_sending_command(Command command);
    void run_launch_command(Command command);
    void go_back();

    void set_selection(Selection selection);
    void keep_selection_valid();
    void toggle_star(StarId star);
    void put_cursor(std::optional<StarId> star);
    void move_cursor(int right, int down);
    void aim_by_keys(Tool tool);
    void gather_cursor_star();
    void select_next_fleet();
    void select_next_launch();

    void click();
    std::optional<StarId> aimed_star() const;

    void use_tool(std::optional<StarId> star, Point place);
    void send_pending();
    /// False while its number of ships is still being worked out.
    bool try_send(const PendingSend& send);
    void replace_launch(std::size_t place, const Move& move);

    void turn_began(const ViewPtr& before, const Orders& given);
    void advance_turn();
    void note_stance();
    void expect_late_press();
    /// Tells the player if so.
    bool is_late_press();
    void stop_playing_on(std::string reason);
    bool shows_choice_first();

    void serve_officers();
    void begin_officers_turn();

    void run_odyssey_command(Command command);
    void take_next_spell();
    bool cast_on(StarId star);
    bool owes_look_at_cards() const;

    void choose_first_addressee();
    /// Enter on an empty line gives the keyboard back, and the rest of a burst of them must not end the turn.
    bool is_enter_for_chat();
    void ping(Point place, bool in_mid_line = false);

    Match& match_;
    ChatInput& chat_;
    Planner planner_;
    OddsCache odds_cache_;
    SeatNames names_;
    Frame frame_;
    std::vector<Effect> effects_;
    /// What the match held when last looked at, to tell the server's changes from the player's.
    ViewPtr known_view_;
    Orders known_draft_;
    /// Shared with the answers to requests for earlier turns, which may come after the controller has gone.
    std::shared_ptr<RecentTurns> recent_ = std::make_shared<RecentTurns>();
    std::optional<Turn> turn_recalled_;

    Selection selection_;
    std::bitset<max_stars> selected_;
    Cursor cursor_;
    PointerTarget pointer_;
    std::optional<StarId> pressed_star_;
    /// The button went down for the second half of a double click.
    bool pressed_again_ = false;
    bool clicked_a_fleet_ = false;
    /// It took the keyboard from a line of chat.
    bool pressed_in_mid_line_ = false;
    Drag drag_ = Drag::none;
    /// Keys that came a moment early, before the button was let go.
    std::vector<Command> after_release_;
    Tool tool_ = Tool::select;
    std::optional<SeatId> ally_asked_;
    GameDialog dialog_ = GameDialog::none;
    bool in_panels_ = false;
    std::optional<double> pressed_at_;
    std::optional<double> battle_closed_at_;
    std::optional<double> chat_entered_at_;

    Sending sending_;
    std::deque<PendingSend> pending_;
    std::map<StarId, Displaced<Split>> splits_before_gold_;
    bool garrisons_put_off_ = false;
    /// The cards that the player has folded away unchosen, or laid out again after choosing.
    std::vector<CardId> cards_put_off_;
    bool rechoosing_ = false;
    /// The orders that went with each card that was kept earlier in this turn.
    std::map<CardId, OdysseyOrders> with_card_;
    CardId spell_{};
    TurnState turn_;
    Officers officers_;

    /// These count changes, as keys of the results below.
    std::uint64_t plan_version_ = 0;
    std::uint64_t selection_version_ = 0;
    OddsMemo<std::tuple<std::uint64_t, std::uint64_t, StarId, Sending>, Prospect> prospect_;
    OddsMemo<std::uint64_t, std::optional<GarrisonAdvice>> garrison_advice_;
    OddsMemo<std::pair<std::uint64_t, std::optional<Turn>>, std::vector<CallToAct>> calls_;
    OddsMemo<std::uint64_t, std::vector<std::optional<Suggestion>>> suggestions_;
};

/// Research and the market, where the ruleset has them, and the rivals.
std::vector<GameDialog> council_pages(const Ruleset& rules);

}  // namespace brawl::client
