#include "shared/wire/replay_format/view_changes.hpp"

#include "shared/wire/game_codec.hpp"
#include "shared/wire/replay_format/guessing.hpp"

namespace brawl::wire {

View ViewChanges::completed(View rest, v1::ViewChange& change, const View* truth) {
    Track& track = track_of(rest.seat);
    const guessing::Rebuilding work{.before = *track.last, .view = rest, .change = change, .truth = truth};
    if (rest.seat) {
        guessing::rebuild_seat(work, *unfogged_.last, traffic_, track.gains);
    } else {
        traffic_.assign(rest.star_count, {});
        guessing::rebuild_unfogged(work, traffic_);
    }
    return rest;
}

void ViewChanges::start_afresh(const View& view) {
    track_of(view.seat).gains.clear();
    if (!view.seat) traffic_.assign(view.star_count, {});
}

v1::ViewChange ViewChanges::write(View view) {
    Track& track = track_of(view.seat);
    v1::ViewChange change;
    const Result<bool> guessed = decoding("", [&] {
        const View rest = view.seat ? guessing::seat_rest(*track.last, *unfogged_.last, view, change)
                                    : guessing::unfogged_rest(*track.last, view);
        encode(rest, *change.mutable_rest());
        return completed(get_view(change.rest(), rules_, static_cast<int>(seats_.size())), change, &view) == view;
    });
    if (!guessed.value_or(false)) {
        change.Clear();
        change.set_whole(true);
        encode(view, *change.mutable_rest());
        start_afresh(view);
    }
    track.last = std::make_shared<const View>(std::move(view));
    return change;
}

std::shared_ptr<const View> ViewChanges::read(std::optional<SeatId> seat, v1::ViewChange& change) {
    View view = get_view(change.rest(), rules_, static_cast<int>(seats_.size()));
    require(view.seat == seat, "a seat number");
    if (change.whole()) {
        start_afresh(view);
    } else {
        view = completed(std::move(view), change, nullptr);
    }
    require(view.seats.size() == seats_.size(), "the number of seats");
    require_known_stars(view);
    return track_of(seat).last = std::make_shared<const View>(std::move(view));
}

}  // namespace brawl::wire
