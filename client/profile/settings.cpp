#include "client/profile/settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <sstream>

#include "client/profile/choices.hpp"
#include "shared/game/text.hpp"
#include "shared/game/toml_reader.hpp"

namespace brawl::client {
namespace {

constexpr int settings_version = 1;
/// A file with more lines than this that are not TOML is no settings file.
constexpr std::size_t max_broken_lines = 20;

/// Calls `visit` with the key and the member of each plain setting.
void each_setting(auto visit) {
    visit("name", &Settings::name);
    visit("interface_scale", &Settings::interface_scale);
    visit("full_screen", &Settings::full_screen);
    visit("reduced_motion", &Settings::reduced_motion);
    visit("volume", &Settings::volume);
    visit("music_volume", &Settings::music_volume);
    visit("muted", &Settings::muted);
    visit("show_battles", &Settings::show_battles);
    visit("banter", &Settings::banter);
    visit("prompts", &Settings::prompts);
    visit("quick_rules", &Settings::quick_rules);
    visit("quick_ai", &Settings::quick_ai);
    visit("quick_seats", &Settings::quick_seats);
    visit("quick_people", &Settings::quick_people);
    visit("finished_a_game", &Settings::finished_a_game);
    visit("always_defend", &Settings::always_defend);
    visit("always_expand", &Settings::always_expand);
    visit("always_advance", &Settings::always_advance);
    visit("editor_mirror", &Settings::editor_mirror);
    visit("host_port", &Settings::host_port);
    visit("public_host", &Settings::public_host);
    visit("webhook", &Settings::webhook);
    visit("webhook_format", &Settings::webhook_format);
    visit("discord_id", &Settings::discord_id);
}

/// The value as a keyword, if it is in quotes.
std::string quoted_word(const toml::node& node) {
    return keyword(node.value_or(std::string_view{}));
}

void read_setting(const TomlReader& file, std::string_view key, std::string& value) {
    const auto text = file.find(key)->value_exact<std::string>();
    file.require(text.has_value(), key, "must be text in quotes");
    value = *text;
}

void read_setting(const TomlReader& file, std::string_view key, bool& value) {
    const toml::node& node = *file.find(key);
    const std::string word = quoted_word(node);
    file.require(node.value<bool>() || word == "true" || word == "false", key, "must be true or false");
    value = node.value<bool>().value_or(word == "true");
}

void read_setting(const TomlReader& file, std::string_view key, int& value) {
    const toml::node& node = *file.find(key);
    const std::string word = quoted_word(node);
    if (key == "interface_scale" && word == "auto") return;
    int quoted = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), quoted);
    const bool is_quoted = error == std::errc{} && end == word.data() + word.size();
    file.require(node.value<int>() || is_quoted, key, "must be a whole number");
    value = node.value<int>().value_or(quoted);
}

/// Brings a word of a menu to the menu's spelling, or back to `usual` with an error.
void check_choice(const TomlReader& file, std::string_view key, std::string& value, const std::string& usual,
                  std::span<const std::string_view> choices) {
    const std::string word = keyword(std::exchange(value, usual));
    // An AI's level may be followed by its personality.
    const bool known = std::ranges::count(choices, word.substr(0, word.find(':'))) > 0;
    file.require(known, key, fmt::format("must be one of \"{}\"", fmt::join(choices, "\", \"")));
    value = word;
}

void read_lists(const TomlReader& file, Settings& settings) {
    if (const toml::node* done = file.find("prompts_done"); done != nullptr && done->is_array()) {
        for (const toml::node& prompt : *done->as_array()) settings.prompts_done.insert(quoted_word(prompt));
    }
    if (const toml::node* keys = file.find("keys"); keys != nullptr && keys->is_table()) {
        for (const auto& [command, chords] : *keys->as_table()) {
            settings.keys[keyword(command.str())] = chords.value_or(std::string{});
        }
    }
}

void read_settings(const TomlReader& file, SettingsReading& reading) {
    Settings& settings = reading.settings;
    const auto on_its_own = [&](const auto& read) {
        try {
            read();
        } catch (const TomlError& error) {
            reading.faults.emplace_back(error.what());
        }
    };
    each_setting([&](std::string_view key, auto member) {
        if (file.has(key)) on_its_own([&] { read_setting(file, key, settings.*member); });
    });
    const Settings usual;
    on_its_own([&] { check_choice(file, "quick_rules", settings.quick_rules, usual.quick_rules, ruleset_choices); });
    std::vector<std::string_view> levels{ai_levels.begin(), ai_levels.end()};
    levels.push_back(suggested_level);
    on_its_own([&] { check_choice(file, "quick_ai", settings.quick_ai, usual.quick_ai, levels); });
    on_its_own(
        [&] { check_choice(file, "webhook_format", settings.webhook_format, usual.webhook_format, webhook_formats); });
    if (settings.interface_scale != automatic_scale) {
        settings.interface_scale = std::clamp(settings.interface_scale, min_interface_scale, max_interface_scale);
    }
    settings.host_port = std::clamp(settings.host_port, 0, 65535);
    settings.volume = std::clamp(settings.volume, 0, 100);
    settings.music_volume = std::clamp(settings.music_volume, 0, 100);
    settings.quick_seats = std::clamp(settings.quick_seats, min_seats, max_seats);
    read_lists(file, settings);
}

/// Empties the last line up to this one that has anything in it. Says whether there was one.
bool blank_line(std::string& text, std::size_t line) {
    std::size_t end = 0;
    for (std::size_t passed = 0; passed < line && end < text.size(); ++passed) {
        end = std::min(text.find('\n', end), text.size() - 1) + 1;
    }
    const std::size_t last = std::string_view{text}.substr(0, end).find_last_not_of(" \t\r\n");
    if (last == std::string::npos) return false;
    const std::size_t first = text.rfind('\n', last) + 1;
    text.erase(first, last + 1 - first);
    return true;
}

}  // namespace

void note_finished_game(Settings& settings) {
    if (std::exchange(settings.finished_a_game, true)) return;
    if (settings.quick_rules == Settings{}.quick_rules) settings.quick_rules = offered_rulesets(true).front();
}

SettingsReading parse_settings(std::string text, std::string_view source) {
    SettingsReading reading;
    while (reading.faults.size() < max_broken_lines) {
        try {
            TomlDocument document{text, source, max_settings_bytes};
            read_settings(document.root(), reading);
            break;
        } catch (const TomlError& error) {
            reading.faults.emplace_back(error.what());
            if (!blank_line(text, error.line)) break;
        }
    }
    return reading;
}

std::string to_toml(const Settings& settings) {
    toml::table file{{"version", settings_version}};
    each_setting([&](const char* key, auto member) { file.insert(key, settings.*member); });
    if (settings.interface_scale == automatic_scale) file.insert_or_assign("interface_scale", "auto");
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

Settings with_changes(Settings base, const Settings& before, const Settings& after) {
    each_setting([&](const char*, auto member) {
        if (before.*member != after.*member) base.*member = after.*member;
    });
    std::erase_if(base.prompts_done, [&](const std::string& prompt) {
        return before.prompts_done.contains(prompt) && !after.prompts_done.contains(prompt);
    });
    std::ranges::set_difference(after.prompts_done, before.prompts_done,
                                std::inserter(base.prompts_done, base.prompts_done.end()));
    for (const auto& [command, chords] : before.keys) {
        if (!after.keys.contains(command)) base.keys.erase(command);
    }
    for (const auto& [command, chords] : after.keys) {
        if (!before.keys.contains(command) || before.keys.at(command) != chords) base.keys[command] = chords;
    }
    return base;
}

}  // namespace brawl::client
