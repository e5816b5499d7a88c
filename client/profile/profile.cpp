#include "client/profile/profile.hpp"

#include <fmt/format.h>

#include <cstring>

#include "shared/game/text.hpp"
#include "shared/os/files.hpp"
#include "shared/os/folders.hpp"

namespace brawl::client {
namespace {

namespace fs = std::filesystem;

/// Where a chain of links ends, even if nothing is there yet.
fs::path target_of(fs::path file) {
    constexpr int most_links = 40;
    std::error_code error;
    for (int links = 0; links < most_links && fs::is_symlink(file, error); ++links) {
        file = file.parent_path() / fs::read_symlink(file, error);
    }
    return file;
}

Result<fs::path> own_folder(const Result<fs::path>& base, const std::string& profile) {
    if (!base) return base;
    fs::path folder = *base / "interstellar-brawl" / profile;
    const std::error_code error = os::make_private_folder(folder);
    if (error) return std::unexpected{fmt::format("Cannot make {}: {}", folder.string(), error.message())};
    return folder;
}

}  // namespace

Result<Profile> open_profile(std::string_view name) {
    const auto clean = clean_line(name, 40, "A profile's name");
    if (!clean) return std::unexpected{clean.error()};
    if (file_name_for(*clean) != *clean) {
        return std::unexpected{"A profile's name cannot begin with a dot or hold any of / \\ : * ? \" < > |"};
    }
    const auto config = own_folder(os::settings_folder(), *clean);
    const auto data = own_folder(os::data_folder(), *clean);
    if (!config || !data) return std::unexpected{config ? data.error() : config.error()};
    return Profile{*config, *data};
}

SettingsReading load_settings(const Profile& profile) {
    const fs::path file = profile.settings_file();
    std::error_code error;
    if (!fs::exists(file, error)) return {};
    const auto text = read_file(file, max_settings_bytes);
    SettingsReading reading =
        text ? parse_settings(*text, file.filename().string()) : SettingsReading{.faults = {text.error()}};
    if (reading.faults.empty()) return reading;
    const fs::path kept = profile.config / "settings.toml.damaged";
    fs::remove(kept, error);
    fs::copy_file(file, kept, error);
    return reading;
}

Result<> save_settings(const Profile& profile, const Settings& before, const Settings& after) {
    std::error_code error;
    const Settings base = fs::exists(profile.settings_file(), error) ? load_settings(profile).settings : before;
    return save_file(profile.settings_file(), to_toml(with_changes(base, before, after)));
}

Result<> save_file(const fs::path& file, std::string_view bytes) {
    std::error_code error;
    fs::create_directories(file.parent_path(), error);
    return os::write_private_file(target_of(file), bytes, os::IfPresent::replace);
}

Result<fs::path> set_aside(const fs::path& file) {
    std::error_code error;
    fs::path aside = fs::path{file} += ".damaged";
    for (int number = 2; fs::exists(aside, error); ++number)
        aside = fs::path{file} += fmt::format(".damaged-{}", number);
    fs::rename(file, aside, error);
    if (error) return std::unexpected{fmt::format("Cannot move {}: {}", file.string(), error.message())};
    return aside;
}

std::string file_name_for(std::string_view title) {
    std::string name{title};
    for (char& letter : name) {
        if (static_cast<unsigned char>(letter) < ' ' || std::strchr("/\\:*?\"<>|", letter) != nullptr) letter = '-';
    }
    name.erase(0, name.find_first_not_of(". "));
    return name.empty() ? "untitled" : name;
}

std::vector<fs::path> files_in(const fs::path& folder, std::string_view ending) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}, end; !error && entry != end; entry.increment(error)) {
        if (keyword(entry->path().extension().string()) == ending) files.push_back(entry->path());
    }
    return files;
}

}  // namespace brawl::client
