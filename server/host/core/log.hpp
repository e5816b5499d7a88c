#pragma once

#include "server/host/environment.hpp"

namespace brawl::host {

/// The server's log. Users' text in a line must have been cleaned.
class Log {
public:
    explicit Log(Runtime& runtime) : runtime_(runtime) {}

    void write(const std::string& line) { runtime_.log(line); }

private:
    Runtime& runtime_;
};

}  // namespace brawl::host
