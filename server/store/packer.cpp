#include "server/store/packer.hpp"

#include "server/store/columns.hpp"

namespace brawl::store {
namespace {

constexpr Turn turns_a_block = 32;
/// Unpacked. A reader holds one block in memory.
constexpr std::size_t most_block_bytes = std::size_t{4} * 1024 * 1024;

/// Of the first loose turns in a row between these two.
std::optional<TurnBlock> next_block(Database& database, GameId game, Turn first, Turn last) {
    std::vector<Turn> loose = database.loose_turns(game);
    std::erase_if(loose, [&](Turn turn) { return turn < first || turn > last; });
    if (loose.empty()) return std::nullopt;
    std::vector<TurnRow> rows;
    std::size_t bytes = 0;
    for (const Turn turn : loose) {
        const bool follows = turn == loose.front() + std::ssize(rows);
        if (!follows || std::ssize(rows) == turns_a_block || bytes >= most_block_bytes) break;
        rows.push_back(database.turn(game, turn).value());
        bytes += rows.back().state.size() + rows.back().cause.size();
    }
    return TurnBlock{.game = game, .first = loose.front(), .last = loose[rows.size() - 1], .packed = pack_turns(rows)};
}

}  // namespace

Packer::Packer(std::filesystem::path file, std::function<void(TurnBlock)> deliver)
    : file_(std::move(file)),
      deliver_(std::move(deliver)),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Packer::note_written(const Batch& batch) {
    for (const auto& [key, row] : batch.turns) {
        const auto [game, turn] = key;
        const bool ended = batch.games.contains(game) && batch.games.at(game).over;
        if (!ended && (turn == 1 || turn % turns_a_block != 1)) continue;
        // The turn being planned stays loose, so that a game is quick to load.
        const Turn last = ended ? turn : turn - 1;
        const std::scoped_lock lock(mutex_);
        // Only the span of the turn before: earlier ones have been packed, though their blocks may not be written yet.
        const Turn first = (turn - 2) / turns_a_block * turns_a_block + 1;
        Work& work = waiting_.try_emplace(game, Work{.first = first}).first->second;
        work.last = last;
        noted_.notify_one();
    }
}

void Packer::finish() {
    thread_.request_stop();
    thread_.join();
}

void Packer::work(const std::stop_token& stop) {
    for (;;) {
        std::unique_lock lock(mutex_);
        if (!noted_.wait(lock, stop, [this] { return !waiting_.empty(); })) return;
        const auto taken = waiting_.extract(waiting_.begin());
        lock.unlock();
        try {
            Database database(file_, Database::Access::read);
            Work rest = taken.mapped();
            while (auto block = next_block(database, taken.key(), rest.first, rest.last)) {
                rest.first = block->last + 1;
                deliver_(std::move(*block));
            }
        } catch (const std::exception&) {
            // Whoever needs the damaged turn reports it.
            continue;
        }
    }
}

}  // namespace brawl::store
