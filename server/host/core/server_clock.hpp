#pragma once

#include <optional>

#include "server/host/environment.hpp"

namespace brawl::host {

/// The clock that deadlines are set by. It stands while the server is down, asleep or cannot save, so none of these
/// costs anyone a turn.
class ServerClock {
public:
    ServerClock(const Runtime& runtime, Time start) : runtime_(runtime), offset_(start - runtime.now()) {}

    Time now() const { return stopped_at_.value_or(runtime_.now() + offset_); }
    /// The calendar, which never stands.
    wire::Date date() const { return runtime_.date(); }
    /// What this clock will show at that date, if it runs until then.
    Time time_at(wire::Date then) const { return now() + (then - date()); }

    bool is_stopped() const { return stopped_at_.has_value(); }
    void stop() { stopped_at_ = now(); }
    void resume();

    /// Says whether the machine has slept or stalled since the last call, and leaves that time out. `alarm` is when the
    /// host has asked to be woken.
    bool notice_sleep(std::optional<Time> alarm);

private:
    const Runtime& runtime_;
    Time offset_;
    std::optional<Time> stopped_at_;
    /// The runtime's two clocks when the machine was last known to be awake.
    Time awake_at_ = runtime_.now();
    wire::Date awake_on_ = runtime_.date();
};

inline std::optional<Time> earlier(std::optional<Time> a, std::optional<Time> b) {
    return a && (!b || *a < *b) ? a : b;
}

}  // namespace brawl::host
