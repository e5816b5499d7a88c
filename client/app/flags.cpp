#include "client/app/flags.hpp"

#include "shared/flags/flags.hpp"

namespace brawl::client {

int run_with_flags(int argc, char** argv, const std::function<Result<>(const Flags&)>& act) {
    Flags flags;
    CLI::App app{"Interstellar Brawl: turn-based space conquest for an evening with friends.", "brawl"};
    app.set_version_flag("--version", "brawl " BRAWL_VERSION);
    app.footer("Example:\n  brawl --profile ada brawl://192.168.1.20:7717/SECRET/FINGERPRINT");
    CLI::Option* target =
        app.add_option("INVITE", flags.target, "Join this server, or open this replay or challenge file");
    app.add_option("--profile", flags.profile, "Keep settings, identity and games apart under this name")
        ->type_name("NAME");
    app.add_flag("--quick-play", flags.quick_play, "Go straight to the map of a new game against AI")->excludes(target);
    app.add_flag("--link", flags.link, "For link handlers: ask before joining a new server. Put -- after it");
    app.add_option("--size", flags.size, "The window's size in pixels, such as 1366x768")
        ->delimiter('x')
        ->transform(as_decimal)
        ->check(CLI::Range(320U, 16384U).description(""))
        ->type_name("WIDTHxHEIGHT");
    return run_command_line(app, argc, argv, [&] { return act(flags); });
}

}  // namespace brawl::client
