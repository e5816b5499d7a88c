#pragma once

#include <set>
#include <string>

#include "server/app/server.hpp"

namespace brawl::app {

/// The settings as a host writes them.
struct Options {
    Options();

    std::string data;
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
                 "How long a live game waits before an AI stands in"},
    NumberOption{"missed-deadlines", &Options::missed_deadlines, 1, 100, "The same in a game over days, in deadlines"},
    NumberOption{"max-games", &Options::max_games, 1, 100'000, "The most unfinished games"},
    NumberOption{"max-games-per-host", &Options::max_games_per_host, 1, 100'000, "The most that one player may host"},
    NumberOption{"max-clients", &Options::max_clients, 1, 1'000'000, "The most players connected at once"},
    NumberOption{"handshake-seconds", &Options::handshake_seconds, 1, 600, "The time from connecting to Hello"},
    NumberOption{"silence-seconds", &Options::silence_seconds, 1, 3600, "How long a client may send nothing"},
};

/// Reads a settings file into the options that were not `given` by a flag or a variable.
Result<> read_settings_file(const std::filesystem::path& file, const std::set<std::string_view>& given,
                            Options& options);

Result<ServerSettings> settings_from(const Options& options);

}  // namespace brawl::app
