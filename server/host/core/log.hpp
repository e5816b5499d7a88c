#pragma once

#include <array>
#include <optional>

#include "server/host/environment.hpp"

namespace brawl::host {

/// The server's log. Users' text in a line must have been cleaned.
class Log {
public:
    /// What others can cause. Each has so many lines a minute, so that a flood of one fills no disk and hides no other.
    enum class Topic : std::uint8_t { strangers, players, games, faults };

    explicit Log(Runtime& runtime) : runtime_(runtime) {}

    /// For what the server or its host does, which is never left out.
    void write(const std::string& line) { runtime_.log(line); }
    void write(Topic topic, const std::string& line);
    /// Says how many lines were left out of each minute that has ended, and gives the time until it has more to say.
    std::optional<Time> report_left_out();

private:
    struct Minute {
        Time end{};
        int lines = 0;
    };

    Runtime& runtime_;
    /// By topic.
    std::array<Minute, 4> minutes_{};
};

}  // namespace brawl::host
