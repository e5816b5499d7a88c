#include <csignal>

#include "client/app/display.hpp"
#include "client/app/flags.hpp"
#include "client/app/own_server.hpp"
#include "client/scenes/pages.hpp"
#include "client/stage/window.hpp"
#include "shared/game/refusal.hpp"
#include "shared/wire/replay.hpp"

namespace brawl::client {
namespace {

volatile std::sig_atomic_t stop_signalled = 0;

Result<> play(const Flags& flags) {
    const bool is_replay = flags.target.ends_with(wire::replay_ending);
    std::optional<wire::Invite> invite;
    if (!flags.target.empty() && !is_replay) invite = or_fail(wire::parse_invite(flags.target));
    const std::shared_ptr<void> display = or_fail(open_display());
    const Profile profile = or_fail(open_profile(flags.profile));
    wire::Identity identity = or_fail(wire::Identity::load_or_create(profile.identity_file()));
    const SettingsReading reading = load_settings(profile);

    Window window{reading.settings, {flags.size[0], flags.size[1]}};
    Shell shell{window.context(), profile, std::move(identity),
                [&](const std::filesystem::path& data, bool open_to_friends) {
                    return start_own_server(data, open_to_friends, window.context().settings.host_port);
                }};
    if (!reading.faults.empty()) window.context().complain(reading.faults.front() + ". The default is used instead.");
    go_to_menu(shell);
    if (flags.quick_play) go_to_quick_play(shell);
    if (invite) go_to_server(shell, *invite);
    if (is_replay) {
        if (auto opened = go_to_replay(shell, flags.target); !opened) return opened;
    }

    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { stop_signalled = 1; });
    window.run(shell, [&] {
        if (shell.wants_to_quit || stop_signalled != 0) window.close();
        return shell.poll();
    });
    return {};
}

}  // namespace
}  // namespace brawl::client

int main(int argc, char** argv) {
    return brawl::client::run_with_flags(argc, argv, brawl::client::play);
}
