#pragma once

#include <map>

#include "client/map/art/scenery.hpp"

namespace brawl::client {

/// The colours by which a ruleset is known in the menus. Any `name` gives it clouds of its own.
SkyLook sky_of_ruleset(std::string_view ruleset, std::string_view name = {});

/// Small skies and worlds for the cards of a page, each painted when it is first drawn. The window must be open.
class Postcards {
public:
    void draw_sky(ui::Canvas& on, Rect box, const SkyLook& sky);
    /// A sky with a world that rises in its lower right corner.
    void draw_view(ui::Canvas& on, Rect box, const SkyLook& sky);

private:
    std::map<std::pair<Ink, int>, ui::Picture> skies_;
    std::map<int, Planet> worlds_;
};

}  // namespace brawl::client
