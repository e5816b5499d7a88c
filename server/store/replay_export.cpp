#include "server/store/replay_export.hpp"

#include <algorithm>

#include "server/record/replay_writer.hpp"
#include "shared/game/refusal.hpp"
#include "shared/wire/game_codec.hpp"

namespace brawl::store {
namespace {

/// A game's players ask at about the same time, so they are seldom further apart than this.
constexpr std::size_t most_remade_sections = 4;

}  // namespace

Result<ReplayExport> ReplayExport::of(Database& database, GameId game) {
    const auto bytes = database.game(game);
    if (!bytes) return refuse("There is no game {}.", game);
    auto saved = read_record({.id = game, .bytes = *bytes});
    if (!saved) throw Damaged("its record is unreadable");
    if (saved->state() != v1::GAME_STATE_OVER) {
        return refuse("Game {} is not over, and a replay would show what is hidden.", game);
    }
    ReplayExport replay;
    replay.game_ = std::move(*saved);
    replay.foundation_ = read_foundation(database, game);
    return replay;
}

std::size_t ReplayExport::sections() const {
    return (std::max(game_.turn(), 1U) - 1) / wire::replay_chapter_turns + 1;
}

std::string ReplayExport::section(Database& database, std::size_t number) const {
    Archive archive(database, game_.id(), foundation_);
    const auto read = [&](Turn turn) {
        auto stored = archive.turn(turn);
        if (!stored) throw Damaged(fmt::format("turn {} is missing", turn));
        return std::move(*stored);
    };
    std::vector<std::string> names;
    for (const auto& seat : game_.seats()) names.push_back(seat.info().name());
    record::ReplayWriter writer =
        number == 0 ? record::ReplayWriter(read(1).state, game_.settings().name(), names, game_.earlier_dice())
                    : record::ReplayWriter(foundation_.rules, game_.seats_size());
    const Turn before = static_cast<Turn>(number) * wire::replay_chapter_turns;
    const Turn last = std::min(before + wire::replay_chapter_turns, static_cast<Turn>(game_.turn()));
    for (Turn turn = std::max(2, before + 1); turn <= last; ++turn) {
        const StoredTurn stored = read(turn);
        if (stored.state.seat_count() != game_.seats_size())
            throw Damaged(fmt::format("turn {} has other seats", turn));
        std::vector<Orders> orders;
        for (const auto& message : stored.cause.orders()) orders.push_back(or_damaged(wire::decode(message)));
        writer.add_turn(orders, stored.state);
    }
    return number + 1 == sections() ? writer.finish() : writer.pause();
}

Result<std::optional<ReplayDownload::Part>> ReplayDownload::part(Database& database, GameId game, std::uint64_t offset,
                                                                 std::size_t most) {
    const std::scoped_lock lock(mutex_);
    if (!export_) {
        auto opened = ReplayExport::of(database, game);
        if (!opened) return std::unexpected(opened.error());
        export_ = std::move(*opened);
    }
    if (ends_.size() < export_->sections()) {
        const std::string section = make_section(database, ends_.size());
        ends_.push_back((ends_.empty() ? 0 : ends_.back()) + section.size());
        if (ends_.back() <= kept_bytes_) kept_ += section;
        return std::nullopt;
    }
    Part part{.total = ends_.back()};
    if (offset < kept_.size()) {
        part.data = kept_.substr(offset, most);
    } else if (offset < part.total) {
        const auto end = std::ranges::upper_bound(ends_, offset);
        const std::string& section = remade(database, end - ends_.begin());
        part.data = section.substr(offset - (*end - section.size()), most);
    }
    return part;
}

std::size_t ReplayDownload::sections_made() const {
    const std::scoped_lock lock(mutex_);
    return sections_made_;
}

std::string ReplayDownload::make_section(Database& database, std::size_t number) {
    ++sections_made_;
    return export_->section(database, number);
}

const std::string& ReplayDownload::remade(Database& database, std::size_t number) {
    if (const auto found = std::ranges::find(remade_, number, &Section::number); found != remade_.end()) {
        remade_.splice(remade_.begin(), remade_, found);
    } else {
        if (remade_.size() == most_remade_sections) remade_.pop_back();
        remade_.push_front({.number = number, .bytes = make_section(database, number)});
    }
    return remade_.front().bytes;
}

}  // namespace brawl::store
