#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "client/profile/settings.hpp"

namespace brawl::client {

/// One player's files on this computer.
struct Profile {
    std::filesystem::path config;
    std::filesystem::path data;

    std::filesystem::path settings_file() const { return config / "settings.toml"; }
    std::filesystem::path identity_file() const { return data / "identity"; }
    std::filesystem::path other_identities_file() const { return data / "identities.txt"; }
    std::filesystem::path servers_file() const { return data / "servers.txt"; }
    std::filesystem::path drafts() const { return data / "drafts"; }
    std::filesystem::path replays() const { return data / "replays"; }
    std::filesystem::path record() const { return data / "record"; }
    std::filesystem::path maps() const { return data / "maps"; }
    std::filesystem::path challenges() const { return data / "challenges"; }
    std::filesystem::path rulesets() const { return data / "rulesets"; }
};

/// Finds the profile's folders and makes them, for their owner only.
Result<Profile> open_profile(std::string_view name);

/// The defaults if there is no file. One with faults is copied, so that saving does not destroy what was meant.
SettingsReading load_settings(const Profile& profile);
/// Writes only what has changed, so that what another window or an editor has saved meanwhile stays.
Result<> save_settings(const Profile& profile, const Settings& before, const Settings& after);

/// Replaces the file in one step, so that a failure leaves the old one whole. Makes its folder if need be.
/// A link stays a link, and the file that it leads to is replaced.
Result<> save_file(const std::filesystem::path& file, std::string_view bytes);

/// Renames a file that cannot be read, so that it is kept and a new one can take its place. Gives its new name.
Result<std::filesystem::path> set_aside(const std::filesystem::path& file);

/// A title as a file's name, with nothing in it that a file system treats specially.
std::string file_name_for(std::string_view title);

/// What the folder holds with this ending, such as ".toml", in any letter case. A folder that is missing has nothing.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder, std::string_view ending);

}  // namespace brawl::client
