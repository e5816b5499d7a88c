#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "shared/game/units.hpp"

#include "client/profile/choices.hpp"

namespace brawl::client {

inline constexpr int min_interface_scale = 100;
inline constexpr int max_interface_scale = 300;
/// As `Settings::interface_scale`: whatever suits the screen.
inline constexpr int automatic_scale = 0;
inline constexpr std::size_t max_settings_bytes = 64 * 1024;

inline constexpr std::string_view default_player_name = "Pilot";

/// What a player has chosen. The program saves it whenever it changes.
struct Settings {
    /// Empty until the player gives one.
    std::string name;
    int interface_scale = automatic_scale;
    bool full_screen = false;
    bool reduced_motion = false;
    int volume = 70;
    int music_volume = 50;
    bool muted = false;
    /// Whether battles play by themselves when a turn resolves.
    bool show_battles = true;
    /// Whether rivals speak unasked.
    bool banter = true;
    /// Whether one-line prompts teach the game, and the names of those that have done their job.
    bool prompts = true;
    std::set<std::string> prompts_done;
    std::string quick_rules = "blitz";
    /// A level, or `suggested_level`.
    std::string quick_ai{suggested_level};
    int quick_seats = 4;
    /// The key of a people, or empty for one drawn by lot.
    std::string quick_people;
    bool finished_a_game = false;
    /// The officers' duties that are left on.
    bool always_defend = false;
    bool always_expand = false;
    bool always_advance = false;
    std::string editor_mirror = "off";
    /// For games hosted here: the port to listen on (0 for any), and the address to put in invites if not the LAN's.
    int host_port = 7717;
    std::string public_host;
    /// Where games over days that are hosted here post their turn alerts, if anywhere, and in whose format.
    std::string webhook;
    std::string webhook_format = "discord";
    /// By which turn alerts mention this player.
    std::string discord_id;
    /// Only the keys that differ from the defaults, by command name.
    std::map<std::string, std::string> keys;

    bool operator==(const Settings&) const = default;
};

/// After the first, Quick play moves on to the ruleset that is then offered first, unless the player has chosen
/// another.
void note_finished_game(Settings& settings);

struct SettingsReading {
    Settings settings;
    /// Each reads "SOURCE:LINE: cause", and costs only the setting on that line.
    std::vector<std::string> faults;
};

/// A figure out of range is brought within it.
SettingsReading parse_settings(std::string text, std::string_view source);
std::string to_toml(const Settings& settings);

/// `base` with whatever has changed from `before` to `after`.
Settings with_changes(Settings base, const Settings& before, const Settings& after);

}  // namespace brawl::client
