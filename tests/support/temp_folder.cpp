#include "tests/support/temp_folder.hpp"

#include <fmt/format.h>

#include <fstream>
#include <random>

namespace brawl::test {

TempFolder::TempFolder() {
    std::random_device random;
    path_ = std::filesystem::temp_directory_path() / fmt::format("brawl-test-{:08x}{:08x}", random(), random());
    std::filesystem::create_directory(path_);
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempFolder::write(const std::string& name, std::string_view contents) const {
    std::ofstream(path_ / name, std::ios::binary) << contents;
    return path_ / name;
}

}  // namespace brawl::test
