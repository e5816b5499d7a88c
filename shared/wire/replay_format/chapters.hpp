#pragma once

#include "shared/wire/columns.hpp"
#include "shared/wire/replay.hpp"
#include "shared/wire/replay_format/view_changes.hpp"

// Format 2. After its first line the file is a row of blocks: the head, chapters of turns, and an empty one. A chapter
// needs no other, so a reader can start at any of them, and a writer can make any of them again.
namespace brawl::wire {

/// The first line and the head.
std::string replay_opening(const v1::Replay& head);
std::string replay_closing();

/// Turns in a row, as chapters.
class ChapterWriter {
public:
    ChapterWriter(const RulesetPtr& rules, int seats);

    /// The orders that led to the turn, and its views: the one without fog, then each seat's.
    void add_turn(std::span<const Orders> orders, std::vector<View> views);
    /// All the chapters since the last call.
    std::string finish();

private:
    void end_chapter();

    RulesetPtr rules_;
    int seats_;
    ViewChanges changes_;
    ColumnWriter columns_;
    Turn turns_ = 0;
    std::size_t bytes_ = 0;
    std::string chapters_;
};

}  // namespace brawl::wire
