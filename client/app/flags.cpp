#include "client/app/flags.hpp"

#include <CLI/CLI.hpp>

namespace brawl::client {

std::expected<Flags, int> parse_flags(int argc, char** argv) {
    Flags flags;
    CLI::App app{"Interstellar Brawl: turn-based space conquest for an evening with friends.", "brawl"};
    app.set_version_flag("--version", "brawl " BRAWL_VERSION);
    app.footer("Example:\n  brawl --profile ada brawl://192.168.1.20:7717/SECRET/FINGERPRINT");
    app.failure_message(
        [](const CLI::App*, const CLI::Error& error) { return "brawl: " + std::string{error.what()} + "\n"; });
    CLI::Option* target = app.add_option("INVITE", flags.target, "Join this server, or open this replay file");
    app.add_option("--profile", flags.profile, "Keep settings, identity and games apart under this name")
        ->type_name("NAME");
    app.add_flag("--quick-play", flags.quick_play, "Go straight to the map of a new game against AI")->excludes(target);
    app.add_option("--size", flags.size, "The window's size in pixels, such as 1366x768")
        ->delimiter('x')
        ->check(CLI::Range(320U, 16384U).description(""))
        ->type_name("WIDTHxHEIGHT");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return std::unexpected{app.exit(error) == 0 ? 0 : 1};
    }
    return flags;
}

}  // namespace brawl::client
