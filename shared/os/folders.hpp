#pragma once

#include <filesystem>

#include "shared/game/units.hpp"

// Where this system keeps a user's files and the program's own.
namespace brawl::os {

/// Empty if the user has none.
std::filesystem::path home_folder();

/// Where programs keep their settings: `XDG_CONFIG_HOME` or `~/.config`, and `APPDATA` on Windows.
Result<std::filesystem::path> settings_folder();

/// Where programs keep their data: `XDG_DATA_HOME` or `~/.local/share`, and `LOCALAPPDATA` on Windows.
Result<std::filesystem::path> data_folder();

/// The running program's file, from any working folder and through any link.
std::filesystem::path program_file();

/// What comes with the program, such as `fonts/`.
std::filesystem::path resource_folder();

/// An environment variable that names a folder. Empty unless it is a whole path.
std::filesystem::path folder_from(const char* variable);

}  // namespace brawl::os
