#include "tests/support/privacy.hpp"

namespace brawl::test {

bool is_private(const std::filesystem::path& path) {
    const auto status = std::filesystem::status(path);
    return status.permissions() == std::filesystem::perms{is_directory(status) ? 0700U : 0600U};
}

}  // namespace brawl::test
