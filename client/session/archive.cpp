#include "client/session/archive.hpp"

#include "client/session/session.hpp"
#include "shared/wire/game_codec.hpp"
#include "shared/wire/replay.hpp"

namespace brawl::client {
namespace {

Result<> add_page(Views& views, const v1::ServerMessage& answer, const RulesetPtr& rules) {
    if (answer.has_refusal()) return std::unexpected{answer.refusal().reason()};
    if (answer.history_page().views().empty()) return std::unexpected{"The server has no record of that turn"};
    for (const v1::View& message : answer.history_page().views()) {
        auto view = wire::decode(message, rules);
        if (!view) return std::unexpected{view.error()};
        if (std::cmp_equal(view->turn, views.size() + 1)) {
            views.push_back(std::make_shared<const View>(std::move(*view)));
        }
    }
    return {};
}

Result<> add_part(std::string& bytes, const v1::ServerMessage& answer) {
    if (answer.has_refusal()) return std::unexpected{answer.refusal().reason()};
    const v1::ReplayPart& part = answer.replay_part();
    if (part.data().empty() || part.total() > wire::max_replay_bytes) {
        return std::unexpected{"The server sent no usable replay"};
    }
    bytes += part.data();
    return {};
}

}  // namespace

bool Archive::may_ask() {
    return progress_->error.empty() && !std::exchange(progress_->asking, true);
}

const Views* Archive::history() {
    const ViewPtr& present = session_.state().view;
    Views& views = progress_->views;
    if (!views.empty() && views.back()->seat != present->seat) views.clear();
    if (std::cmp_equal(views.size() + 1, present->turn)) views.push_back(present);
    if (std::cmp_greater_equal(views.size(), present->turn)) return &views;
    if (may_ask()) {
        session_.ask(
            [&](v1::ClientMessage& message) { message.mutable_get_history()->set_from_turn(views.size() + 1); },
            [progress = progress_, rules = present->rules](const v1::ServerMessage& answer) {
                progress->asking = false;
                if (const auto added = add_page(progress->views, answer, rules); !added) {
                    progress->error = added.error();
                }
            });
    }
    return nullptr;
}

const std::string* Archive::replay() {
    if (progress_->replay_whole) return &progress_->replay;
    if (may_ask()) {
        session_.ask(
            [&](v1::ClientMessage& message) { message.mutable_get_replay()->set_offset(progress_->replay.size()); },
            [progress = progress_](const v1::ServerMessage& answer) {
                progress->asking = false;
                if (const auto added = add_part(progress->replay, answer); !added) {
                    progress->error = added.error();
                } else {
                    progress->replay_whole = progress->replay.size() >= answer.replay_part().total();
                }
            });
    }
    return nullptr;
}

}  // namespace brawl::client
