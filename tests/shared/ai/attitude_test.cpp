#include "server/engine/views.hpp"
#include "shared/ai/rivals/pleas.hpp"
#include "shared/game/cast.hpp"
#include "shared/game/order_check.hpp"
#include "tests/shared/ai/scene.hpp"

namespace brawl::test {
namespace {

/// A bot with a memory, between two rivals of its own size.
struct Neighbours : Scene {
    explicit Neighbours(std::string_view rules = "frontier") : Scene(rules) {
        for (SeatView& seat : view.seats) seat.stars = 12;
    }

    /// Its orders in this turn, after which the next begins with nothing to report.
    Orders play() {
        const Orders given = ai::think({"captain", character}, view, 1, memory);
        CHECK(check_orders(view, given));
        relations = ai::relations_in(view, memory);
        attitude = ai::attitude_to(rival, view, relations, ai::manner_of(character).temper);
        next_turn();
        view.offers.clear();
        return given;
    }

    /// Why it accepts or refuses, checked against its orders.
    ai::Motive answer_to(PactLevel level) {
        view.offers = {{rival, me, level, view.turn + 2}};
        const Turn asked = view.turn;
        const bool accepts = std::ranges::count(play().frontier.proposals, Proposal{rival, level}) == 1;
        const ai::Decision& decision = relations[rival].decision;
        CHECK(decision.turn == asked);
        CHECK(ai::is_consent(decision.motive) == accepts);
        return decision.motive;
    }

    void lose_to_rival(int stars) {
        for (; stars > 0; --stars)
            view.report.battles.push_back({theirs, rival, me, {.result = BattleResult::captured}});
    }

    ai::Response ping(StarId place) {
        ai::hear_plea(view, third, place, memory);
        last = play();
        return relations.plea.value().response;
    }

    StarId own = star(20, 20, me);
    StarId theirs = star(28, 20, rival);
    StarId thirds = star(20, 28, third);
    std::string character = "oriel";
    std::string memory;
    ai::Relations relations;
    ai::Attitude attitude;
    Orders last;
};

}  // namespace

TEST_CASE("Conquests are resented by name, turn a yes into a no, and fade", "[rivals]") {
    Neighbours scene;
    CHECK(scene.answer_to(PactLevel::trade) == ai::Motive::convenience);
    scene.lose_to_rival(2);
    CHECK(scene.answer_to(PactLevel::trade) == ai::Motive::grudge);
    CHECK(scene.answer_to(PactLevel::truce) == ai::Motive::convenience);
    scene.lose_to_rival(2);
    CHECK(scene.answer_to(PactLevel::truce) == ai::Motive::grudge);
    const ai::Reason reason = scene.attitude.reasons.at(0);
    CHECK(std::tuple(reason.cause, reason.star, reason.count) == std::tuple(ai::Cause::conquests, scene.theirs, 4));
    for (int turn = 0; turn < 40; ++turn) scene.play();
    CHECK(scene.answer_to(PactLevel::trade) == ai::Motive::convenience);
}

TEST_CASE("A report counts once, however often the bot is asked in that turn", "[rivals]") {
    Neighbours scene;
    scene.lose_to_rival(1);
    ai::think({"captain", "oriel"}, scene.view, 1, scene.memory);
    scene.play();
    CHECK(scene.attitude.score == -14);
}

TEST_CASE("Gifts keep a pact that it would leave, and at last win an alliance", "[rivals]") {
    Neighbours scene;
    scene.view.pacts.push_back({me, rival, PactLevel::trade});
    scene.view.stars[scene.thirds].owner = rival;
    const Proposal notice{rival, PactLevel::none};
    CHECK(std::ranges::count(scene.play().frontier.proposals, notice) == 1);
    CHECK(scene.relations[rival].decision.motive == ai::Motive::nothing_to_gain);
    scene.view.report.events.push_back({EventKind::gold_received, me, {}, rival, 1400});
    CHECK(std::ranges::count(scene.play().frontier.proposals, notice) == 0);
    CHECK(scene.answer_to(PactLevel::alliance) == ai::Motive::no_need_of_ally);
    for (int turn = 0; turn < 10; ++turn) scene.play();
    scene.view.report.events.push_back({EventKind::ore_received, me, {}, rival, 40});
    CHECK(scene.answer_to(PactLevel::alliance) == ai::Motive::friendship);
}

TEST_CASE("Each refusal has its own reason", "[rivals]") {
    Neighbours scene;
    SECTION("a seat about to win") {
        scene.view.seats[index(rival)].stars = 34;
        CHECK(scene.answer_to(PactLevel::truce) == ai::Motive::near_victory);
    }
    SECTION("easy prey, which a peacemaker spares") {
        scene.view.seats[index(rival)].stars = 5;
        CHECK(scene.answer_to(PactLevel::truce) == ai::Motive::easy_prey);
        scene.character = "halcyon";
        CHECK(ai::is_consent(scene.answer_to(PactLevel::truce)));
    }
    SECTION("a seat that has left a pact with it") {
        scene.view.report.events.push_back({EventKind::pact_notice, rival, {}, me, 9});
        CHECK(scene.answer_to(PactLevel::trade) == ai::Motive::grudge);
    }
    SECTION("an ally too small for a common enemy") {
        scene.view.seats[index(third)].stars = 34;
        scene.view.seats[index(rival)].stars = 2;
        CHECK(scene.answer_to(PactLevel::alliance) == ai::Motive::unequal_ally);
        CHECK(scene.answer_to(PactLevel::trade) == ai::Motive::common_enemy);
    }
}

TEST_CASE("A new pact is kept for some turns, even with a seat that nears victory", "[rivals]") {
    Neighbours scene;
    scene.view.seats[index(rival)].stars = 34;
    scene.view.pacts.push_back({me, rival, PactLevel::truce});
    scene.view.report.events.push_back({EventKind::pact_made, me, {}, rival, 1});
    const auto gives_notice = [&] {
        return std::ranges::count(scene.play().frontier.proposals, Proposal{rival, PactLevel::none}) == 1;
    };
    CHECK_FALSE(gives_notice());
    SECTION("unless the bot is wronged") {
        scene.lose_to_rival(1);
    }
    SECTION("and no longer") {
        for (int turn = 0; turn < 4; ++turn) CHECK_FALSE(gives_notice());
    }
    CHECK(gives_notice());
}

TEST_CASE("A bot lowers an offer that it would no longer sign", "[rivals]") {
    Neighbours scene;
    scene.view.offers = {{me, rival, PactLevel::trade, scene.view.turn + 2}};
    scene.lose_to_rival(2);
    CHECK(scene.play().frontier.proposals == std::vector<Proposal>{{rival, PactLevel::truce}});
}

TEST_CASE("Gifts count for no more with a miser than the most that they can with anyone", "[rivals]") {
    Neighbours scene;
    scene.character = "quill";
    scene.view.report.events.push_back({EventKind::gold_received, me, {}, rival, 9000});
    scene.play();
    CHECK(scene.attitude.reasons.at(0).points == 60);
}

TEST_CASE("A trickster tires of a pact that a marshal keeps", "[rivals]") {
    Neighbours scene;
    scene.character = GENERATE("oriel", "sable");
    scene.view.pacts.push_back({me, rival, PactLevel::trade});
    for (int turn = 0; turn < 12; ++turn) scene.play();
    CHECK((scene.relations[rival].decision.motive == ai::Motive::tired_of_peace) == (scene.character == "sable"));
}

TEST_CASE("A team mate heeds a ping, or says why not", "[rivals]") {
    Neighbours scene("blitz");
    scene.view.seats[index(me)].team = scene.view.seats[index(third)].team = 1;
    // It would rather take this.
    scene.star(15, 20, rival, "wasp=3,bee=3");
    scene.station(scene.own, "wasp=17,bee=11");
    scene.station(scene.theirs, "wasp=3,bee=4");
    SECTION("an attack that it would not have made") {
        CHECK(sent_to(scene.play(), scene.theirs).empty());
        CHECK(scene.ping(scene.theirs) == ai::Response::attacks);
        CHECK(sent_to(scene.last, scene.theirs).total() > 14);
    }
    SECTION("a weak star, with no more than it needs") {
        scene.station(scene.own, "wasp=45,bee=25");
        CHECK(scene.ping(scene.theirs) == ai::Response::attacks);
        CHECK(sent_to(scene.last, scene.theirs).total() < 35);
    }
    SECTION("with none of the ships that its border needs") {
        scene.star(20, 15, rival, "wasp=26,bee=18");
        CHECK(scene.ping(scene.theirs) == ai::Response::no_ships);
    }
    SECTION("a star of the mate's, by striking at the enemy beside it") {
        scene.view.stars[scene.thirds].position = {26'000, 26'000};
        CHECK(scene.ping(scene.thirds) == ai::Response::counterattacks);
        CHECK(!sent_to(scene.last, scene.theirs).empty());
    }
    SECTION("its own star, where the ships then stay") {
        const StarId rear = scene.star(20, 14, me);
        CHECK(scene.ping(rear) == ai::Response::guards);
        const int gathered = sent_to(scene.last, rear).total();
        CHECK((gathered >= 10 && gathered <= 14));
        scene.station(scene.own, "");
        scene.station(rear, "wasp=17,bee=11");
        CHECK(scene.play().moves.empty());
        for (int turn = 0; turn < 6; ++turn) scene.play();
        CHECK(!scene.play().moves.empty());
    }
    SECTION("too strong") {
        scene.station(scene.theirs, "wasp=30,bee=30");
        CHECK(scene.ping(scene.theirs) == ai::Response::outgunned);
        CHECK(sent_to(scene.last, scene.theirs).empty());
    }
    SECTION("too far") {
        CHECK(scene.ping(scene.star(58, 58, rival)) == ai::Response::out_of_reach);
    }
    SECTION("no ships") {
        scene.station(scene.own, "");
        CHECK(scene.ping(scene.theirs) == ai::Response::no_ships);
    }
    SECTION("no danger") {
        CHECK(scene.ping(scene.star(2, 58, third)) == ai::Response::no_danger);
    }
    SECTION("a pact") {
        scene.view.pacts.push_back({me, rival, PactLevel::truce});
        CHECK(scene.ping(scene.theirs) == ai::Response::bound_by_pact);
    }
}

TEST_CASE("Whatever is pinged and whatever the memory holds, a rival's orders are legal", "[rivals]") {
    sim::Arena arena = arena_of(GENERATE("frontier", "odyssey"), {"captain", "captain", "captain", "captain"});
    arena.entrants[0].team = arena.entrants[1].team = 1;
    Dice dice(5);
    std::string memory;
    int heeded = 0;
    played(arena, 0, [&](const engine::GameState& game, auto) {
        const View view = view_for(game, me);
        if (!memory.empty() && dice.below(4) == 0)
            memory[6 + dice.below(std::ssize(memory) - 6)] = static_cast<char>(dice.below(256));
        if (dice.below(2) == 0) ai::hear_plea(view, rival, static_cast<StarId>(dice.below(view.star_count)), memory);
        const ai::BotSpec bot{dice.below(2) == 0 ? "ensign" : "captain", std::string(whole_cast()[dice.below(18)].key)};
        const auto check = check_orders(view, ai::think(bot, view, 1, memory));
        CHECK((check ? "" : check.error()).empty());
        const auto plea = ai::relations_in(view, memory).plea;
        heeded += plea && plea->response <= ai::Response::guards ? 1 : 0;
    });
    CHECK(heeded > 2);
}

}  // namespace brawl::test
