#include "client/session/review/review.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace brawl::client {
namespace {

constexpr std::size_t most_stretch_bytes = std::size_t{32} * 1024 * 1024;

/// The chapter that holds the turn, or as much of it around the turn as is light to keep.
Review::Stretch read_stretch(const wire::Replay& replay, std::optional<SeatId> eyes, Turn turn,
                             const std::stop_token& stop) {
    Review::Stretch stretch{.eyes = eyes, .around = turn};
    const Turn first = turn - (turn - 1) % wire::replay_chapter_turns;
    std::size_t bytes = 0;
    const Result<> read = replay.read({eyes}, first, [&](const wire::ReplayTurn& next) {
        const View& view = *stretch.views.emplace_back(next.views.front());
        bytes += wire::memory_of(view);
        for (; view.turn <= turn && bytes > most_stretch_bytes / 2 && stretch.views.size() > 1;
             stretch.views.pop_front()) {
            bytes -= wire::memory_of(*stretch.views.front());
        }
        const bool full = view.turn >= turn && bytes > most_stretch_bytes;
        return !stop.stop_requested() && !full && view.turn % wire::replay_chapter_turns != 0;
    });
    stretch.fault = read ? fmt::format("This replay has no turn {}", turn) : read.error();
    return stretch;
}

}  // namespace

Result<ViewPtr> last_view_of(const wire::Replay& replay) {
    ViewPtr last;
    const Result<> read = replay.read({std::nullopt}, replay.last_turn(), [&](const wire::ReplayTurn& turn) {
        last = turn.views.front();
        return true;
    });
    if (!read) return std::unexpected{read.error()};
    if (!last) return std::unexpected{"this replay has no last turn"};
    return last;
}

Review::Review(wire::Replay replay) : replay_{std::move(replay)}, names_{replay_.seat_names()} {}

std::optional<Result<ViewPtr>> Review::view(std::optional<SeatId> eyes, Turn turn) {
    if (coming_ && coming_->result() != nullptr) {
        kept_ = *coming_->result();
        coming_.reset();
    }
    if (kept_.eyes == eyes) {
        const auto found = std::ranges::find(kept_.views, turn, &View::turn);
        if (found != kept_.views.end()) return *found;
        if (kept_.around == turn) return std::unexpected{kept_.fault};
    }
    if (!coming_)
        coming_.emplace(
            [this, eyes, turn](const std::stop_token& stop) { return read_stretch(replay_, eyes, turn, stop); });
    return std::nullopt;
}

const Result<ViewPtr>* Review::last_view() {
    if (!last_view_) {
        last_view_.emplace([this](const std::stop_token&) { return last_view_of(replay_); });
    }
    return last_view_->result();
}

const Result<Debrief>* Review::debrief(std::optional<SeatId> seat) {
    const auto work = [this, seat](const std::stop_token& stop) { return debrief_of(replay_, seat, stop); };
    return debriefs_.try_emplace(seat, work).first->second.result();
}

const Result<Chronicle>* Review::chronicle() {
    if (!chronicle_) {
        chronicle_.emplace([this](const std::stop_token& stop) -> Result<Chronicle> {
            ChronicleWriter writer;
            const Result<> read = replay_.read({std::nullopt}, 1, [&](const wire::ReplayTurn& turn) {
                writer.add(*turn.views.front(), stop);
                return !stop.stop_requested();
            });
            if (!read) return std::unexpected{read.error()};
            return writer.chronicle();
        });
    }
    return chronicle_->result();
}

}  // namespace brawl::client
