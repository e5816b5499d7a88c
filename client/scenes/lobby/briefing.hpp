#pragma once

#include "client/map/galaxy_picture.hpp"
#include "client/scenes/lobby/server_context.hpp"

namespace brawl::client {

/// What the lobby's settings add up to: a picture of the galaxy, and the rules in a few lines.
class Briefing {
public:
    explicit Briefing(ServerContext& server) : server_{server} {}

    /// Fills the open panel.
    void draw(int stars_per_seat);

private:
    void draw_galaxy(ui::Rect box, int stars_per_seat);
    void draw_rules() const;

    ServerContext& server_;
    /// What the picture was made from: the host's map, or the settings of an example.
    std::optional<Map> map_;
    std::tuple<Layout, int, int, int> example_;
    std::optional<GalaxyPicture> picture_;
};

}  // namespace brawl::client
