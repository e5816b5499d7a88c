#include "server/tools/arena/command.hpp"
#include "server/tools/sim/commands.hpp"
#include "server/tools/tuner/command.hpp"
#include "shared/flags/flags.hpp"

int main(int argc, char** argv) {
    using namespace brawl::sim;
    CLI::App app("Plays and measures Interstellar Brawl without a server.", "brawl-sim");
    app.set_version_flag("--version", "brawl-sim " BRAWL_VERSION);
    app.require_subcommand(1);
    add_odds_command(app);
    add_galaxy_command(app);
    add_arena_command(app);
    add_tune_command(app);
    add_rules_command(app);
    add_map_command(app);
    add_challenges_command(app);
    add_verify_command(app);
    add_bench_command(app);
    app.footer("Example:\n  brawl-sim arena --ai captain,classic,classic,classic --rules classic --games 200");
    return brawl::run_command_line(app, argc, argv, [] { return brawl::Result<>{}; });
}
