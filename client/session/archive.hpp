#pragma once

#include <memory>

#include "client/session/match.hpp"

namespace brawl::client {

class Session;

using Views = std::vector<ViewPtr>;

/// Fetches a game's past from the server, a page at a time: the seat's own views, and at the end the replay file.
class Archive {
public:
    explicit Archive(Session& session) : session_{session} {}

    /// One view for each turn up to the present, or null while some are on their way.
    const Views* history();
    /// The bytes of a finished game's replay, or null while they are on their way.
    const std::string* replay();

    /// Why fetching has stopped, until `try_again`.
    const std::string& error() const { return progress_->error; }
    void try_again() { progress_->error.clear(); }

private:
    struct Progress {
        Views views;
        std::string replay;
        bool replay_whole = false;
        /// The server answers one such request at a time.
        bool asking = false;
        std::string error;
    };

    bool may_ask();

    Session& session_;
    /// Shared with the answers, which may come after the archive has gone.
    std::shared_ptr<Progress> progress_ = std::make_shared<Progress>();
};

}  // namespace brawl::client
