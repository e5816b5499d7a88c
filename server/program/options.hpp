#pragma once

#include <set>
#include <string>

#include "server/app/server.hpp"

namespace brawl::app {

/// The settings as a host writes them.
struct Options {
    Options();

    std::string data;
    /// Where a relative `data` starts; empty for the working folder.
    std::filesystem::path data_from;
    std::string bind;
    int port;
    std::string public_host;
    bool open_port = false;
    std::string webhook;
    std::string webhook_format = "discord";
    int grace_seconds;
    int missed_deadlines;
    int max_games;
    int max_games_per_host;
    int max_clients;
    int handshake_seconds;
    int silence_seconds;
    int reserve_mib = 0;
    bool hide_invite = false;
};

struct TextOption {
    std::string_view name;
    std::string Options::* value;
    std::string_view help;
};

struct NumberOption {
    std::string_view name;
    int Options::* value;
    int min;
    int max;
    std::string_view help;
};

struct SwitchOption {
    std::string_view name;
    bool Options::* value;
    std::string_view help;
};

// Each is a flag, a BRAWL_* variable and a key in the settings file.
inline constexpr std::array text_options{
    TextOption{"data", &Options::data, "The folder for games, certificate and secrets"},
    TextOption{"bind", &Options::bind, "The address to listen on; by default, all"},
    TextOption{"public-host", &Options::public_host, "The name or address in the invite, with :PORT if that differs"},
    TextOption{"webhook", &Options::webhook, "The address to post turn alerts to, for games over days"},
    TextOption{"webhook-format", &Options::webhook_format, "discord, slack or ntfy"},
};
inline constexpr std::array number_options{
    NumberOption{"port", &Options::port, 0, 65535, "The TCP port; 0 takes any free one"},
    NumberOption{"grace-seconds", &Options::grace_seconds, 1, 86'400,
                 "How long a game played tonight waits before an AI stands in"},
    NumberOption{"missed-deadlines", &Options::missed_deadlines, 1, 100, "The same in a game over days, in deadlines"},
    NumberOption{"max-games", &Options::max_games, 1, 100'000, "The most unfinished games"},
    NumberOption{"max-games-per-host", &Options::max_games_per_host, 1, 100'000, "The most that one player may host"},
    NumberOption{"max-clients", &Options::max_clients, 1, 1'000'000, "The most players connected at once"},
    NumberOption{"handshake-seconds", &Options::handshake_seconds, 1, 600, "The time from connecting to Hello"},
    NumberOption{"silence-seconds", &Options::silence_seconds, 1, 3600, "How long a client may send nothing"},
    NumberOption{"reserve-mib", &Options::reserve_mib, 0, 100'000'000,
                 "Disk room kept for running games; 0 is a quarter of the disk, up to 256"},
};
inline constexpr std::array switch_options{
    SwitchOption{"open-port", &Options::open_port, "Ask the router for the port, and put its address in the invite"},
    SwitchOption{"hide-invite", &Options::hide_invite, "Do not print the invite at the start, to keep it out of logs"},
};

/// A path as a host has written it, where no shell may have turned its `~` into the home folder.
Result<std::filesystem::path> path_from(const std::string& written);

/// Reads a settings file into the options that were not `given` by a flag or a variable.
Result<> read_settings_file(const std::filesystem::path& file, const std::set<std::string_view>& given,
                            Options& options);

Result<ServerSettings> settings_from(const Options& options);

}  // namespace brawl::app
