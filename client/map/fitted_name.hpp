#pragma once

#include "client/session/words/rival_words.hpp"
#include "client/ui/draw.hpp"

namespace brawl::client {

/// A seat's name within `width`. A rival loses its rank or its “The” before any of its name.
inline std::string fitted_name(std::string_view name, ui::Font font, float width) {
    if (ui::text_size(name, font).x <= width) return std::string{name};
    return ui::fitted(name.starts_with("The ") ? name.substr(4) : without_rank(name), font, width);
}

}  // namespace brawl::client
