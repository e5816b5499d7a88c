#include "shared/os/folders.hpp"

#include <cstdlib>

namespace brawl::os {

std::filesystem::path resource_folder() {
    return (program_file().parent_path() / BRAWL_RESOURCES).lexically_normal();
}

std::filesystem::path folder_from(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr && std::filesystem::path{value}.is_absolute() ? value : "";
}

}  // namespace brawl::os
