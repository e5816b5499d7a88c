#include "client/control/star_settings.hpp"
#include "client/session/odyssey/words.hpp"
#include "client/session/odyssey/workshop.hpp"
#include "client/session/planning/reinforcements.hpp"
#include "client/session/words/digest.hpp"
#include "shared/game/odyssey/beacons.hpp"
#include "shared/game/odyssey/designs.hpp"
#include "shared/game/odyssey/spells.hpp"
#include "tests/client/control/player.hpp"
#include "tests/support/catch.hpp"

using namespace brawl;
using namespace brawl::client;
using test::mentions;

namespace {

struct AtAnOdysseyScreen : test::AtTheScreen {
    AtAnOdysseyScreen() : AtTheScreen("odyssey") {}

    CardId card(std::string_view key) const {
        const std::vector<Card>& cards = view.rules->discoveries.cards;
        return static_cast<CardId>(std::ranges::find(cards, key, &Card::key) - cards.begin());
    }
    void know(std::string_view key) {
        view.empire.odyssey.lore.cards.add(card(key));
        view.seats[0].lore = view.empire.odyssey.lore;
    }
    void offer(std::initializer_list<std::string_view> keys) {
        for (const std::string_view key : keys) view.empire.odyssey.offer.push_back(card(key));
        view.empire.odyssey.offer_ends = view.turn + 2;
    }
    /// Gives this many ships of a built design that flies at this pace.
    Ships designed(int count, int pace_percent) {
        know("gun");
        Design design = design_of(*view.rules, {.name = "Slug", .modules = {card("gun")}});
        design.type.pace_percent = pace_percent;
        design.built = true;
        view.empire.odyssey.designs = {design};
        Ships made;
        made[view.rules->ships.size()] = count;
        return made;
    }
    void put(StarId star, const Ships& there) { view.stars[star].ships = view.empire.holdings[star].idle = there; }
    void click(StarId star) {
        player->point_at(star);
        player->control.press();
        player->control.release();
    }
    void end_turn() {
        player->wait(1);
        player->press({Command::end_turn});
        resolve_if_ready();
        player->wait(0);
    }
};

}  // namespace

TEST_CASE_METHOD(AtAnOdysseyScreen, "a player who accepts victory is not asked to choose a card") {
    offer({"gunnery", "gun", "ward"});
    for (const SeatId seat : first_seats(view.seats.size())) {
        (seat == view.seat ? view.concession.leaders : view.concession.agreed).add(seat);
    }
    view.seats[0].stars = 30;
    GameController& control = sit_down();
    REQUIRE(control.turn_action() == GameController::TurnAction::choose_card);
    REQUIRE(control.order([](Orders& all) { all.concede = true; }));
    control.end_turn();
    CHECK(match->now.ready);
}

TEST_CASE_METHOD(AtAnOdysseyScreen,
                 "a choice that comes just after the turn has ended keeps no card of the next deal") {
    offer({"gunnery", "gun", "ward"});
    GameController& control = sit_down();
    if (GENERATE(false, true)) {
        match->now.seats[1].status = SeatStatus::planning;
        match->send_orders({}, true);
    }
    player->wait(30);
    next_turn();
    view.empire.odyssey.offer.clear();
    offer({"screens", "shield", "storm"});
    match->show(view);
    player->wait(0.3);
    control.choose_card(0);
    CHECK_FALSE(control.orders().odyssey.keep);
    player->wait(2);
    control.choose_card(0);
    CHECK(control.orders().odyssey.keep == card("screens"));
}

TEST_CASE_METHOD(AtAnOdysseyScreen, "one key keeps a module and adopts its design, and another card takes both back") {
    view.empire.ore = 100 * one_ton;
    auto rules = std::make_shared<Ruleset>(*view.rules);
    rules->discoveries.cards[index(card("gun"))].fitting = {.attack_dice = 4, .cost = 10};
    rules->discoveries.cards[index(card("shield"))].fitting = {.cost = 5000};
    view.rules = rules;
    offer({"industry", "gun", "shield"});
    GameController& control = sit_down();
    CHECK(control.shows_cards());
    CHECK(control.focus() == KeyboardFocus::map);

    player->press({Command::keep_second});
    REQUIRE(control.orders().odyssey.designs.size() == 1);
    CHECK(control.orders().odyssey.designs[0] == control.suggestions()[1]->advice.order);
    CHECK(control.suggestions()[1]->chance > 0.48);
    CHECK_FALSE(control.shows_cards());
    const ShipClass adopted = control.orders().odyssey.designs[0].blueprint.ship_class;
    CHECK(control.planner().empire().odyssey.patterns[index(adopted)] == pattern_of(0));
    REQUIRE(control.order([&](Orders& all) { set_pattern(view, all, {vega, adopted, pattern_of(0)}); }));
    const Orders with_gun = control.orders();
    CHECK(control.planner().order_count() == 3);

    player->press({Command::keep_third});
    CHECK(match->now.draft.odyssey == OdysseyOrders{.keep = card("shield")});
    CHECK_THAT(player->told<effect::Notice>(), mentions("went with the other card"));
    SECTION("undo brings them back") {
        control.undo();
    }
    SECTION("and so does the first card, as the player had left them") {
        player->press({Command::keep_second});
    }
    CHECK(match->now.draft == with_gun);
    CHECK(control.order(list_orders(view, with_gun, {}).front().remove));
    CHECK(match->now.draft == Orders{});
    CHECK(control.shows_cards());
}

TEST_CASE_METHOD(AtAnOdysseyScreen, "End turn shows an unchosen card when it is new and when it is about to lapse") {
    offer({"industry", "gunnery", "ward"});
    GameController& control = sit_down();
    player->press({Command::back});
    CHECK_FALSE(control.shows_cards());
    end_turn();
    CHECK(control.shows_cards());
    CHECK(view.turn == 10);
    end_turn();
    end_turn();
    CHECK(view.turn == 12);
    CHECK(control.turn_action() == GameController::TurnAction::choose_card);
    CHECK(lapse_text(view) == "Choose in this turn, or Industry is kept");
    player->press({Command::keep_second});
    CHECK(control.turn_action() == GameController::TurnAction::end_turn);
}

TEST_CASE_METHOD(AtAnOdysseyScreen, "a spell is cast by one click, changes the odds, and can be moved or undone") {
    offer({"storm"});
    view.empire.odyssey.aether = view.rules->discoveries[card("storm")].aether;
    set_ships(rigel, "wasp=12,bee=8");
    GameController& control = sit_down();
    const auto chance = [&] { return aim(view, control.orders(), odds_cache, {sol}, rigel, {}).chance.value(); };
    const double unaided = chance();
    player->press({Command::keep_first, Command::next_spell});
    click(vega);
    CHECK_THAT(player->told<effect::Complaint>(), mentions("only a rival's star"));
    CHECK(control.tool() == Tool::cast);
    click(rigel);
    CHECK(control.tool() == Tool::select);
    CHECK(chance() > unaided);
    CHECK(aether_figure(view, control.orders())->value.starts_with("0 "));

    control.take_spell(card("storm"));
    click(naos);
    CHECK(match->now.draft.odyssey.casts == std::vector<Cast>{{card("storm"), naos}});
    CHECK_THAT(player->told<effect::Notice>(), mentions("Storm has moved from Rigel to Naos"));
    control.take_spell(card("storm"));
    player->press({Command::undo, Command::undo, Command::undo});
    CHECK(control.tool() == Tool::select);
    CHECK(match->now.draft == Orders{});
}

TEST_CASE_METHOD(AtAnOdysseyScreen, "a look at a smaller hull costs a design no module") {
    const std::vector<CardId> fitted{card("gun"), card("storm"), card("gun")};
    Blueprint blueprint{.hull = 2, .modules = fitted};
    Displaced<std::vector<CardId>> modules;
    CHECK(change_hull(*view.rules, blueprint, 0, modules) == 2);
    CHECK(blueprint.modules == std::vector{card("gun")});
    SECTION("a larger one gets them back") {
        CHECK(change_hull(*view.rules, blueprint, 1, modules) == 0);
        CHECK(blueprint.modules == fitted);
    }
    SECTION("unless the player has changed the modules since") {
        blueprint.modules.clear();
        change_hull(*view.rules, blueprint, 1, modules);
        CHECK(blueprint.modules.empty());
    }
}

TEST_CASE_METHOD(AtAnOdysseyScreen, "a spell that the aether does not cover says what it needs") {
    know("storm");
    GameController& control = sit_down();
    player->press({Command::next_spell});
    CHECK(control.tool() == Tool::select);
    CHECK_THAT(player->told<effect::Complaint>(), mentions("Storm needs") && mentions("you have 0"));
}

TEST_CASE_METHOD(AtAnOdysseyScreen, "a joint attack lands in one turn with slow ships, haste and earlier orders") {
    view.stars[sol].position.x = -2 * one_square;
    put(vega, designed(4, GENERATE(-60, 0, 100)) + ships("wasp=1"));
    know("haste");
    view.empire.odyssey.aether = 40;
    if (GENERATE(false, true)) orders.odyssey.casts = {{card("haste"), GENERATE(as<StarId>{}, sol, vega)}};
    if (GENERATE(false, true))
        orders.moves = {{vega, rigel, designed(4, view.empire.odyssey.designs[0].type.pace_percent)}};
    const Prospect shown = aim(view, orders, odds_cache, {sol, vega}, rigel, {});
    REQUIRE(shown.moves.size() == 2);
    add_moves(orders, shown.moves);
    CHECK(arriving_force(view, orders, rigel, shown.arrival).ships.covers(shown.ships));
}

TEST_CASE_METHOD(AtAnOdysseyScreen, "the arrival that an aim shows is that of the ships chosen") {
    put(sol, designed(5, -60) + ships("wasp=5"));
    const Prospect all = aim(view, orders, odds_cache, {sol}, rigel, {});
    const Prospect quick = aim(view, orders, odds_cache, {sol}, rigel, {{Amount::Mode::by_type, ships("wasp=5")}});
    CHECK(quick.arrival < all.arrival);
    CHECK(all.arrival == arrival_turn(view, orders, all.moves[0]));
}

TEST_CASE_METHOD(AtAnOdysseyScreen, "a star's chance to hold counts a ward and a recall, and no garrison in the Veil") {
    know("ward");
    know("homing");
    view.empire.odyssey.aether = 40;
    add_fleet(rival, "wasp=7", vega, 11);
    add_fleet(me, "bee=9", rigel, 14);
    view.fleets[1].origin = vega;
    view.fleets[1].flown = 1;
    view.empire.holdings[vega].in_veil = true;
    GameController& control = sit_down();
    const auto defence = [&] { return control.planner().threats().at(0).defence; };
    const Force bare = defence();
    CHECK(control.garrison_advice() == nullptr);
    CHECK(garrison_price(view) == view.rules->garrison_cost);
    player->press({Command::garrisons});
    CHECK(defence() == bare);
    control.take_spell(card("ward"));
    click(vega);
    CHECK(defence().defence_chance > bare.defence_chance);
    control.select({.fleet = view.fleets[1]});
    player->press({Command::recall});
    CHECK(defence().ships == bare.ships + ships("bee=9"));
    CHECK(list_orders(view, control.orders(), {}).back().title == "Recall to Vega");
    player->press({Command::recall});
    CHECK(defence().ships == bare.ships);
}

TEST_CASE_METHOD(AtAnOdysseyScreen, "a spell that was cast with a launch is no change since that launch") {
    RecentTurns recent;
    recent.add(std::make_shared<const View>(view));
    next_turn();
    add_fleet(me, "wasp=9", rigel, 12);
    view.fleets[0].cloak = 20;
    view.empire.odyssey.visions = {{rigel, 12, 30}};
    know("storm");
    view.report.events = {{EventKind::storm_raised, me, rigel}};
    view.stars[rigel].ships -= storm_losses(view.rules->discoveries[card("storm")], view.stars[rigel].ships);
    recent.add(std::make_shared<const View>(view));
    const Force attacker = arriving_force(view, {}, rigel, 12);
    const auto launch = recent.launch_of(rigel, 12, attacker, defence_under(view, {}, view.stars[rigel], 12));
    CHECK(launch.value().changes.empty());
    CHECK(launch->attacker == attacker);
}

TEST_CASE_METHOD(AtAnOdysseyScreen, "a fleet that crosses the Veil toward a star's gate counts as its help") {
    const Point centre{200 * one_square, 0};
    view.space.veil_centre = centre;
    view.space.veil_radius = 10 * one_square;
    view.space.gates = {{view.stars[rigel].position, {centre.x, 4 * one_square}}};
    view.fleets.push_back({.owner = rival, .ships = ships("wasp=12"), .position = centre, .heading = {0, one_square}});
    CHECK(visible_help(view, view.stars[rigel], 99, view.turn + 2) == ships("wasp=12"));
}

TEST_CASE_METHOD(AtAnOdysseyScreen, "coming back tells of a stand-in's card and spell, and of a waiting discovery") {
    std::vector<PastTurn> past{{std::make_shared<const View>(view), {}}};
    next_turn();
    offer({"gun"});
    past.push_back({std::make_shared<const View>(view), {}});
    past.back().orders.odyssey = {.keep = card("ward"), .casts = {{card("ward"), sol}}};
    const Digest digest = digest_of(past, {view.turn - 1}, {"Ada", "Boris"});
    std::string told;
    for (const DigestSection& section : digest.sections) {
        for (const DigestLine& line : section.lines) told += line.item.title + ": " + line.item.detail + "\n";
    }
    CHECK_THAT(told, mentions("Kept Ward; cast Ward on Sol"));
    CHECK_THAT(told, mentions("A discovery waits"));
}

TEST_CASE_METHOD(AtAnOdysseyScreen, "withdrawing a design moves later ones up, with the stars that build them") {
    know("gun");
    GameController& control = sit_down();
    for (const std::size_t number : {0U, 1U}) {
        const Blueprint blueprint{.name = number == 0 ? "One" : "Two", .modules = {card("gun")}};
        REQUIRE(control.order([&](Orders& all) { set_design(view, all, {number, blueprint}); }));
    }
    REQUIRE(control.order([&](Orders& all) { set_pattern(view, all, {vega, ShipClass::attack, pattern_of(1)}); }));
    REQUIRE(control.order([&](Orders& all) { withdraw_design(view, all, 0); }));
    const Empire& empire = control.planner().empire();
    CHECK(pattern_name(*view.rules, empire, ShipClass::attack, empire.holdings[vega].patterns[0]) == "Twos");
    const ShipType& type = empire.odyssey.designs.at(0).type;
    CHECK(std::abs(duel_chance(view, odds_cache, type, type).value() - 0.5) < 1e-9);
}

TEST_CASE_METHOD(AtAnOdysseyScreen, "the player hears of a new design that no shipyard works on") {
    know("shield");
    GameController& control = sit_down();
    const Blueprint wall{.name = "Wall", .ship_class = ShipClass::defence, .modules = {card("shield")}};
    REQUIRE(control.order([&](Orders& all) { set_design(view, all, {0, wall}); }));
    CHECK(control.calls_to_act().at(0).item.title == "No shipyard builds Walls");
    set_defence_share(control, {vega}, 1, 2);
    CHECK(control.calls_to_act().empty());
}

TEST_CASE_METHOD(AtAnOdysseyScreen, "a people whose mines build ships can set their split") {
    view.stars[vega].body.job = Job::mine;
    CHECK(shipyards_among(view, {sol, vega}) == std::vector{sol});
    const std::vector<People>& peoples = view.rules->peoples.all;
    const auto miners = std::ranges::find(peoples, brawl::Effect::mine_ships, &People::effect);
    view.empire.odyssey.lore.people = static_cast<PeopleId>(miners - peoples.begin());
    CHECK(shipyards_among(view, {sol, vega}) == std::vector{sol, vega});
}

TEST_CASE_METHOD(AtAnOdysseyScreen, "the beacons' warning names the turn in which a rival wins") {
    const BeaconRules& beacons = view.rules->beacons;
    view.space.gates.resize(2);
    view.seats[1].beacons = 2;
    view.turn = 1;
    CHECK_FALSE(beacon_alarm(view, {}));
    view.turn = bright_turn(*view.rules, view.space);
    const std::string last_turn = fmt::format("end of turn {}", view.turn + beacons.turns - 1);
    CHECK_THAT(beacon_alarm(view, {}).value().detail, mentions(last_turn) && mentions("1 beacon "));
    view.turn += beacons.turns - 1;
    view.beacon_count = {SeatSet::of(rival), beacons.turns - 1};
    CHECK_THAT(beacon_alarm(view, {}).value().detail, mentions(last_turn));
    CHECK(sit_down().calls_to_act().at(0).item.title == "AI wins by beacons this turn");
    view.seats[1].beacons = 1;
    CHECK_FALSE(beacon_alarm(view, {}));
}
