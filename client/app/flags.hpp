#pragma once

#include <array>
#include <expected>
#include <string>

namespace brawl::client {

struct Flags {
    /// An invite, or the path of a replay.
    std::string target;
    std::string profile = "default";
    bool quick_play = false;
    /// In pixels; 0 suits the desktop.
    std::array<unsigned, 2> size{};
};

/// Where the program should end, after `--help` or an error that this has printed, gives its exit code.
std::expected<Flags, int> parse_flags(int argc, char** argv);

}  // namespace brawl::client
