#pragma once

#include "client/ui/picture.hpp"

namespace brawl::client {

/// A spiral galaxy seen at a slant, painted once. The window must be open.
class Spiral {
public:
    Spiral();
    void draw(ui::Canvas& on, ui::Vec centre, float radius) const;

private:
    static constexpr int width = 600;
    static constexpr int height = 400;

    ui::Picture haze_{width, height, ui::Picture::Kind::smooth};
};

}  // namespace brawl::client
