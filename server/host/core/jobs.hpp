#pragma once

#include <type_traits>

#include "server/host/core/game.hpp"
#include "server/host/core/request.hpp"

namespace brawl::host {

/// What a job's work gave, or the exception that it threw, which `get` throws again.
template <class Value>
class JobResult {
public:
    JobResult() = default;
    template <class Work>
    JobResult(Work& work, const std::stop_token& stop) {
        try {
            value_.emplace(work(stop));
        } catch (...) {
            failure_ = std::current_exception();
        }
    }

    Value get() {
        if (failure_) std::rethrow_exception(failure_);
        return std::move(*value_);
    }

private:
    std::optional<Value> value_;
    std::exception_ptr failure_;
};

/// The one way to do something later. `work(stop_token)` runs on a worker, and must touch nothing of the host's that
/// can change. `then` is given its result on the host's thread, where anything may have changed meanwhile.
class Jobs {
public:
    Jobs(Runtime& runtime, Log& log) : runtime_(runtime), log_(log) {}

    /// For a game, which stays in memory until `then(result)`. An exception in either marks that game as damaged.
    template <class Work, class Then>
    void run(Game& game, WorkQueue queue, Work work, Then then) {
        start({.queue = queue, .game = game.id(), .player = game.saved().host()}, {&game},
              [&game, work = std::move(work), then = std::move(then)](const std::stop_token& stop) mutable {
                  return [&game, then = std::move(then), result = ResultOf<Work>(work, stop)]() mutable {
                      if (!game.deleted) game.contain_faults([&] { then(result.get()); });
                  };
              });
    }

    /// For a request, which `then(request, result)` answers as any handler does, unless its client has gone. The games
    /// stay in memory until then. The client's later requests wait, and so keep their order, but never for history.
    template <class Work, class Then>
    void run(Request& request, WorkQueue queue, const std::vector<Game*>& games, Work work, Then then) {
        Client& client = request.client();
        if (queue != WorkQueue::history) client.held_frames.emplace();
        start({.queue = queue, .game = games.empty() ? 0 : games.front()->id(), .player = client.player}, games,
              [this, queue, asker = client.weak_from_this(), number = request.hand_over(), work = std::move(work),
               then = std::move(then)](const std::stop_token& stop) mutable {
                  return [this, queue, asker, number, then = std::move(then),
                          result = asker.expired() ? ResultOf<Work>() : ResultOf<Work>(work, stop)]() mutable {
                      resume(asker, number, queue, [&](Request& resumed) { return then(resumed, result.get()); });
                  };
              });
    }

    /// The frames that waited for the job which has just finished, and whose they are.
    struct Released {
        ClientId client{};
        std::vector<std::string> bodies;
    };
    Released take_released() { return std::exchange(released_, {}); }

private:
    template <class Work>
    using ResultOf = JobResult<std::invoke_result_t<Work&, const std::stop_token&>>;

    void start(const JobLabel& label, const std::vector<Game*>& games, Job job);
    void resume(const std::weak_ptr<Client>& asker, std::uint32_t number, WorkQueue queue,
                const std::function<Verdict(Request&)>& handle);

    Runtime& runtime_;
    Log& log_;
    Released released_;
};

/// Keeps a frame until the client's job is done, or hangs up if too many wait.
void hold_frame(Client& client, std::string_view body);

}  // namespace brawl::host
