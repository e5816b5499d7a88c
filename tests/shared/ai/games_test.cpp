#include <fmt/format.h>

#include "server/engine/views.hpp"
#include "shared/game/embedded.hpp"
#include "shared/game/odyssey/beacons.hpp"
#include "shared/game/order_check.hpp"
#include "tests/shared/ai/scene.hpp"

namespace brawl::test {
namespace {

constexpr std::string_view quick_admiral = "admiral/effort=300";

std::vector<std::string_view> every_level(int seats) {
    constexpr std::array<std::string_view, 4> levels{"captain", quick_admiral, "ensign", "classic"};
    std::vector<std::string_view> bots(seats);
    for (int seat = 0; seat < seats; ++seat) bots[seat] = levels[seat % levels.size()];
    return bots;
}

std::string frontier_with(std::string_view changes) {
    return fmt::format("format = 1\nname = \"odd\"\nextends = \"frontier\"\nvictory.turn_limit = 50\n{}\n", changes);
}

}  // namespace

TEST_CASE("An ensign never sits on its home for long") {
    const sim::Arena arena =
        arena_of("extends = 'blitz'\nvictory.turn_limit = 5", {"ensign", "ensign", "ensign", "ensign"});
    for (int game = 0; game < 10; ++game) {
        std::array<std::size_t, 4> moves{};
        played(arena, game, [&](const engine::GameState&, std::span<const Orders> all) {
            for (std::size_t seat = 0; seat < moves.size(); ++seat) moves[seat] += all[seat].moves.size();
        });
        CHECK(std::ranges::min(moves) > 0);
    }
}

TEST_CASE("Whole games end in pinned states, so that any change of behaviour shows") {
    const auto hash = [](std::string_view rules, const std::vector<std::string_view>& bots) {
        return fmt::format("{:016x}", played(arena_of(rules, bots), 0).hash);
    };
    CHECK(hash("classic", {"classic", "classic", "classic", "classic"}) == "890f27c31c49aa4f");
    CHECK(hash("blitz", {"captain", "captain", "classic", "captain"}) == "c01178ad0a2587e9");
    CHECK(hash("frontier", {"captain", "captain", "captain", "classic", "captain"}) == "642a13696cc95dde");
    CHECK(hash("odyssey", {"captain", "captain", "classic", "captain"}) == "4afbeb7e7be142eb");
    CHECK(hash("blitz", {"ensign", "lieutenant", "commander", quick_admiral}) == "3390759ed44f9e78");
}

TEST_CASE("Captains attack little but beacons at the end of a rival's count") {
    const sim::Arena arena = arena_of("odyssey", {"captain", "captain", "captain", "captain"});
    int at_beacons = 0;
    int elsewhere = 0;
    for (int game = 0; game < 16; ++game) {
        played(arena, game, [&](const engine::GameState& state, std::span<const Orders> all) {
            const auto lead = beacon_lead(public_view(state));
            if (!lead || lead->last_turn - state.turn > 6) return;
            for (const SeatId seat : seat_ids(state)) {
                for (const Move& move : all[index(seat)].moves) {
                    const std::optional<SeatId> owner = state.owners[index(move.to)];
                    if (lead->side.contains(seat) || !owner || owner == seat) continue;
                    ++(state.bodies[index(move.to)].landmark == Landmark::beacon ? at_beacons : elsewhere);
                }
            }
        });
    }
    CHECK(at_beacons > 20);
    CHECK(at_beacons > 2 * elsewhere);
}

TEST_CASE("A captain that is winning by beacons takes no ship from them") {
    const sim::Arena arena = arena_of("odyssey", {"captain", "captain", "captain", "captain"});
    int turns_winning = 0;
    for (int game = 0; game < 8; ++game) {
        played(arena, game, [&](const engine::GameState& state, std::span<const Orders> all) {
            if (state.turn < state.rules->beacons.first_turn) return;
            for (const SeatId seat : seat_ids(state)) {
                const View view = view_for(state, seat);
                const auto lead = beacon_lead(view);
                if (!lead || !lead->side.contains(seat) || lead->last_turn - view.turn >= state.rules->beacons.turns)
                    continue;
                ++turns_winning;
                for (const Move& move : all[index(seat)].moves)
                    CHECK(view.stars[move.from].body.landmark != Landmark::beacon);
            }
        });
    }
    CHECK(turns_winning > 0);
}

TEST_CASE("A captain that expects dear designs from a besieged shipyard orders only ships that it has") {
    CHECK(played(arena_of("odyssey", {"captain", "captain", "captain", "captain"}, 9001), 1224).outcome.turns > 0);
}

TEST_CASE("Every level gives legal orders for 2 to 16 seats under each built-in ruleset") {
    for (int seats = min_seats; seats <= max_seats; ++seats) {
        const std::string_view rules = std::array{"classic", "blitz", "frontier"}[seats % 3];
        CAPTURE(seats, rules);
        sim::Arena arena = arena_of(rules, every_level(seats));
        Ruleset shorter = *arena.rules;
        shorter.turn_limit = 90;
        arena.rules = std::make_shared<Ruleset>(shorter);
        CHECK(played(arena, seats).first_clash.has_value());
    }
}

TEST_CASE("Every level gives legal orders under odd rulesets") {
    const std::string changes = GENERATE(
        "galaxy.scan = 10", "galaxy.scan = 60", "combat.max_rounds = 1", "combat.neutral_ships = {}",
        "garrisons = { ships = {}, cost = 0 }", "production.levy_percent = 100",
        "fleets.starting_ships = { wasp = 1000, bee = 1000 }", "ships.wasp.cost = 50\nships.bee.cost = 20",
        "ships.bee = { attack_dice = 0, defence_dice = 0, hits = 4 }\nships.hornet.ore_tons = 3",
        "treasury.enabled = false\nmarket.enabled = false\ndefences.enabled = false", "research.enabled = false",
        "research = { range = [60], scan = [60], speed = [30], to_hit = [100] }", "treasury.starting_gold = 100000",
        "market = { step = 0, spread_percent = 1, max_tons = 1 }\npacts = { notice_turns = 1, offer_turns = 1 }",
        "experience.levels = [{ points = 0, to_hit = 50, speed = 1, range = 14, terraforming = 0, fee = 0 }]");
    CAPTURE(changes);
    CHECK(played(arena_of(frontier_with(changes), every_level(4)), 0).outcome.turns > 1);
}

TEST_CASE("Bots play the built-in maps") {
    for (const EmbeddedFile& file : built_in_maps()) {
        const Map map = parse_map(file.text).value();
        sim::Arena arena = arena_of("blitz", std::vector<std::string_view>(map.seats(), "captain"));
        arena.map = map;
        CAPTURE(map.name);
        CHECK(played(arena, 0).first_clash.has_value());
    }
}

TEST_CASE("Any level takes over on any turn, whatever the memory and settings left to it") {
    const std::string rules = GENERATE("classic", "frontier");
    Dice dice(3);
    std::string memory;
    const auto bots = arena_of(rules, every_level(4)).entrants;
    played(arena_of(rules, {"captain", "classic", "ensign", "captain"}), 0, [&](const engine::GameState& game, auto) {
        View view = engine::view_for(game, static_cast<SeatId>(dice.below(4)));
        if (view.empire.holdings.size() >= 2) {
            Holding& first = *view.empire.holdings.begin();
            const StarId last = (view.empire.holdings.end() - 1)->id;
            first.rally = {Rally::Mode::own, last, 3};
            if (!first.ships().empty()) view.empire.standing = {{{}, view.turn + 2, {first.id, last, first.ships()}}};
        }
        for (const sim::Entrant& entrant : bots) {
            // What a bot left before, cut short or with a garbled tail.
            ai::think({.level = "classic"}, view, 1, memory);
            memory.resize(dice.below(12));
            for (int bytes = dice.below(9); bytes > 0; --bytes) memory.push_back(static_cast<char>(dice.below(256)));
            const auto check = check_orders(
                view, ai::think(ai::profile_of(entrant.bot, *view.rules, 1, entrant.tweaks), view, memory));
            CHECK((check ? "" : check.error()).empty());
        }
    });
}

TEST_CASE("Every level that plans beats the classic script, and the admiral's look-ahead a captain") {
    CHECK(wins_in(arena_of("classic", {"captain", "classic", "classic", "classic"}), 40) >= 39);
    CHECK(wins_in(arena_of("classic", {"ensign", "classic", "classic", "classic"}), 40) >= 18);
    CHECK(wins_in(arena_of("blitz", {"admiral/effort=2000", "captain"}), 40) > 20);
}

TEST_CASE("Two captains as a team beat two that play alone") {
    sim::Arena arena = arena_of("blitz", {"captain", "captain", "captain", "captain"});
    arena.entrants[0].team = arena.entrants[1].team = 1;
    CHECK(wins_in(arena, 20) >= 15);
}

}  // namespace brawl::test
