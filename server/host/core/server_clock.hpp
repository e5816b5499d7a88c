#pragma once

#include <optional>

#include "server/host/environment.hpp"

namespace brawl::host {

/// The clock that deadlines are set by. It stands while the server is down or cannot save, so neither costs anyone a
/// turn.
class ServerClock {
public:
    ServerClock(const Runtime& runtime, Time start) : runtime_(runtime), offset_(start - runtime.now()) {}

    Time now() const { return stopped_at_.value_or(runtime_.now() + offset_); }
    bool is_stopped() const { return stopped_at_.has_value(); }
    void stop() { stopped_at_ = now(); }
    void resume() {
        offset_ = now() - runtime_.now();
        stopped_at_.reset();
    }

private:
    const Runtime& runtime_;
    Time offset_;
    std::optional<Time> stopped_at_;
};

inline std::int64_t seconds_since_1970() {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::seconds>(now).count();
}

inline std::optional<Time> earlier(std::optional<Time> a, std::optional<Time> b) {
    return a && (!b || *a < *b) ? a : b;
}

}  // namespace brawl::host
