#pragma once

#include <memory>
#include <vector>

#include "shared/lan/announcement.hpp"

namespace brawl::lan {

struct FoundGame {
    /// The numeric address that answered.
    std::string host;
    Announcement announcement;

    bool operator==(const FoundGame&) const = default;
};

/// While it lives, a thread of its own asks each of this machine's networks for games, once a second.
class GameFinder {
public:
    GameFinder();
    ~GameFinder();

    /// In the order in which they were found. A host that has stopped answering is soon left out.
    std::vector<FoundGame> games() const;

private:
    class Search;
    std::unique_ptr<Search> search_;
};

}  // namespace brawl::lan
