#include <fmt/format.h>

#include <csignal>
#include <cstdlib>
#include <stdexcept>

#include "client/app/flags.hpp"
#include "client/app/own_server.hpp"
#include "client/scenes/pages.hpp"
#include "client/stage/window.hpp"
#include "shared/game/refusal.hpp"
#include "shared/wire/replay.hpp"

namespace brawl::client {
namespace {

volatile std::sig_atomic_t stop_signalled = 0;

void play(const Flags& flags) {
    const bool is_replay = flags.target.ends_with(wire::replay_ending);
    std::optional<wire::Invite> invite;
    if (!flags.target.empty() && !is_replay) invite = or_fail(wire::parse_invite(flags.target));
    // SFML aborts where there is no display.
    if (const char* display = std::getenv("DISPLAY"); display == nullptr || *display == '\0')
        throw std::runtime_error{"there is no display to open a window on; brawl-server hosts games without one"};
    const Profile profile = or_fail(open_profile(flags.profile));
    wire::Identity identity = or_fail(wire::Identity::load_or_create(profile.identity_file()));
    const Result<Settings> settings = load_settings(profile);

    Window window{settings.value_or(Settings{}), {flags.size[0], flags.size[1]}};
    Shell shell{window.context(), profile, std::move(identity),
                [&](const std::filesystem::path& data, bool open_to_friends) {
                    return start_own_server(data, open_to_friends, window.context().settings.host_port);
                }};
    if (!settings) window.context().complain(settings.error());
    go_to_menu(shell);
    if (flags.quick_play) go_to_quick_play(shell);
    if (invite) go_to_server(shell, *invite);
    if (is_replay)
        if (const auto opened = go_to_replay(shell, flags.target); !opened) throw std::runtime_error{opened.error()};

    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { stop_signalled = 1; });
    window.run(shell, [&] {
        if (shell.wants_to_quit || stop_signalled != 0) window.close();
        return shell.poll();
    });
}

}  // namespace
}  // namespace brawl::client

int main(int argc, char** argv) {
    const auto flags = brawl::client::parse_flags(argc, argv);
    if (!flags) return flags.error();
    try {
        brawl::client::play(*flags);
    } catch (const std::exception& error) {
        fmt::print(stderr, "brawl: {}\n", error.what());
        return EXIT_FAILURE;
    }
}
