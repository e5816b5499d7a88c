#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace brawl::alerts {

struct Person {
    std::string name;
    /// 0 for no mention.
    std::uint64_t discord_id = 0;
};

/// News for the friends' own chat. It has room only for what every player of the game may know.
struct Alert {
    enum class Kind : std::uint8_t { new_turn, near_deadline, seat_request, game_over, test };

    Kind kind = Kind::test;
    std::uint64_t game = 0;
    std::string game_name;
    std::uint32_t turn = 0;
    /// Those awaited, the game's host for a seat request, or the winners.
    std::vector<Person> people;
    std::string asker;
    std::optional<std::chrono::seconds> time_left;
};

}  // namespace brawl::alerts
