// The commands that check a user's file: a ruleset, a map or a replay.
#include <fmt/format.h>

#include "server/record/earlier_dice.hpp"
#include "server/record/verify.hpp"
#include "server/tools/sim/commands.hpp"
#include "shared/game/map.hpp"
#include "shared/game/ruleset_file.hpp"
#include "shared/game/text.hpp"

namespace brawl::sim {
namespace {

struct CheckFlags {
    std::string file;
    std::string rules = "blitz";
    std::string commitment;
    bool json = false;
};

void check_map(const CheckFlags& flags) {
    const RulesetPtr rules = or_fail(load_ruleset(flags.rules));
    const Map map = or_fail(load_map(flags.file));
    const auto faults = map_faults(*rules, map);
    for (const MapFault& fault : faults) {
        if (&fault != &faults.front()) fmt::print("{}\n", fault.cause);
    }
    if (!faults.empty()) throw std::runtime_error(faults.front().cause);

    const Fairness fairness = fairness_of(*rules, map);
    fmt::print("{}: {} seats, {} stars, {:.0f}% even\n", map.name, map.seats(), map.stars.size(),
               fairness.balance * 100);
    fmt::print("seat  in range  nearest  production  turns to a rival\n");
    for (const HomeProspects& home : fairness.homes) {
        fmt::print("{:4}  {:8}  {:7.1f}  {:10.0f}  {:16}\n", index(home.seat) + 1, home.stars_in_range, home.stars,
                   home.production, home.turns_to_rival);
    }
}

void verify_replay(const CheckFlags& flags) {
    const auto replay = or_fail(wire::Replay::open_file(flags.file));
    record::Verification verdict = record::verify(replay);
    if (!flags.commitment.empty() && keyword(flags.commitment) != replay.dice_commitment()) {
        verdict = {.fault = "the replay's dice key is not the one behind --commitment"};
    }
    const Turn went_back_to = record::turn_gone_back_to(replay.head().earlier_dice());
    if (flags.json) {
        nlohmann::ordered_json result{{"ok", verdict.fault.empty()}, {"turns", verdict.turns}};
        result["commitment"] = replay.dice_commitment();
        if (went_back_to != 0) result["went_back_to"] = went_back_to;
        if (verdict.failed_turn) result["failed_turn"] = *verdict.failed_turn;
        if (!verdict.fault.empty()) result["error"] = verdict.fault;
        print_json(result);
    } else if (verdict.fault.empty()) {
        fmt::print("All {} turns follow from the orders and the dice key.\nThe key's hash is {}\n", verdict.turns,
                   replay.dice_commitment());
        if (went_back_to != 0)
            fmt::print("Its player went back to turn {}, and had new dice from there.\n", went_back_to);
    }
    if (!verdict.fault.empty()) throw std::runtime_error(verdict.fault);
}

}  // namespace

void add_rules_command(CLI::App& app) {
    const auto flags = std::make_shared<CheckFlags>();
    CLI::App* command = app.add_subcommand("rules", "Check a ruleset and print it as complete TOML");
    command->add_option("ruleset", flags->file, "A built-in ruleset or a file")->required();
    command->footer("Example:\n  brawl-sim rules blitz > mine.toml");
    command->callback([flags] { fmt::print("{}", to_toml(*or_fail(load_ruleset(flags->file)))); });
}

void add_map_command(CLI::App& app) {
    const auto flags = std::make_shared<CheckFlags>();
    CLI::App* command = app.add_subcommand("map", "Check a map and show how fair it is");
    command->add_option("map", flags->file, "A built-in map or a file")->required();
    command->add_option("--rules", flags->rules, "A built-in ruleset or a file")->capture_default_str();
    command->footer("Example:\n  brawl-sim map mine.toml");
    command->callback([flags] { check_map(*flags); });
}

void add_verify_command(CLI::App& app) {
    const auto flags = std::make_shared<CheckFlags>();
    CLI::App* command = app.add_subcommand("verify", "Play a replay's orders again and confirm every turn");
    command->add_option("replay", flags->file, "A replay file")->required();
    command->add_option("--commitment", flags->commitment, "The hash of the dice key, as noted when the game began");
    command->add_flag("--json", flags->json, "Print one JSON object");
    command->footer("Example:\n  brawl-sim verify friday.brawl-replay");
    command->callback([flags] { verify_replay(*flags); });
}

}  // namespace brawl::sim
