#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "shared/game/view.hpp"

namespace brawl::ai {

/// Whose notes a memory holds. A change of layout takes a new value.
enum class MemoryFormat : std::uint16_t { classic = 0xB101, relations = 0xB102 };

/// The notes that this seat left in an earlier turn in this format, or none. Their values may still be nonsense.
std::vector<int> recall(const std::string& memory, MemoryFormat format, const View& view);
/// Each note is stored in 16 bits.
void remember(std::string& memory, MemoryFormat format, const View& view, std::span<const int> notes);

}  // namespace brawl::ai
