#pragma once

#include <span>
#include <vector>

#include "client/map/vectors.hpp"
#include "client/session/match.hpp"

namespace brawl::client {

/// A fleet as the map shows it at one moment.
struct Flight {
    FleetView fleet;
    float opacity = 1;
};

/// Plays a turn out on the map: the fleets glide, the stars wait for any battles to be watched, then they change hands.
class Playback {
public:
    /// Plays only from one turn to the next; any other view appears at once. `launched` are the seat's orders of the
    /// turn between, whose shortest flights are in neither view.
    void show(ViewPtr view, std::span<const Move> launched);
    /// While `hold`, the stars keep their old owners after the glide.
    void advance(float seconds, bool hold);

    const ViewPtr& view() const { return view_; }
    /// The view whose stars are on the map now.
    const View& stars_view() const { return before_ ? *before_ : *view_; }
    bool gliding() const { return before_ && glide_ < 1; }
    bool playing() const { return before_ != nullptr; }
    std::vector<Flight> flights() const;

    struct Flash {
        Point place;
        /// Who holds the star now.
        std::optional<SeatId> owner;
        bool storm = false;
    };
    /// Where storms struck, battles were fought or stars changed hands, and from 0 to 1 how far their flash has got.
    const std::vector<Flash>& flashes() const { return flashes_; }
    float flash_age() const { return flash_age_; }

    struct Handover {
        StarId star{};
        std::optional<SeatId> from;
    };
    /// The stars that were seen to change hands in the turn that was last played out.
    const std::vector<Handover>& handovers() const { return handovers_; }

private:
    struct Glide {
        FleetView fleet;
        Point from;
        Point to;
        float first_opacity = 1;
        float last_opacity = 1;
    };
    void plan_glides(std::span<const Move> launched);
    void change_hands();

    ViewPtr view_;
    ViewPtr before_;
    std::vector<Glide> glides_;
    std::vector<Flash> flashes_;
    std::vector<Handover> handovers_;
    float glide_ = 1;
    float flash_age_ = 1;
};

}  // namespace brawl::client
