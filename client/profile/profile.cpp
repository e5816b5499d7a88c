#include "client/profile/profile.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cstdlib>
#include <cstring>
#include <fstream>

#include "shared/game/text.hpp"

namespace brawl::client {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_settings_bytes = 64 * 1024;

fs::path folder_from(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr && fs::path{value}.is_absolute() ? value : "";
}

Result<fs::path> own_folder(const char* variable, const char* usual, const std::string& profile) {
    fs::path base = folder_from(variable);
    if (base.empty() && folder_from("HOME").empty()) {
        return std::unexpected{fmt::format("Neither HOME nor {} is set", variable)};
    }
    if (base.empty()) base = folder_from("HOME") / usual;
    fs::path folder = base / "interstellar-brawl" / profile;
    std::error_code error;
    if (fs::create_directories(folder, error)) fs::permissions(folder, fs::perms::owner_all, error);
    if (error) return std::unexpected{fmt::format("Cannot make {}: {}", folder.string(), error.message())};
    return folder;
}

/// A link writes a space as %20, and other bytes likewise.
std::string unescaped(std::string_view link) {
    std::string path;
    for (std::size_t at = 0; at < link.size(); ++at) {
        unsigned char byte = 0;
        const bool escaped = link[at] == '%' && at + 2 < link.size() &&
                             std::from_chars(&link[at + 1], &link[at + 2] + 1, byte, 16).ptr == &link[at + 2] + 1;
        path += escaped ? static_cast<char>(byte) : link[at];
        if (escaped) at += 2;
    }
    return path;
}

}  // namespace

Result<Profile> open_profile(std::string_view name) {
    const auto clean = clean_line(name, 40, "A profile's name");
    if (!clean) return std::unexpected{clean.error()};
    if (file_name_for(*clean) != *clean) {
        return std::unexpected{"A profile's name cannot begin with a dot or hold any of / \\ : * ? \" < > |"};
    }
    const auto config = own_folder("XDG_CONFIG_HOME", ".config", *clean);
    const auto data = own_folder("XDG_DATA_HOME", ".local/share", *clean);
    if (!config || !data) return std::unexpected{config ? data.error() : config.error()};
    return Profile{*config, *data};
}

Result<Settings> load_settings(const Profile& profile) {
    const fs::path file = profile.settings_file();
    std::error_code error;
    if (!fs::exists(file, error)) return Settings{};
    const auto text = read_file(file, max_settings_bytes);
    auto settings = text ? parse_settings(*text, file.filename().string()) : std::unexpected{text.error()};
    if (settings) return settings;
    const fs::path kept = file.string() + ".damaged";
    fs::rename(file, kept, error);
    return std::unexpected{
        fmt::format("{}. Using the defaults; the file is kept as {}", settings.error(), kept.string())};
}

Result<> save_file(const fs::path& file, std::string_view bytes) {
    std::error_code error;
    fs::create_directories(file.parent_path(), error);
    const fs::path draft = file.string() + ".new";
    std::ofstream out{draft, std::ios::binary};
    out << bytes;
    out.close();
    error = out ? std::error_code{} : std::error_code{errno, std::generic_category()};
    if (out) fs::rename(draft, file, error);
    if (out && !error) return {};
    const std::string cause = error.message();
    fs::remove(draft, error);
    return std::unexpected{fmt::format("Cannot save {}: {}", file.string(), cause)};
}

std::string file_name_for(std::string_view title) {
    std::string name{title};
    for (char& letter : name) {
        if (static_cast<unsigned char>(letter) < ' ' || std::strchr("/\\:*?\"<>|", letter) != nullptr) letter = '-';
    }
    name.erase(0, name.find_first_not_of(". "));
    return name.empty() ? "untitled" : name;
}

fs::path typed_path(std::string_view text) {
    constexpr std::string_view wrapping = " \t\r\n\"'";
    text.remove_prefix(std::min(text.find_first_not_of(wrapping), text.size()));
    text = text.substr(0, text.find_last_not_of(wrapping) + 1);
    if (text.starts_with("file://")) return unescaped(text.substr(std::strlen("file://")));
    if (text == "~") return folder_from("HOME");
    return text.starts_with("~/") ? folder_from("HOME") / text.substr(2) : fs::path{text};
}

}  // namespace brawl::client
