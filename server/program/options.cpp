#include "server/program/options.hpp"

#include "shared/game/refusal.hpp"
#include "shared/game/text.hpp"
#include "shared/game/toml_reader.hpp"
#include "shared/os/folders.hpp"

namespace brawl::app {
namespace {

constexpr std::size_t max_settings_bytes = 64 * 1024;
constexpr std::size_t max_setting_length = 4096;
constexpr std::string_view usual_folder_name = "interstellar-brawl-server";

std::string usual_data_folder() {
    const auto base = os::data_folder();
    return base ? (*base / usual_folder_name).string() : "";
}

bool has_database(const std::filesystem::path& folder) {
    std::error_code unreadable;
    return std::filesystem::exists(DataFolder(folder).database_file(), unreadable);
}

/// Release 0.1.0 took `~` for a folder's name, and no home for the working folder. Its games must still be found.
Result<std::filesystem::path> find_data_folder(const Options& options) {
    const bool has_none = options.data.empty();
    if (has_none && os::data_folder()) return refuse("--data must name a folder.");
    if (!has_none && !options.data.starts_with('~')) return options.data_from / options.data;
    std::filesystem::path astray =
        has_none ? std::filesystem::path(".local/share") / usual_folder_name : options.data_from / options.data;
    auto meant = has_none ? refuse("{}, so name the data folder with --data.", os::data_folder().error())
                          : path_from(options.data);
    if (!has_database(astray) || (meant && has_database(*meant))) return meant;
    fmt::print(stderr, "An earlier release has put this server's data in {}. Move it, or name it with --data.\n",
               std::filesystem::absolute(astray).string());
    return astray;
}

/// A key may be spelt as the flag is, or with underscores.
std::optional<std::string> key_in(const TomlReader& file, std::string_view name) {
    std::string key(name);
    if (file.has(key)) return key;
    std::ranges::replace(key, '-', '_');
    return file.has(key) ? std::optional(key) : std::nullopt;
}

}  // namespace

Options::Options()
    : data(usual_data_folder()),
      port(wire::default_port),
      grace_seconds(host::Policy{}.grace.count()),
      missed_deadlines(host::Policy{}.missed_deadlines),
      max_games(host::Policy{}.max_games),
      max_games_per_host(host::Policy{}.max_games_per_host),
      max_clients(host::Policy{}.max_clients),
      handshake_seconds(net::Limits{}.handshake.count()),
      silence_seconds(net::Limits{}.silence.count()) {}

Result<std::filesystem::path> path_from(const std::string& written) {
    if (!written.starts_with('~')) return written;
    const std::filesystem::path path(written);
    if (*path.begin() != "~" || os::home_folder().empty()) {
        return refuse("Cannot tell which home folder is meant in {}. Write the whole path.", written);
    }
    return (os::home_folder() / path.lexically_relative("~")).lexically_normal();
}

Result<> read_settings_file(const std::filesystem::path& file, const std::set<std::string_view>& given,
                            Options& options) {
    const auto text = read_file(file, max_settings_bytes);
    if (!text) return std::unexpected(text.error());
    try {
        TomlDocument document(*text, file.string(), max_settings_bytes);
        const TomlReader root = document.root();
        Options overridden;
        const auto target = [&](const auto& option) -> auto& {
            return (given.contains(option.name) ? overridden : options).*option.value;
        };
        for (const TextOption& option : text_options) {
            if (const auto key = key_in(root, option.name)) root.text(*key, target(option), max_setting_length);
        }
        for (const NumberOption& option : number_options) {
            if (const auto key = key_in(root, option.name)) root.number(*key, target(option), option.min, option.max);
        }
        for (const SwitchOption& option : switch_options) {
            if (const auto key = key_in(root, option.name)) root.flag(*key, target(option));
        }
        document.refuse_unread_keys();
        // The file must find the same games from whichever folder the server is started.
        if (root.has("data") && !given.contains("data")) options.data_from = file.parent_path();
        return {};
    } catch (const TomlError& error) {
        return std::unexpected(error.what());
    }
}

Result<ServerSettings> settings_from(const Options& options) {
    for (const NumberOption& option : number_options) {
        if (const int value = options.*option.value; value < option.min || value > option.max) {
            return refuse("--{} must be from {} to {}, not {}.", option.name, option.min, option.max, value);
        }
    }
    const auto data = find_data_folder(options);
    if (!data) return std::unexpected(data.error());
    ServerSettings settings{.data = *data, .public_host = keyword(options.public_host)};
    settings.open_port = options.open_port;
    settings.binding.port = options.port;
    if (!options.bind.empty()) {
        const auto address = wire::parse_address(options.bind, settings.binding.port);
        if (!address) return refuse("--bind: {}", address.error());
        settings.binding = {.host = address->host, .port = address->port};
    }
    if (!options.webhook.empty()) {
        auto webhook = alerts::parse_webhook(options.webhook, options.webhook_format);
        if (!webhook) return refuse("--webhook: {}", webhook.error());
        settings.webhook = std::move(*webhook);
    }
    settings.policy.grace = std::chrono::seconds(options.grace_seconds);
    settings.policy.missed_deadlines = options.missed_deadlines;
    settings.policy.max_games = options.max_games;
    settings.policy.max_games_per_host = options.max_games_per_host;
    settings.policy.max_clients = options.max_clients;
    settings.limits.handshake = std::chrono::seconds(options.handshake_seconds);
    settings.limits.silence = std::chrono::seconds(options.silence_seconds);
    settings.kept_room = options.reserve_mib * store::mebibyte;
    return settings;
}

}  // namespace brawl::app
