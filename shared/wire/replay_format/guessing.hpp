#pragma once

#include <algorithm>

#include "proto/record.pb.h"
#include "shared/wire/game_parts.hpp"
#include "shared/wire/replay_format/view_changes.hpp"

// The guesses behind `ViewChanges`. A writer first picks the `rest` of a view, which cannot be guessed; then writer and
// reader rebuild the view from that. Files depend on every step, so none may change.
namespace brawl::wire::guessing {

using Traffic = ViewChanges::Traffic;

/// One view in the making.
struct Rebuilding {
    const View& before;
    /// Starts as the change's `rest`.
    View& view;
    v1::ViewChange& change;
    /// Null while reading.
    const View* truth;
};

/// One list of corrections, which a writer fills and a reader follows.
class Corrections {
public:
    Corrections(const Rebuilding& work, google::protobuf::RepeatedField<std::int64_t>* list)
        : truth_(work.truth), list_(*list) {}

    /// `true_value` is given the true view, so only a writer calls it.
    std::int64_t mend(std::int64_t guess, const auto& true_value) {
        if (truth_ != nullptr) list_.Add(true_value(*truth_) - guess);
        require(next_ < list_.size(), "the number of corrections");
        const std::int64_t correction = list_[next_++];
        require(correction > -largest && correction < largest, "a correction");
        return guess + correction;
    }

private:
    static constexpr std::int64_t largest = std::int64_t{1} << 52;

    const View* truth_;
    google::protobuf::RepeatedField<std::int64_t>& list_;
    int next_ = 0;
};

inline const StarView& star_in(const View& view, std::optional<StarId> id) {
    require(id && view.stars.contains(*id), "a star id");
    return view.stars[*id];
}

/// Names and places never change, so a star that `known` has is written without them.
inline StarView unnamed(StarView star, const StarView* known) {
    if (known != nullptr) star.name.clear(), star.position = {};
    return star;
}

inline StarView named(StarView star, const StarView* known) {
    if (known != nullptr) star.name = known->name, star.position = known->position;
    return star;
}

/// Without fog, fleets are in the order of their ids.
inline const FleetView* find_fleet(const View& unfogged, FleetId id) {
    const auto found = std::ranges::lower_bound(unfogged.fleets, id, {}, &FleetView::id);
    return found != unfogged.fleets.end() && found->id == id ? &*found : nullptr;
}

View unfogged_rest(const View& before, const View& view);
/// Fills in `traffic`, which has a place for each star.
void rebuild_unfogged(const Rebuilding& work, std::vector<Traffic>& traffic);

/// Also notes in `change` which stars and fleets have come into sight.
View seat_rest(const View& before, const View& unfogged, const View& view, v1::ViewChange& change);
void rebuild_seat(const Rebuilding& work, const View& unfogged, std::span<const Traffic> traffic,
                  ViewChanges::Gains& gains);

}  // namespace brawl::wire::guessing
