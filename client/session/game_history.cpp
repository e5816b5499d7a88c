#include "client/session/game_history.hpp"

#include "client/session/session.hpp"
#include "shared/wire/replay.hpp"

namespace brawl::client {

bool GameHistory::may_ask() {
    return progress_->error.empty() && !std::exchange(progress_->asking, true);
}

template <class T>
Reply<T> GameHistory::taking(Result<> (*take)(Progress&, T)) {
    return [progress = progress_, take](Result<T> answer) {
        progress->asking = false;
        const Result<> taken = answer ? take(*progress, std::move(*answer)) : std::unexpected{answer.error()};
        if (!taken) progress->error = taken.error();
    };
}

const Views* GameHistory::views() {
    const ViewPtr& present = session_.state().view;
    Views& views = progress_->views;
    if (!views.empty() && views.back()->seat != present->seat) views.clear();
    if (std::cmp_equal(views.size() + 1, present->turn)) views.push_back(present);
    if (std::cmp_greater_equal(views.size(), present->turn)) return &views;
    if (!may_ask()) return nullptr;
    session_.fetch_history(static_cast<Turn>(views.size()) + 1, taking<Views>([](Progress& progress, Views page) {
                               for (ViewPtr& view : page) {
                                   if (std::cmp_equal(view->turn, progress.views.size() + 1))
                                       progress.views.push_back(std::move(view));
                               }
                               return Result<>{};
                           }));
    return nullptr;
}

const Chronicle* GameHistory::chronicle() {
    if (progress_->chronicle) return &*progress_->chronicle;
    if (!may_ask()) return nullptr;
    session_.fetch_chronicle(taking<Chronicle>([](Progress& progress, Chronicle chronicle) {
        progress.chronicle = std::move(chronicle);
        return Result<>{};
    }));
    return nullptr;
}

const std::string* GameHistory::replay() {
    if (progress_->replay_whole) return &progress_->replay;
    if (!may_ask()) return nullptr;
    const auto add_part = [](Progress& progress, ReplayPart part) -> Result<> {
        if (part.data.empty() || part.total > wire::max_replay_bytes) {
            return std::unexpected{"The server sent no usable replay"};
        }
        progress.replay += std::exchange(part.data, {});
        progress.replay_whole = progress.replay.size() >= part.total;
        return {};
    };
    session_.fetch_replay(progress_->replay.size(), taking<ReplayPart>(add_part));
    return nullptr;
}

}  // namespace brawl::client
