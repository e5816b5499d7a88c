#include "server/program/deleting.hpp"
#include "server/program/offline_commands.hpp"
#include "server/program/online_commands.hpp"
#include "server/program/options.hpp"
#include "server/program/serve.hpp"
#include "shared/flags/flags.hpp"

namespace brawl::app {
namespace {

constexpr const char* examples = R"(Examples:
  brawl-server --open-port
  brawl-server --public-host brawl.example.org
  brawl-server games --json
  brawl-server export 7 friday.brawl-replay
  brawl-server prune --older-than 90

A flag overrides a BRAWL_* variable, which overrides the settings file.)";

struct Arguments {
    Options options;
    std::string config;
    bool json = false;
    store::GameId game = 0;
    int seat = 0;
    std::string player;
    std::string path;
    int days = 0;
    bool dry_run = false;
    bool sure = false;
    /// Made from the options before a command runs.
    ServerSettings settings;
    /// Empty to serve.
    std::function<Result<>(const DataFolder&)> command;
};

std::string variable_for(std::string_view name) {
    std::string variable = fmt::format("BRAWL_{}", name);
    for (char& letter : variable) letter = letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
    return variable;
}

template <class Value>
void add_setting(CLI::App& app, std::string_view name, Value& value, std::string_view help) {
    app.add_option(fmt::format("--{}", name), value, std::string(help))
        ->envname(variable_for(name))
        ->capture_default_str();
}

void add_setting(CLI::App& app, std::string_view name, bool& value, std::string_view help) {
    app.add_flag(fmt::format("--{}", name), value, std::string(help))->envname(variable_for(name));
}

void add_commands(CLI::App& app, Arguments& args) {
    const auto add = [&](const char* name, const char* help,
                         const std::function<Result<>(const DataFolder&)>& command) {
        return app.add_subcommand(name, help)->callback([&args, command] { args.command = command; });
    };
    const auto with_game = [&](CLI::App* command) {
        command->add_option("ID", args.game, "The game, as `games` lists it")->required();
        return command;
    };
    const auto with_player = [&](CLI::App* command) {
        command->add_option("PLAYER", args.player, "A name or an id, as `players` lists them")->required();
    };
    add("invite", "Print the invite", [&](const auto&) { return print_invite_for(args.settings, args.json); });
    add("games", "List the games", [&](const auto& data) { return print_games(data, args.json); });
    add("players", "List all who have joined", [&](const auto& data) { return print_players(data, args.json); });
    add("health", "Succeed if the server answers and can save",
        [&](const auto& data) { return check_health(data, args.json); });
    add("backup", "Copy the data to a new folder", [&](const auto& data) { return back_up(data, args.path); })
        ->add_option("FOLDER", args.path)
        ->required();
    with_game(add("export", "Write a finished game's replay",
                  [&](const auto& data) { return export_replay(data, args.game, args.path); }))
        ->add_option("FILE", args.path)
        ->required();
    with_game(add("delete", "Delete a game for good", [&](const auto& data) {
        return delete_game(data, args.game, args.sure);
    }))->add_flag("-y,--yes", args.sure, "Do not ask before deleting a running game");
    CLI::App* pruning = add("prune", "Delete old finished games and give their room back", [&](const auto& data) {
        return prune(data, std::chrono::days(args.days), args.dry_run, args.json);
    });
    pruning->add_option("--older-than", args.days, "The days since a game ended; 0 for all")
        ->required()
        ->check(CLI::Range(0, 100'000));
    pruning->add_flag("--dry-run", args.dry_run, "Only list the games");
    add("accept-loss", "Go on with a new database or certificate in place of a lost one", accept_loss);
    CLI::App* handing = with_game(add("hand-seat", "Give a seat to another player", [&](const auto& data) {
        return hand_seat(data, args.game, args.seat, args.player);
    }));
    handing->add_option("SEAT", args.seat, "From 1, in the order that `games` lists them")->required();
    with_player(handing);
    with_player(add("remove", "Disconnect a player and give their seats to AI",
                    [&](const auto& data) { return sanction(data, Sanction::remove, args.player); }));
    with_player(add("ban", "Remove a player and refuse their identity",
                    [&](const auto& data) { return sanction(data, Sanction::ban, args.player); }));
    with_player(
        add("unban", "Lift a ban", [&](const auto& data) { return sanction(data, Sanction::unban, args.player); }));
    add("test-webhook", "Send a test post to the webhook",
        [&](const auto&) { return test_webhook(args.settings.webhook); });
    add("new-invite", "Replace the invite's secret", [&](const auto& data) { return replace_invite(data, args.json); });
}

Result<> carry_out(const CLI::App& app, Arguments& args) {
    for (std::string* written : {&args.config, &args.path}) {
        const auto path = path_from(*written);
        if (!path) return std::unexpected(path.error());
        *written = path->string();
    }
    if (!args.config.empty()) {
        std::set<std::string_view> given;
        const auto note = [&](const auto& options) {
            for (const auto& option : options) {
                if (app.count(fmt::format("--{}", option.name)) > 0) given.insert(option.name);
            }
        };
        note(text_options);
        note(number_options);
        note(switch_options);
        if (auto read = read_settings_file(args.config, given, args.options); !read) return read;
    }
    auto settings = settings_from(args.options);
    if (!settings) return std::unexpected(settings.error());
    args.settings = std::move(*settings);
    if (args.command) return args.command(DataFolder(args.settings.data));
    return serve(std::move(args.settings), args.json, args.options.hide_invite);
}

int run_program(int count, char** words) {
    CLI::App app("Hosts Interstellar Brawl games. With a command, it manages the server that uses the data folder.",
                 "brawl-server");
    app.set_version_flag("--version", "brawl-server " BRAWL_VERSION);
    app.fallthrough()->require_subcommand(0, 1);
    Arguments args;
    for (const auto& option : text_options) add_setting(app, option.name, args.options.*option.value, option.help);
    for (const auto& option : number_options) add_setting(app, option.name, args.options.*option.value, option.help);
    for (const auto& option : switch_options) add_setting(app, option.name, args.options.*option.value, option.help);
    add_setting(app, "config", args.config, "A TOML file of these settings");
    app.add_flag("--json", args.json, "Print one JSON object a line");
    add_commands(app, args);
    app.footer(examples);
    return run_command_line(app, count, words, [&] { return carry_out(app, args); });
}

}  // namespace
}  // namespace brawl::app

int main(int count, char** words) {
    return brawl::app::run_program(count, words);
}
