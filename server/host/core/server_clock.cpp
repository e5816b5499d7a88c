#include "server/host/core/server_clock.hpp"

#include <utility>

namespace brawl::host {

void ServerClock::resume() {
    offset_ = now() - runtime_.now();
    stopped_at_.reset();
}

bool ServerClock::notice_sleep(std::optional<Time> alarm) {
    constexpr std::chrono::seconds shortest_sleep{30};
    const Time steady = runtime_.now();
    const wire::Date today = date();
    const Time passed = steady - std::exchange(awake_at_, steady);
    // On Linux the steady clock stands in sleep, so the calendar runs away from it.
    const bool jumped = std::chrono::abs(today - std::exchange(awake_on_, today) - passed) > shortest_sleep;
    // On Windows it runs on, as it does everywhere for a process that has been stopped, so the alarm comes late.
    const bool overslept = alarm && !is_stopped() && now() > *alarm + shortest_sleep;
    if (overslept) offset_ -= passed;
    return jumped || overslept;
}

}  // namespace brawl::host
