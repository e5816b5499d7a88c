#pragma once

#include <memory>

#include "client/session/match.hpp"
#include "shared/game/chronicle.hpp"

namespace brawl::client {

class Session;

/// Fetches a game's past from the server as it is asked for. Each part is null while it is on its way.
class GameHistory {
public:
    explicit GameHistory(Session& session) : session_{session} {}

    /// The seat's own view of each turn up to the present.
    const Views* views();
    /// These two once the game is over. The chronicle is small, and the replay file may be huge.
    const Chronicle* chronicle();
    const std::string* replay();

    /// Why fetching has stopped, until `try_again`.
    const std::string& error() const { return progress_->error; }
    void try_again() { progress_->error.clear(); }

private:
    struct Progress {
        Views views;
        std::optional<Chronicle> chronicle;
        std::string replay;
        bool replay_whole = false;
        bool asking = false;
        std::string error;
    };

    bool may_ask();
    /// A reply that passes what comes to `take`, and notes the error if either fails.
    template <class T>
    Reply<T> taking(Result<> (*take)(Progress&, T));

    Session& session_;
    /// Shared with the answers, which may come after this has gone.
    std::shared_ptr<Progress> progress_ = std::make_shared<Progress>();
};

}  // namespace brawl::client
