#pragma once

#include "client/ui/picture.hpp"

namespace brawl::client {

/// The menus' backdrop: a spiral galaxy, painted once.
class Sky {
public:
    Sky();
    void draw(float galaxy) const;

private:
    static constexpr int side = 256;

    ui::Picture haze_{side, side, ui::Picture::Kind::smooth};
};

}  // namespace brawl::client
