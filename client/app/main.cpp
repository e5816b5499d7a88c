#include <csignal>

#include "client/app/display.hpp"
#include "client/app/flags.hpp"
#include "client/app/own_server.hpp"
#include "client/scenes/menu/identity_trouble.hpp"
#include "client/scenes/pages.hpp"
#include "client/session/launch_target.hpp"
#include "client/stage/window.hpp"
#include "shared/game/refusal.hpp"
#include "shared/game/text.hpp"

namespace brawl::client {
namespace {

volatile std::sig_atomic_t stop_signalled = 0;

Result<> play(const Flags& flags) {
    const Result<LaunchTarget> parsed = parse_launch_target(flags.target);
    // Whoever clicked a link has no terminal to read, so the window says what is wrong with it.
    if (!parsed && !flags.link) return std::unexpected{parsed.error()};
    const LaunchTarget target = parsed.value_or(LaunchTarget{});
    const std::shared_ptr<void> display = or_fail(open_display());
    const Profile profile = or_fail(open_profile(flags.profile));
    const SettingsReading reading = load_settings(profile);

    Window window{reading.settings, {flags.size[0], flags.size[1]}};
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { stop_signalled = 1; });
    std::optional<Keyring> keyring = open_keyring(window, profile, [] { return stop_signalled != 0; });
    if (!keyring) return {};
    Shell shell{window.context(), profile, std::move(*keyring), [&](const std::filesystem::path& data, ServerUse use) {
                    return start_own_server(data, use, window.context());
                }};
    if (!reading.faults.empty()) window.context().complain(reading.faults.front() + ". The default is used instead.");
    go_to_menu(shell);
    if (flags.quick_play) go_to_quick_play(shell);
    if (!parsed) window.context().complain(parsed.error());
    if (const auto* invite = std::get_if<wire::Invite>(&target)) {
        if (flags.link) {
            follow_link(shell, *invite);
        } else {
            go_to_server(shell, *invite);
        }
    }
    const auto* file = std::get_if<std::filesystem::path>(&target);
    if (file != nullptr && keyword(file->extension().string()) == ".toml") {
        go_to_challenge_file(shell, *file);
    } else if (file != nullptr) {
        auto opened = go_to_replay(shell, *file);
        if (!opened && !flags.link) return opened;
        if (!opened) window.context().complain(opened.error());
    }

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
