#pragma once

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
/// For the file, and for its record and each track unpacked.
inline constexpr std::size_t max_replay_bytes = 256 * 1024 * 1024;
/// What any one message in it may take once parsed, and what the views of one track may take together.
inline constexpr std::size_t max_replay_part_memory = 64 * 1024 * 1024;
inline constexpr std::size_t max_replay_views_memory = 512 * 1024 * 1024;

/// The bytes of a replay file: a line that names the format and its version, then the compressed record.
std::string replay_file(const v1::Replay& record);

/// A finished game as every seat saw it. It holds views, so watching it needs no engine. Copies share their data.
class Replay {
public:
    /// Says so if the bytes are cut short, damaged, too large, from a newer release or no replay at all.
    static Result<Replay> open(std::string_view bytes);

    const std::string& game_name() const;
    std::vector<std::string> seat_names() const;
    const RulesetPtr& rules() const { return rules_; }
    /// The hash that the server published at the start, and the key that it hid.
    const std::string& dice_commitment() const;
    const std::string& dice_key() const;

    /// One view for each turn from 1, the last with the outcome: through a seat's eyes, or with no seat, without fog.
    Result<std::vector<View>> views(std::optional<SeatId> seat) const;

    const v1::Replay& record() const { return *record_; }

private:
    std::shared_ptr<const v1::Replay> record_;
    RulesetPtr rules_;
};

}  // namespace brawl::wire
