#pragma once

#include <array>
#include <functional>
#include <string>

#include "shared/game/units.hpp"

namespace brawl::client {

struct Flags {
    /// An invite, or the path of a replay.
    std::string target;
    /// The target comes from a link, which any web page can open.
    bool link = false;
    std::string profile = "default";
    bool quick_play = false;
    /// In pixels; 0 suits the desktop.
    std::array<unsigned, 2> size{};
};

/// Reads the command line, calls `act` and gives the exit status. Any failure is one line on standard error.
int run_with_flags(int argc, char** argv, const std::function<Result<>(const Flags&)>& act);

}  // namespace brawl::client
