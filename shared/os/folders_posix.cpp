#include "shared/game/refusal.hpp"
#include "shared/os/folders.hpp"

namespace brawl::os {
namespace {

Result<std::filesystem::path> named_or_usual(const char* variable, const char* usual) {
    if (auto named = folder_from(variable); !named.empty()) return named;
    if (home_folder().empty()) return refuse("Neither HOME nor {} is set", variable);
    return home_folder() / usual;
}

}  // namespace

std::filesystem::path home_folder() {
    return folder_from("HOME");
}

Result<std::filesystem::path> settings_folder() {
    return named_or_usual("XDG_CONFIG_HOME", ".config");
}

Result<std::filesystem::path> data_folder() {
    return named_or_usual("XDG_DATA_HOME", ".local/share");
}

std::filesystem::path program_file() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

}  // namespace brawl::os
