#include <fmt/ranges.h>

#include "server/record/verify.hpp"
#include "tests/scenarios/random_play.hpp"
#include "tests/server/host/bench.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

/// A ruleset in which most figures are at one end of their range.
std::string extreme_ruleset(Dice& dice) {
    const auto extreme = [&](int least, int most) {
        const int kind = dice.below(5);
        return kind < 2 ? least : kind < 4 ? most : dice.between(least, most);
    };
    std::string text = fmt::format("extends = '{}'\n", dice.succeeds(70) ? "frontier" : "classic");
    const auto set = [&](std::string_view key, int least, int most) {
        if (dice.succeeds(70)) text += fmt::format("{} = {}\n", key, extreme(least, most));
    };
    constexpr int million = 1'000'000;
    text +=
        fmt::format("galaxy.stars_per_seat = 5\ngalaxy.home_neighbours = 0\nvictory.turn_limit = {}\n", extreme(1, 14));
    for (const std::string_view colour : colour_names) {
        set(fmt::format("stars.{}.production", colour), 0, 10'000);
        set(fmt::format("stars.{}.ore_120ths", colour), 0, 12'000);
    }
    for (const char* type : {"wasp", "bee", "hornet", "yellow-jacket"}) {
        set(fmt::format("ships.{}.cost", type), 1, million);
        set(fmt::format("ships.{}.attack_dice", type), 0, 12);
        set(fmt::format("ships.{}.defence_dice", type), 0, 12);
        set(fmt::format("ships.{}.hits", type), 1, 10);
    }
    for (const char* key : {"fleets.starting_ships.hornet", "combat.neutral_ships.bee", "garrisons.ships.bee"}) {
        set(key, 0, 1000);
    }
    for (const char* key : {"garrisons.cost", "treasury.starting_gold", "defences.sentry.strike_cost"})
        set(key, 0, million);
    for (const char* key : {"galaxy.scan", "production.levy_percent", "market.spread_percent",
                            "investment.bonus_percent", "retreat.toll_percent", "defences.sentry.scan"}) {
        set(key, 1, 100);
    }
    for (const char* key : {"combat.neutral_to_hit", "experience.conquest_points", "market.drift_percent"})
        set(key, 0, 100);
    for (const char* key : {"combat.max_rounds", "defences.minefield.shots", "pacts.notice_turns"}) set(key, 1, 50);
    for (const char* kind : {"sentry", "minefield", "fortress"}) {
        set(fmt::format("defences.{}.cost", kind), 1, million);
        set(fmt::format("defences.{}.turns", kind), 1, 50);
        set(fmt::format("defences.{}.limit", kind), 0, 10);
    }
    set("production.stars_to_double", 1, million);
    set("treasury.yield_percent", 1, 1000);
    set("market.import_price", 10'000, million);
    set("market.step", 0, 10'000);
    set("market.max_tons", 1, 1000);
    set("relics.attack_bonus", 0, 50);
    set("relics.defence_bonus", 0, 50);
    set("relics.extra_hits", 0, 10);
    const int far = extreme(20, 100);
    text += fmt::format("research = {{ to_hit = [{0}], speed = [{1}], range = [{2}], scan = [{2}] }}\n",
                        extreme(1, 100), far, far);
    text += "experience.levels = [\n";
    for (int level = 0; level < 3; ++level) {
        const int to_hit = extreme(1, 100);
        const int terraforming = extreme(0, 2);
        text += fmt::format("{{ points = {}, to_hit = {}, speed = {}, range = 100, terraforming = {}, fee = {} }},\n",
                            level, to_hit, far, terraforming, extreme(0, million));
    }
    return text + "]\n";
}

std::string downloaded_replay(Guest& guest) {
    std::string bytes;
    for (;;) {
        const v1::ReplayPart part = guest.carry_out(replay_from(bytes.size())).replay_part();
        bytes += part.data();
        if (bytes.size() >= part.total()) return bytes;
    }
}

TEST_CASE("A game under random extreme rules is played, saved, reloaded, exported and opened to its end") {
    const int seed = GENERATE(range(0, 40));
    Dice dice(seed);
    const std::string ruleset = extreme_ruleset(dice);
    CAPTURE(seed, ruleset);
    Bench bench({.random = [&] { return dice.next(); }});
    Guest* ann = &bench.join("Ann");
    ann->carry_out(start_alone([&](v1::ChangeSettings& settings) {
        settings.set_ruleset_toml(ruleset);
        settings.set_seats(4);
        for (const char* level : {"classic", "captain", seed % 4 == 0 ? "admiral" : "ensign"}) {
            v1::SeatChange& seat = *settings.add_seat_changes();
            seat.set_seat(settings.seat_changes_size());
            seat.set_ai(level);
        }
    }));
    while (!ann->turn->over()) {
        const View view = ann->view();
        if (ann->seat(0).out()) {
            bench.pass(std::chrono::seconds(1));
            REQUIRE(ann->view().turn > view.turn);
        } else {
            Orders orders = random_orders(view, dice);
            // Random builds may carry absurd figures in the field that their kind ignores.
            for (Build& build : orders.frontier.builds) {
                build = build.kind == Defence::sentry ? Build{.kind = build.kind, .place = build.place}
                                                      : Build{.kind = build.kind, .star = build.star};
            }
            ann->end_turn(orders);
        }
        if (!ann->turn->over() && !dice.succeeds(25)) continue;
        const std::string shown = ann->turn->view().SerializeAsString();
        bench.crash();
        ann = &bench.join("Ann");
        ann->carry_out(enter(1));
        REQUIRE((ann->turn->view().SerializeAsString() == shown));
    }
    const auto replay = wire::Replay::open(downloaded_replay(*ann));
    REQUIRE((replay ? "" : replay.error()).empty());
    CHECK(record::verify(*replay).fault.empty());
    CAPTURE(bench.lines_logged);
    CHECK(bench.logged("passes") + bench.logged("failed") + bench.logged("damaged") == 0);
}

}  // namespace
}  // namespace brawl::test
