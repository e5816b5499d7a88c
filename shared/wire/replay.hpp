#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/game/view.hpp"

namespace brawl::v1 {
class Replay;
}

namespace brawl::wire {

inline constexpr std::string_view replay_ending = ".brawl-replay";
/// For a replay that is held in memory whole, and for each block of a file, unpacked.
inline constexpr std::size_t max_replay_bytes = 256 * 1024 * 1024;
/// What any one message or view in it may take in memory.
inline constexpr std::size_t max_replay_part_memory = 64 * 1024 * 1024;
/// The most turns in a chapter. Reading is quickest from turn 1 and from every so many after it.
inline constexpr Turn replay_chapter_turns = 64;

/// Whose views to read, each at most once. No seat means without fog.
using Tracks = std::vector<std::optional<SeatId>>;

struct ReplayTurn {
    /// A serialised `Replay.Turn` with the orders that led here.
    std::string orders;
    /// By track.
    std::vector<std::shared_ptr<const View>> views;
};

struct ReplayBody;
struct ReplayBytes;

/// A finished game as every seat saw it. It holds views, so watching it needs no engine. They are read as they are
/// asked for, so a long game takes no more memory than a short one. Copies share their data, on any thread.
class Replay {
public:
    /// These say so if the bytes are cut short, damaged, too large, from a newer release or no replay at all.
    static Result<Replay> open(std::string bytes);
    /// The file must stay where it is.
    static Result<Replay> open_file(const std::filesystem::path& file);

    const std::string& game_name() const;
    std::vector<std::string> seat_names() const;
    const RulesetPtr& rules() const { return rules_; }
    /// The hash that the server published at the start, and the key that it hid.
    const std::string& dice_commitment() const;
    const std::string& dice_key() const;
    /// Of the view that has the outcome.
    Turn last_turn() const;

    /// Calls `take` for each turn from `first` to the last, until it returns false.
    Result<> read(const Tracks& tracks, Turn first, const std::function<bool(const ReplayTurn&)>& take) const;

    const v1::Replay& head() const;

private:
    static Result<Replay> open_bytes(const ReplayBytes& bytes);

    std::shared_ptr<const ReplayBody> body_;
    RulesetPtr rules_;
};

/// The heap's own overhead aside.
std::size_t memory_of(const View& view);

}  // namespace brawl::wire
