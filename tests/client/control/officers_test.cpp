#include "tests/client/control/player.hpp"
#include "tests/support/catch.hpp"

using namespace brawl;
using namespace brawl::client;
using test::AtTheScreen;

namespace {

/// Rigel has Vega in range but not Sol, and there is nothing else to take.
void put_sol_behind_the_lines(View& view) {
    using Galaxy = test::SmallGalaxy;
    view.stars.remove(Galaxy::spica);
    view.stars[Galaxy::rigel].position.x =
        view.stars[Galaxy::vega].position.x + abilities_of(view, Galaxy::rival).range - one_square;
}

}  // namespace

TEST_CASE_METHOD(AtTheScreen, "one key drafts the taking of a neutral star, with its reason", "[officers]") {
    GameController& control = sit_down();
    player->press({Command::expand});
    REQUIRE(match->now.draft.moves.size() == 1);
    const Move move = match->now.draft.moves[0];
    CHECK((move.from == sol && move.to == spica && move.ships.total() < 16));
    CHECK(attack_odds(view, control.orders(), odds_cache, spica, arrival_turn(view, {}, move))->win >= enough_chance);
    CHECK(*control.reason_for(move) == "To take this yellow shipyard");
    CHECK(player->told<effect::Notice>() == "Ships are ordered to 1 neutral star");

    player->press({Command::expand});
    CHECK(match->now.draft.moves == std::vector{move});
    CHECK_THAT(player->told<effect::Notice>(), test::mentions("no neutral star"));

    control.select({.move = 0});
    player->press({Command::send_more});
    CHECK(control.reason_for(control.orders().moves[0]) == nullptr);
}

TEST_CASE_METHOD(AtTheScreen, "an officer sends help that holds the star, and others leave that help alone",
                 "[officers]") {
    add_fleet(rival, "wasp=6,bee=3", vega, 12);
    GameController& control = sit_down();
    REQUIRE(chance_to_hold(odds_cache, control.planner().threats().at(0)) < 0.3);
    if (GENERATE(false, true)) player->press({Command::expand, Command::advance});
    player->press({Command::defend});
    CHECK(chance_to_hold(odds_cache, control.planner().threats().at(0)) > 0.85);
    CHECK(*control.reason_for(control.orders().moves.back()) == "To hold Vega against 9 ships");
}

TEST_CASE_METHOD(AtTheScreen, "ships leave a lost star only in its last turn", "[officers]") {
    add_fleet(rival, "wasp=90,bee=60", vega, 11);
    GameController& control = sit_down();
    player->press({Command::defend});
    CHECK(control.orders().moves.empty());
    next_turn();
    match->show(view);
    player->wait(1);
    player->press({Command::defend});
    REQUIRE(control.orders().moves == std::vector<Move>{{vega, sol, ships("wasp=4")}});
    CHECK_THAT(*control.reason_for(control.orders().moves[0]), test::mentions("Vega cannot be held"));
}

TEST_CASE_METHOD(AtTheScreen, "reserves go to the front, but for those told to stay or to rally", "[officers]") {
    put_sol_behind_the_lines(view);
    GameController& control = sit_down();
    player->press({Command::advance});
    CHECK(control.orders().moves == std::vector<Move>{{sol, vega, ships("wasp=10,bee=6")}});
    CHECK(*control.reason_for(control.orders().moves.at(0)) == "To the front that faces Rigel");

    player->press({Command::undo});
    control.order([&](Orders& all) { set_rally(view, all, sol, {.keep = 5}); });
    player->press({Command::advance});
    CHECK(control.orders().moves.at(0).ships.total() == 11);

    player->press({Command::undo});
    const Rally rally = GENERATE(Rally{.mode = Rally::Mode::stay}, Rally{.mode = Rally::Mode::own, .target = vega});
    control.order([&](Orders& all) { set_rally(view, all, sol, rally); });
    player->press({Command::advance});
    CHECK(control.orders().moves.empty());
}

TEST_CASE_METHOD(AtTheScreen, "reserves stay at a star that a rival has in range", "[officers]") {
    view.stars.remove(spica);
    REQUIRE(reaches(view.space, view.stars[rigel].position, view.stars[sol].position, abilities_of(view, rival).range));
    GameController& control = sit_down();
    player->press({Command::advance});
    CHECK(control.orders().moves.empty());
}

TEST_CASE_METHOD(AtTheScreen, "reserves are not sent back the way that they have just come", "[officers]") {
    put_sol_behind_the_lines(view);
    CHECK(ai::advise(ai::Duty::reserves, view, {}, std::array{ai::March{sol, vega}}).size() == 1);
    CHECK(ai::advise(ai::Duty::reserves, view, {}, std::array{ai::March{vega, sol}}).empty());
}

TEST_CASE_METHOD(AtTheScreen, "a joint attack that a new speed would split is timed afresh, but never unasked",
                 "[officers]") {
    const bool left_on = GENERATE(false, true);
    const bool partnered = GENERATE(false, true);
    GameController& control = sit_down();
    if (left_on) player->press({Command::always_defend});
    player->wait(1);
    player->press({Command::end_turn});
    Move waiting{sol, rigel, ships("wasp=5"), 2};
    const Turn meant = arrival_turn(view, {}, waiting);
    waiting.delay = 0;
    view.empire.standing.push_back({StandingId{1}, view.turn + 2, waiting});
    next_turn();
    if (partnered) add_fleet(me, "wasp=5", rigel, meant);
    view.seats[index(me)].level = static_cast<int>(view.rules->levels.size()) - 1;
    REQUIRE(arrival_turn(view, {}, planned_moves(view, {}).at(0)) < meant);
    match->show(view);
    player->wait(1);
    if (!left_on) {
        CHECK(control.orders() == Orders{});
        CHECK(player->told<effect::Notice>().contains("reach Rigel apart") == partnered);
        player->press({Command::defend});
    }
    const std::vector<Move> planned = planned_moves(view, control.orders());
    REQUIRE(planned.size() == 1);
    CHECK((arrival_turn(view, {}, planned[0]) == meant) == partnered);
}

TEST_CASE_METHOD(AtTheScreen, "a duty left on is drafted once a turn, and playing on goes on", "[officers]") {
    put_sol_behind_the_lines(view);
    set_ships(rigel, "wasp=50");
    GameController& control = sit_down();
    player->press({Command::always_advance, Command::play_on});
    player->wait(1);
    resolve_if_ready();
    player->wait(0.1);
    CHECK(control.view().turn == 11);
    CHECK(match->now.draft.moves.size() == 1);
    CHECK(control.playing_on());

    player->press({Command::undo});
    match->reconnect();
    player->wait(1);
    CHECK(match->now.draft.moves.empty());
}

TEST_CASE_METHOD(AtTheScreen, "a new window keeps what its player made of the officers' orders", "[officers]") {
    sit_down();
    player->press({Command::always_expand});
    player->wait(1);
    player->press({Command::undo});
    REQUIRE(match->now.draft.moves.empty());
    GameController& control = player.emplace(*match, ChatInput{}, Duties{}.set(index(ai::Duty::expand))).control;
    CHECK(control.orders().moves.empty());
    next_turn();
    match->show(view);
    player->wait(1);
    CHECK(control.orders().moves.size() == 1);
}

TEST_CASE_METHOD(AtTheScreen, "an undo that was meant for the last turn leaves the officers' new orders",
                 "[officers]") {
    sit_down();
    player->press({Command::always_expand});
    next_turn();
    match->show(view);
    player->wait(0.1);
    player->press({Command::undo});
    CHECK(match->now.draft.moves.size() == 1);
    CHECK_THAT(player->told<effect::Notice>(), test::mentions("a new turn"));
    player->wait(1);
    player->press({Command::undo});
    CHECK(match->now.draft.moves.empty());
}

TEST_CASE_METHOD(AtTheScreen, "officers take no ships that are being dragged as the turn begins", "[officers]") {
    GameController& control = sit_down();
    player->press({Command::always_expand, Command::undo});
    player->drag(sol, rigel);
    next_turn();
    match->show(view);
    player->wait(0.1);
    CHECK(control.orders().moves.empty());
    player->point_at(rigel);
    control.release();
    player->wait(0.1);
    CHECK(control.orders().moves.at(0) == Move{sol, rigel, view.empire.holdings[sol].ships()});
}

TEST_CASE_METHOD(AtTheScreen, "Undo takes back a drag that spanned the turn's start before the officers' draft",
                 "[officers]") {
    GameController& control = sit_down();
    player->press({Command::always_expand, Command::undo});
    player->drag(vega, sol);
    next_turn();
    match->show(view);
    player->wait(0.1);
    player->point_at(sol);
    control.release();
    player->wait(1);
    const std::vector<Move> all = control.orders().moves;
    REQUIRE((all.size() == 2 && all[0].from == vega));
    control.undo();
    CHECK(match->now.draft.moves == std::vector{all[1]});
    control.undo();
    CHECK(match->now.draft == Orders{});
}

TEST_CASE_METHOD(AtTheScreen, "officers draft nothing for a player who is not there", "[officers]") {
    sit_down();
    player->press({Command::always_expand});
    const auto deadline_passes = [&] {
        next_turn();
        match->show(view);
        player->wait(1);
        return match->now.draft.moves.size();
    };
    CHECK(deadline_passes() == 1);
    CHECK(deadline_passes() == 0);
    player->press({Command::next_idle});
    CHECK(deadline_passes() == 1);
    player->wait(1);
    player->press({Command::end_turn});
    CHECK(deadline_passes() == 1);
    player->wait(1);
    player->press({Command::end_turn});
    match->now.seats[0].status = SeatStatus::stand_in;
    CHECK(deadline_passes() == 0);
}

TEST_CASE_METHOD(AtTheScreen, "where the host has switched officers off, they say so and draft nothing", "[officers]") {
    GameController& control = sit_down();
    control.leave_on(Duties{}.set());
    match->now.officers_off = true;
    player->press({Command::expand});
    CHECK_THAT(player->told<effect::Complaint>(), test::mentions("switched officers off"));
    player->press({Command::end_turn});
    resolve_if_ready();
    player->wait(1);
    CHECK(control.view().turn == 11);
    CHECK(match->now.draft == Orders{});
}
