#include "server/tools/bot/commands.hpp"
#include "shared/flags/flags.hpp"
#include "shared/game/refusal.hpp"

namespace brawl::bot {
namespace {

constexpr const char* examples = R"(With neither --create nor --game, it joins the server's only open lobby.

Examples:
  brawl-bot INVITE --name Marvin
  brawl-bot INVITE --name Marvin --ai admiral --create
  brawl-bot INVITE --name Marvin --identity marvin.key --game 7
  brawl-bot swarm INVITE --games 100 --players 4 --turns 20 --think-ms 1000 --json)";
constexpr int most_turns = 1'000'000'000;

/// What playing one seat and the swarm have in common.
struct Common {
    std::string invite;
    std::string ai;
    TableOptions table;

    void add_to(CLI::App& app) {
        app.add_option("INVITE", invite, "The server's invite");
        app.add_option("--ai", ai,
                       "classic, ensign, lieutenant, commander, captain or admiral, with :PERSONALITY if wanted")
            ->capture_default_str();
        app.add_option("--rules", table.rules, "A new game's ruleset: a name or a file")->capture_default_str();
        app.add_option("--seats", table.seats, "A new game's seats")
            ->check(CLI::Range(min_seats, max_seats))
            ->capture_default_str();
        app.add_option("--players", table.players,
                       "A new game starts once this many are ready; the rest are the server's AI")
            ->check(CLI::Range(1, max_seats))
            ->capture_default_str();
        app.add_flag("--json", table.json, "Print one JSON object a line");
    }

    template <class Options, class Play>
    Result<> play(const CLI::App& app, const Options& options, Play play_with) {
        if (invite.empty()) return refuse("Give the server's invite. --help shows how.");
        const auto parsed = wire::parse_invite(invite);
        if (!parsed) return std::unexpected(parsed.error());
        const auto bot = ai::parse_bot(ai);
        if (!bot) return std::unexpected(bot.error());
        if (table.players > table.seats && app.count("--seats") > 0) {
            return refuse("There are more --players than --seats.");
        }
        table.seats = std::max(table.seats, table.players);
        return play_with(*parsed, *bot, table, options);
    }
};

void add_solo_options(CLI::App& app, SoloOptions& options) {
    app.add_option("--name", options.name, "The player's name")->capture_default_str();
    app.add_option("--identity", options.identity_file,
                   "A file, made if missing, that gives the seat back on a later run");
    app.add_flag("--create", options.create, "Create a game and start it")
        ->excludes(app.add_option("--game", options.game, "Take a seat in this game, or take it back"));
    app.add_option("--password", options.password, "The game's password");
    app.add_option("--turns", options.turns, "Leave after this many turns")->check(CLI::Range(0, most_turns));
    app.add_option("--reconnect-seconds", options.reconnect_seconds, "How long to wait for a server that has gone")
        ->check(CLI::Range(0, 1'000'000))
        ->capture_default_str();
}

void add_swarm_options(CLI::App& app, SwarmOptions& options) {
    app.add_option("--games", options.games, "Games at once")->check(CLI::Range(1, 100'000))->capture_default_str();
    app.add_option("--turns", options.turns, "Turns of each game")
        ->check(CLI::Range(1, most_turns))
        ->capture_default_str();
    app.add_option("--think-ms", options.think_ms, "The time between a game's turns, over which the games are spread")
        ->check(CLI::Range(0, 3'600'000))
        ->capture_default_str();
    app.add_option("--stall-seconds", options.stall_seconds, "A game fails if the server keeps it waiting this long")
        ->check(CLI::Range(1, 3600))
        ->capture_default_str();
}

int run_program(int count, char** words) {
    CLI::App app("Plays Interstellar Brawl over the network, as a player would.", "brawl-bot");
    app.set_version_flag("--version", "brawl-bot " BRAWL_VERSION);
    app.footer(examples);
    Common solo{.ai = "captain"};
    SoloOptions solo_options;
    solo.add_to(app);
    add_solo_options(app, solo_options);
    CLI::App& swarm_app = *app.add_subcommand("swarm", "A load test: many games at once");
    Common swarm{.ai = "classic", .table = {.players = 4}};
    SwarmOptions swarm_options;
    swarm.add_to(swarm_app);
    add_swarm_options(swarm_app, swarm_options);

    return run_command_line(app, count, words, [&]() -> Result<> {
        if (swarm_app.parsed()) return swarm.play(swarm_app, swarm_options, play_swarm);
        return solo.play(app, solo_options, play_solo);
    });
}

}  // namespace
}  // namespace brawl::bot

int main(int count, char** words) {
    return brawl::bot::run_program(count, words);
}
