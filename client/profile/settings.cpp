#include "client/profile/settings.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

namespace brawl::client {
namespace {

constexpr int settings_version = 1;

/// Calls `visit` with the key and the field of each plain setting.
void each_setting(auto& settings, auto visit) {
    visit("name", settings.name);
    visit("interface_scale", settings.interface_scale);
    visit("full_screen", settings.full_screen);
    visit("reduced_motion", settings.reduced_motion);
    visit("volume", settings.volume);
    visit("muted", settings.muted);
    visit("show_battles", settings.show_battles);
    visit("prompts", settings.prompts);
    visit("quick_rules", settings.quick_rules);
    visit("quick_ai", settings.quick_ai);
    visit("quick_seats", settings.quick_seats);
    visit("host_port", settings.host_port);
    visit("public_host", settings.public_host);
}

Settings settings_from(const toml::table& file) {
    Settings settings;
    each_setting(settings, [&]<class T>(const char* key, T& field) {
        const toml::node* node = file.get(key);
        if (node == nullptr) return;
        if (!node->value<T>()) {
            throw toml::parse_error{fmt::format("{}: wrong kind of value", key).c_str(), node->source()};
        }
        field = *node->value<T>();
    });
    settings.interface_scale = std::clamp(settings.interface_scale, min_interface_scale, max_interface_scale);
    settings.host_port = std::clamp(settings.host_port, 0, 65535);
    settings.volume = std::clamp(settings.volume, 0, 100);
    settings.quick_seats = std::clamp(settings.quick_seats, min_seats, max_seats);
    if (const auto* done = file["prompts_done"].as_array()) {
        for (const toml::node& prompt : *done) settings.prompts_done.insert(prompt.value_or(std::string{}));
    }
    if (const auto* keys = file["keys"].as_table()) {
        for (const auto& [command, chords] : *keys) {
            settings.keys[std::string{command.str()}] = chords.value_or(std::string{});
        }
    }
    return settings;
}

}  // namespace

Result<Settings> parse_settings(std::string_view text, std::string_view source) {
    try {
        return settings_from(toml::parse(text));
    } catch (const toml::parse_error& error) {
        return std::unexpected{fmt::format("{}:{}: {}", source, error.source().begin.line, error.description())};
    }
}

std::string to_toml(const Settings& settings) {
    toml::table file{{"version", settings_version}};
    each_setting(settings, [&](const char* key, const auto& field) { file.insert(key, field); });
    toml::array done;
    for (const std::string& prompt : settings.prompts_done) done.push_back(prompt);
    file.insert("prompts_done", std::move(done));
    toml::table keys;
    for (const auto& [command, chords] : settings.keys) keys.insert(command, chords);
    file.insert("keys", std::move(keys));
    std::ostringstream text;
    text << file << '\n';
    return text.str();
}

}  // namespace brawl::client
