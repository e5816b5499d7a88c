#include <fmt/format.h>

#include "server/tools/sim/commands.hpp"
#include "shared/game/odds.hpp"
#include "shared/game/ruleset_file.hpp"

namespace brawl::sim {
namespace {

struct OddsFlags {
    std::string attacker;
    std::string defender;
    int attacker_hit = 60;
    int defender_hit = 60;
    std::string rules = "classic";
    int sample = 0;
    std::uint64_t seed = 1;
    bool json = false;
};

void print_odds(const OddsFlags& flags) {
    const RulesetPtr rules = or_fail(load_ruleset(flags.rules));
    const Force attacker = plain_force(or_fail(parse_ships(*rules, flags.attacker)), flags.attacker_hit);
    const Force defender = plain_force(or_fail(parse_ships(*rules, flags.defender)), flags.defender_hit);
    if (attacker.ships.empty()) throw std::runtime_error("--attacker needs at least one ship");
    const Odds odds = flags.sample > 0 ? sampled_odds(*rules, attacker, defender, flags.sample, flags.seed)
                                       : battle_odds(*rules, attacker, defender);
    if (flags.json) {
        return print_json({{"win", odds.win},
                           {"mean_attacker_survivors", odds.attacker_survivors},
                           {"mean_defender_survivors", odds.defender_survivors},
                           {"exact", odds.exact}});
    }
    fmt::print("{} against {}\nThe attacker wins {:.2f}% of the time ({})", describe(Roster(*rules), attacker.ships),
               describe(Roster(*rules), defender.ships), odds.win * 100, odds.exact ? "exact" : "estimate");
    if (odds.win > 0) fmt::print(", with {:.1f} ships left on average", odds.attacker_survivors / odds.win);
    fmt::print(".\n");
}

}  // namespace

void add_odds_command(CLI::App& app) {
    const auto flags = std::make_shared<OddsFlags>();
    CLI::App* command = app.add_subcommand("odds", "The odds of one battle");
    command->add_option("--attacker", flags->attacker, "Ships, such as wasp=2,bee=1")->required();
    command->add_option("--defender", flags->defender, "Ships, with any garrison")->required();
    command->add_option("--attacker-hit", flags->attacker_hit, "To-hit chance (60)")->check(CLI::Range(0, 100));
    command->add_option("--defender-hit", flags->defender_hit, "To-hit chance (60)")->check(CLI::Range(0, 100));
    command->add_option("--rules", flags->rules, "A built-in ruleset or a file")->capture_default_str();
    command->add_option("--sample", flags->sample, "Fight this many battles with the game's dice instead")
        ->check(CLI::Range(1, 1'000'000'000));
    command->add_option("--seed", flags->seed, "For --sample")->capture_default_str();
    command->add_flag("--json", flags->json, "Print one JSON object");
    command->footer("Example:\n  brawl-sim odds --attacker wasp=2,bee=1 --defender wasp=1,bee=1 --attacker-hit 65");
    command->callback([flags] { print_odds(*flags); });
}

}  // namespace brawl::sim
