#pragma once

#include <span>
#include <string_view>

namespace brawl {

/// A text file that the build puts into the programs. Its name has no folder or ending.
struct EmbeddedFile {
    std::string_view name;
    std::string_view text;
};

std::span<const EmbeddedFile> built_in_rulesets();
std::span<const EmbeddedFile> built_in_maps();
std::span<const EmbeddedFile> look_alike_lists();

}  // namespace brawl
