#pragma once

#include <map>
#include <memory>

#include "shared/game/view.hpp"

namespace brawl::v1 {
class ViewChange;
}

namespace brawl::wire {

/// Writes or reads the views of a run of turns as `ViewChange`s.
///
/// Most of a view can be guessed: fleets fly on, stars gain what others of their kind have gained, and a seat sees a
/// part of what is there. Writer and reader run the same code to make those guesses, and the file holds only the
/// corrections, which are mostly 0. The writer compares the result with the true view, and writes that whole if they
/// differ. So new rules or fields can make a replay larger, but never wrong. The guesses themselves must never change.
///
/// In each turn the view without fog comes first. A reader may leave a seat out, but then in every turn.
class ViewChanges {
public:
    ViewChanges(RulesetPtr rules, int seats) : rules_(std::move(rules)), seats_(static_cast<std::size_t>(seats)) {}

    v1::ViewChange write(View view);
    /// Throws `BadMessage`.
    std::shared_ptr<const View> read(std::optional<SeatId> seat, v1::ViewChange& change);

    /// The ships, by type, that have left a star in this turn and come to it, as far as the fleets show.
    struct Traffic {
        std::array<std::int64_t, max_ship_types> left{};
        std::array<std::int64_t, max_ship_types> came{};
    };
    /// What the two stocks of a star last gained in a turn, by all that its output depends on.
    using Gains = std::map<std::array<int, 5>, std::array<Points, 2>>;

private:
    struct Track {
        std::shared_ptr<const View> last = std::make_shared<const View>();
        Gains gains;
    };

    Track& track_of(std::optional<SeatId> seat) { return seat ? seats_[index(*seat)] : unfogged_; }
    /// With `truth` it fills in the corrections, and without it follows them.
    View completed(View rest, v1::ViewChange& change, const View* truth);
    void start_afresh(const View& view);

    RulesetPtr rules_;
    Track unfogged_;
    std::vector<Track> seats_;
    /// By star id.
    std::vector<Traffic> traffic_;
};

}  // namespace brawl::wire
