#include <random>

#include "client/control/star_settings.hpp"
#include "client/session/odyssey/workshop.hpp"
#include "client/session/planning/order_list.hpp"
#include "server/engine/new_game.hpp"
#include "server/engine/turn.hpp"
#include "server/engine/views.hpp"
#include "shared/ai/bot.hpp"
#include "shared/game/order_check.hpp"
#include "tests/client/control/player.hpp"
#include "tests/support/property.hpp"

using namespace brawl;
using namespace brawl::client;

namespace {

constexpr SeatId hasty_seat{0};

void resolve_with_bots(engine::GameState& game, const std::optional<Orders>& players_orders) {
    std::vector<Orders> orders;
    for (const SeatId seat : engine::seat_ids(game)) {
        std::string memory;
        const View view = engine::view_for(game, seat);
        if (seat == hasty_seat && players_orders) {
            orders.push_back(*players_orders);
        } else {
            orders.push_back(takes_orders(view) ? ai::think({"captain"}, view, 1, memory) : Orders{});
        }
    }
    engine::resolve_turn(game, orders);
}

engine::GameState game_under_way(std::string_view ruleset, std::uint32_t seed) {
    engine::GameState game =
        engine::new_game({.rules = built_in_ruleset(ruleset).value(), .map_seed = {seed, 1}, .dice_key = {seed, 2}})
            .value();
    while (game.turn < (ruleset == "odyssey" ? 16 : 30) && !game.outcome) resolve_with_bots(game, std::nullopt);
    return game;
}

/// The commands that may change the draft, and only while the map or its panels have the keyboard.
bool gives_orders(Command command) {
    using enum Command;
    constexpr std::array ordering{undo,        redo,         remove,       confirm,       send,       end_turn,
                                  send_all,    send_half,    send_enough,  send_more,     send_fewer, delay_more,
                                  delay_less,  empire_rally, build_attack, build_defence, garrisons,  keep_first,
                                  keep_second, keep_third,   recall};
    return std::ranges::count(ordering, command) + std::ranges::count(duty_commands, command) +
               std::ranges::count(standing_duty_commands, command) >
           0;
}

/// How often each promise was put to the test.
struct Tally {
    int sends = 0;
    int refusals = 0;
    int turns = 0;
    int cards = 0;
    int casts = 0;
    int designs = 0;
    int asked_of_officers = 0;
    int left_to_officers = 0;
};

/// Does one random thing after another to a real game, and checks the controller's promises after each.
class HastyPlayer {
public:
    HastyPlayer(std::string_view ruleset, std::uint32_t seed, Tally& tally)
        : random_(seed),
          tally_(tally),
          game_(game_under_way(ruleset, seed)),
          match_(engine::view_for(game_, hasty_seat)),
          player_(match_) {
        if (seed % 3 == 0) match_.now.seats[1].status = SeatStatus::planning;
    }

    void step() {
        const int choice = below(100);
        if (choice < 12 && game_.rules->discoveries.enabled) {
            use_discoveries();
        } else if (choice < 15) {
            delete_an_order();
        } else if (choice < 19) {
            ask_an_officer();
        } else if (choice < 45) {
            press_key();
        } else if (choice < 65) {
            send_by_pointer();
        } else if (choice < 70) {
            move_slider();
        } else if (choice < 76) {
            end_turn_on_server();
        } else {
            without_orders([&] { be_interrupted(); });
        }
        let_time_pass();
        RC_ASSERT(check_orders(engine::view_for(game_, hasty_seat), match_.now.draft).has_value());
        RC_ASSERT(control().orders() == match_.now.draft);
        RC_ASSERT(player_.chat.text == typed_);
        // The panels ask for these in every frame.
        control().prospect();
        control().garrison_advice();
        control().calls_to_act();
        control().suggestions();
        RC_ASSERT((!control().selection().move || *control().selection().move < control().planner().moves().size()));
    }

private:
    GameController& control() { return player_.control; }
    int below(std::size_t limit) { return static_cast<int>(random_() % limit); }
    StarId any_star() { return (control().view().stars.begin() + below(control().view().stars.size()))->id; }
    StarId likely_own_star() {
        const auto& holdings = control().view().empire.holdings;
        return holdings.empty() || below(8) == 0 ? any_star() : (holdings.begin() + below(holdings.size()))->id;
    }
    bool map_takes_input() {
        return !player_.frame.battle_showing && control().dialog() == GameDialog::none && control().can_order();
    }

    template <class Act>
    void without_orders(Act act) {
        const Orders before = match_.now.draft;
        const bool ready = match_.now.ready;
        const bool playing_on = control().playing_on();
        const std::size_t said = match_.said.size();
        act();
        RC_ASSERT(match_.now.draft == before);
        RC_ASSERT((match_.now.ready == ready || playing_on));
        RC_ASSERT(match_.said.size() == said);
    }

    /// Only a new turn brings orders unasked, and only from a duty that is left on.
    void let_time_pass() {
        const auto wait = [&] { player_.wait(below(4) * 0.15); };
        if (control().view().turn == match_.now.view->turn || control().duties_left_on().none()) {
            return without_orders(wait);
        }
        wait();
        tally_.left_to_officers += check_officers_added({}) ? 1 : 0;
    }

    void ask_an_officer() {
        if (!map_takes_input()) return;
        const Orders before = match_.now.draft;
        control().take_effects();
        control().ask_officer(ai::all_duties[below(ai::all_duties.size())]);
        RC_ASSERT(!player_.told<effect::Notice>().empty());
        tally_.asked_of_officers += check_officers_added(before) ? 1 : 0;
    }

    /// They have added launches with reasons and changed nothing else, and one undo takes them back.
    bool check_officers_added(const Orders& before) {
        Orders rest = match_.now.draft;
        if (rest == before) return false;
        for (; rest.moves.size() > before.moves.size(); rest.moves.pop_back()) {
            RC_ASSERT((control().reason_for(rest.moves.back()) != nullptr));
        }
        RC_ASSERT(rest == before);
        control().undo();
        RC_ASSERT(match_.now.draft == before);
        control().redo();
        return true;
    }

    void press_key() {
        const Command command = command_table[below(command_table.size())].command;
        const KeyboardFocus focus = control().focus();
        const bool heard = focus == KeyboardFocus::map || focus == KeyboardFocus::panels ||
                           (focus == KeyboardFocus::dialog && (command == Command::undo || command == Command::redo));
        if (heard && (gives_orders(command) || command == Command::ping)) return control().run(command);
        without_orders([&] { control().run(command); });
    }

    /// What the aim card shows is what is ordered, or the player hears why not.
    void send_by_pointer() {
        const StarId from = likely_own_star();
        const StarId to = any_star();
        if (control().tool() == Tool::rally || from == to) control().take_tool(Tool::select);
        without_orders([&] { player_.drag(from, to); });
        if (below(5) == 0 || !map_takes_input() || !control().owns(from) || from == to) {
            return without_orders([&] {
                if (from != to) control().cancel_drag();
                control().release();
            });
        }
        RC_ASSERT((control().prospect() != nullptr));
        const Prospect shown = *control().prospect();
        Orders expected = control().orders();
        add_moves(expected, shown.moves);
        control().take_effects();
        control().release();
        RC_ASSERT(match_.now.draft == expected);
        RC_ASSERT(player_.told<effect::Complaint>() == shown.refusal);
        if (shown.kind == Prospect::Kind::attack && shown.arrival == shown.last_arrival) {
            RC_ASSERT(arriving_force(control().view(), expected, to, shown.arrival).ships.covers(shown.ships));
        }
        ++(shown.refusal.empty() ? tally_.sends : tally_.refusals);
    }

    /// Whatever else rests on it goes too, so this is never refused.
    void delete_an_order() {
        const std::vector<OrderLine> lines = list_orders(control().view(), control().orders(), {});
        if (!lines.empty() && control().can_order()) RC_ASSERT(control().order(lines[below(lines.size())].remove));
    }

    void use_discoveries() {
        if (!map_takes_input()) return;
        const View& view = control().view();
        const std::vector<CardId> spells = cards_of_kind(view, control().orders(), Card::Kind::spell);
        const std::vector<CardId>& offer = view.empire.odyssey.offer;
        const int choice = below(3);
        if (choice == 0 && !offer.empty()) {
            const int place = below(offer.size());
            const std::optional<CardId> before = match_.now.draft.odyssey.keep;
            control().take_effects();
            control().choose_card(place);
            // A choice that was meant for the last deal is refused in words.
            const std::string notice = player_.told<effect::Notice>();
            const bool late = !notice.empty() && !notice.contains("went with the other card");
            RC_ASSERT((match_.now.draft.odyssey.keep == (late ? before : offer[place])));
            ++tally_.cards;
        } else if (choice == 1 && !spells.empty()) {
            cast(spells[below(spells.size())]);
        } else if (control().can_design()) {
            DesignOrder design = new_design(control().planner());
            design.number = below(design.number + 1);
            design.blueprint.ship_class = built_classes[below(2)];
            const PatternOrder pattern{likely_own_star(), design.blueprint.ship_class, pattern_of(design.number)};
            tally_.designs += control().order([&](Orders& all) { set_design(view, all, design); }) ? 1 : 0;
            control().order([&](Orders& all) { set_pattern(view, all, pattern); });
        }
    }

    void cast(CardId spell) {
        control().take_tool(Tool::select);
        control().take_effects();
        without_orders([&] { control().take_spell(spell); });
        const StarId star = below(2) == 0 ? any_star() : likely_own_star();
        player_.point_at(star);
        control().press();
        control().release();
        const Cast* made = find_cast(match_.now.draft, spell);
        const bool done = made != nullptr && made->star == star;
        RC_ASSERT((done || !player_.told<effect::Complaint>().empty()));
        tally_.casts += done ? 1 : 0;
    }

    void move_slider() {
        const std::vector<StarId> stars = shipyards_among(control().view(), control().sources());
        if (stars.empty()) return;
        const Empire before = control().planner().empire();
        const std::vector<Move> moves = control().orders().moves;
        set_defence_share(control(), stars, below(101), 100);
        RC_ASSERT(control().orders().moves == moves);
        for (const Holding& now : control().planner().empire().holdings) {
            const Split old = before.holdings[now.id].split;
            RC_ASSERT((now.split.gold == old.gold && (control().is_selected(now.id) || now.split == old)));
        }
    }

    /// All are ready, or the deadline has come.
    void end_turn_on_server() {
        if (game_.outcome || !match_.now.connected) return;
        resolve_with_bots(game_, match_.now.draft);
        match_.show(engine::view_for(game_, hasty_seat));
        player_.frame.battle_showing = !match_.now.view->report.battles.empty() && below(2) == 0;
        ++tally_.turns;
    }

    void be_interrupted() {
        switch (below(8)) {
            case 0: match_.now.connected = false; break;
            case 1: match_.reconnect(); break;
            case 2:
                typed_ += 'a';
                player_.chat = {.text = typed_, .keyboard = ChatInput::Keyboard::held};
                break;
            case 3:
                player_.drag(likely_own_star(), any_star());
                control().cancel_drag();
                break;
            default:
                player_.chat = {.text = typed_};
                player_.frame.battle_showing = false;
                control().open(GameDialog::none);
        }
    }

    std::mt19937 random_;
    Tally& tally_;
    engine::GameState game_;
    test::ScriptedMatch match_;
    test::Player player_;
    std::string typed_;
};

Tally play_hastily(std::string_view ruleset) {
    Tally tally;
    test::check_property(14, [&] {
        const std::uint32_t seed = *rc::gen::resize(100, rc::gen::noShrink(rc::gen::arbitrary<std::uint32_t>()));
        HastyPlayer player(ruleset, seed, tally);
        for (int step = 0; step < 400; ++step) player.step();
    });
    return tally;
}

}  // namespace

TEST_CASE("whatever a hasty player does, no order appears unasked, none is lost, and the draft is legal") {
    const std::string_view ruleset = GENERATE("blitz", "frontier", "odyssey");
    const Tally tally = play_hastily(ruleset);
    CHECK(tally.sends > 40);
    CHECK(tally.refusals > 40);
    CHECK(tally.turns > 40);
    CHECK(tally.asked_of_officers > 5);
    CHECK(tally.left_to_officers > 5);
    if (ruleset != "odyssey") return;
    CHECK(tally.cards > 5);
    CHECK(tally.casts > 5);
    CHECK(tally.designs > 5);
}
