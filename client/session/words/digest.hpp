#pragma once

#include <set>

#include "client/session/match.hpp"
#include "client/session/words/news.hpp"

// "Since you were here": what a player who comes back to a game needs to know.
namespace brawl::client {

struct DigestLine {
    NewsItem item;
    /// The view that reports the item's battle, if it has one.
    ViewPtr view;
};

struct DigestSection {
    std::string heading;
    std::vector<DigestLine> lines;
};

struct Digest {
    /// "3 turns have passed. You hold 7 stars, up from 5."
    std::string summary;
    /// None is empty. What presses most comes first.
    std::vector<DigestSection> sections;

    bool is_quiet() const { return sections.empty(); }
};

/// `past` runs from the turn that the player last saw to the present, and is not empty.
Digest digest_of(const std::vector<PastTurn>& past, const std::set<Turn>& stand_in_turns, const SeatNames& names);

}  // namespace brawl::client
