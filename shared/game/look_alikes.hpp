#pragma once

#include <string>
#include <string_view>

#include "shared/game/units.hpp"

namespace brawl {

/// `clean_line` for a name, which must also have something that shows.
Result<std::string> clean_name(std::string_view text, std::size_t max_characters, std::string_view what);

/// How a name looks, with its case, spaces, hidden characters and choice of alphabet left out.
class NameShape {
public:
    explicit NameShape(std::string_view name);

    /// Whether a reader could take one for the other: `Bob`, `bob`, `B0b`, and `Вob` with a Cyrillic letter.
    bool resembles(const NameShape& other) const {
        return as_written_ == other.as_written_ || in_lower_case_ == other.in_lower_case_;
    }

private:
    // Two shapes, since a capital I looks like l and is also i.
    std::u32string as_written_;
    std::u32string in_lower_case_;
};

}  // namespace brawl
