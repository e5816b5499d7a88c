#pragma once

#include <filesystem>
#include <string_view>

// The names in a data folder, for the files that make up `DataFolder`.
namespace brawl::app {

inline constexpr std::string_view database_name = "games.sqlite";
inline constexpr std::string_view certificate_name = "certificate.pem";
inline constexpr std::string_view rescued_certificate_name = "certificate.pem.rescued";
inline constexpr std::string_view secret_name = "secret";
inline constexpr std::string_view manager_key_name = "manager-key";
inline constexpr std::string_view invite_name = "invite";
inline constexpr std::string_view local_invite_name = "local-invite";

/// A file that may not be looked at counts as there, so that reading it names the cause.
inline bool is_there(const std::filesystem::path& path) {
    std::error_code unreadable;
    return std::filesystem::exists(path, unreadable) || unreadable;
}

}  // namespace brawl::app
