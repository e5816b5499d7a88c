#include "client/session/review/review.hpp"

#include "shared/game/text.hpp"

namespace brawl::client {
namespace {

auto unpacking(const wire::Replay& replay, std::optional<SeatId> eyes) {
    return [replay, eyes](const std::stop_token&) -> Result<Views> {
        auto views = replay.views(eyes);
        if (!views) return std::unexpected{views.error()};
        if (views->empty()) return std::unexpected{"The replay holds no turns"};
        Views shared;
        shared.reserve(views->size());
        for (View& view : *views) shared.push_back(std::make_shared<const View>(std::move(view)));
        return shared;
    };
}

}  // namespace

Review::Review(wire::Replay replay)
    : replay_{std::move(replay)}, names_{replay_.seat_names()}, full_views_{unpacking(replay_, std::nullopt)} {
    for (std::string& name : names_) name = printable(name);
}

const Result<Views>* Review::views(std::optional<SeatId> eyes) {
    if (!eyes) return full_views_.result();
    if (std::exchange(eyes_, eyes) != eyes) seat_views_.emplace(unpacking(replay_, eyes));
    return seat_views_->result();
}

const Chronicle* Review::chronicle() {
    const Result<Views>* all = views();
    if (all == nullptr || !*all) return nullptr;
    if (!chronicle_) {
        chronicle_.emplace([all](const std::stop_token& stop) {
            ChronicleWriter writer;
            for (const ViewPtr& view : **all) writer.add(*view, stop);
            return writer.chronicle();
        });
    }
    return chronicle_->result();
}

}  // namespace brawl::client
