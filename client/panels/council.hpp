#pragma once

#include "client/panels/rivals_page.hpp"

namespace brawl::client {

/// The dialog of research, the market and the rivals.
class Council {
public:
    void frame(GameScreen& game);

private:
    RivalsPage rivals_;
};

}  // namespace brawl::client
