#pragma once

#include <filesystem>

namespace brawl::test {

/// Whether no user but its owner may open this file or folder.
bool is_private(const std::filesystem::path& path);

}  // namespace brawl::test
