#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "server/store/database.hpp"

namespace brawl::store {

/// A turn is saved in a row of its own, which is quick. This packs such rows into blocks of a third of their size, on a
/// thread of its own, so that no player waits for it. If it never gets to them, they stay as they are.
class Packer {
public:
    /// `deliver` is called on the packer's thread, and must have the block written.
    Packer(std::filesystem::path file, std::function<void(TurnBlock)> deliver);

    /// Looks for games that this batch has given a block's worth of turns, or has ended.
    void note_written(const Batch& batch);
    /// Packs what waits, and stops.
    void finish();

private:
    /// A game's turns from `first` to `last` that are still loose.
    struct Work {
        Turn first = 1;
        Turn last = 0;
    };

    void work(const std::stop_token& stop);

    std::filesystem::path file_;
    std::function<void(TurnBlock)> deliver_;
    std::mutex mutex_;
    std::condition_variable_any noted_;
    std::map<GameId, Work> waiting_;
    std::jthread thread_;
};

}  // namespace brawl::store
