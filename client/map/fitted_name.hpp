#pragma once

#include "client/session/words/rival_words.hpp"
#include "client/ui/draw.hpp"

namespace brawl::client {

/// A seat's name within `width`. A rival loses its rank before any of its name.
inline std::string fitted_name(std::string_view name, ui::Font font, float width) {
    return ui::fitted(ui::text_size(name, font).x <= width ? name : without_rank(name), font, width);
}

}  // namespace brawl::client
