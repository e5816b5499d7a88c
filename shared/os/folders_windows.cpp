#include <windows.h>

#include <string>

#include "shared/game/refusal.hpp"
#include "shared/os/folders.hpp"

namespace brawl::os {
namespace {

constexpr DWORD longest_path = 32768;

Result<std::filesystem::path> required_folder(const char* variable) {
    if (auto named = folder_from(variable); !named.empty()) return named;
    return refuse("{} is not set", variable);
}

}  // namespace

std::filesystem::path home_folder() {
    return folder_from("USERPROFILE");
}

Result<std::filesystem::path> settings_folder() {
    return required_folder("APPDATA");
}

Result<std::filesystem::path> data_folder() {
    return required_folder("LOCALAPPDATA");
}

std::filesystem::path program_file() {
    std::wstring file(longest_path, L'\0');
    file.resize(::GetModuleFileNameW(nullptr, file.data(), longest_path));
    return file;
}

}  // namespace brawl::os
