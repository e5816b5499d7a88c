#pragma once

#include "proto/record.pb.h"
#include "shared/wire/bounds.hpp"
#include "shared/wire/parsing.hpp"
#include "shared/wire/replay.hpp"

// What follows a replay's first line, in each format. All of this throws `BadMessage` or `BadReplay`.
namespace brawl::wire {

inline constexpr std::string_view replay_heading = "Interstellar Brawl replay ";
inline constexpr int replay_format = 2;

/// Its text completes "This replay is ...".
struct BadReplay : std::runtime_error {
    using std::runtime_error::runtime_error;
};

template <class T>
T or_bad_replay(Result<T> result) {
    if (!result) throw BadReplay(result.error());
    return std::move(*result);
}

template <class Message>
std::shared_ptr<Message> parse_replay_part(std::string_view bytes) {
    return or_bad_replay(parse_within<Message>(bytes, max_replay_part_memory));
}

/// A file, or its bytes in memory. Any thread may read it.
struct ReplayBytes {
    std::uint64_t size = 0;
    /// Only within `size`.
    std::function<std::string(std::uint64_t offset, std::size_t count)> read;
};

struct ReplayBody {
    std::shared_ptr<v1::Replay> head;
    Turn last_turn = 0;
    /// Each call of its result gives a turn, from `first` on. It must not outlive the body, or go past the last turn.
    std::function<std::function<ReplayTurn()>(const RulesetPtr& rules, const Tracks& tracks, Turn first)> read_from;
};

ReplayBody open_format_1(const ReplayBytes& bytes, std::uint64_t offset);
ReplayBody open_format_2(const ReplayBytes& bytes, std::uint64_t offset);

}  // namespace brawl::wire
