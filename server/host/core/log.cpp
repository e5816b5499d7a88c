#include "server/host/core/log.hpp"

#include <fmt/format.h>

#include "server/host/core/server_clock.hpp"

namespace brawl::host {
namespace {

struct TopicLimit {
    const char* subject;
    int lines_a_minute;
};

constexpr std::array topic_limits{TopicLimit{"refused connections", 20}, TopicLimit{"players", 120},
                                  TopicLimit{"games", 300}, TopicLimit{"faults", 60}};

}  // namespace

void Log::write(Topic topic, const std::string& line) {
    report_left_out();
    Minute& minute = minutes_[index(topic)];
    if (minute.lines == 0) minute.end = runtime_.now() + std::chrono::minutes(1);
    if (++minute.lines <= topic_limits[index(topic)].lines_a_minute) write(line);
}

std::optional<Time> Log::report_left_out() {
    const Time now = runtime_.now();
    std::optional<Time> next;
    for (std::size_t topic = 0; topic < minutes_.size(); ++topic) {
        Minute& minute = minutes_[topic];
        const int left_out = minute.lines - topic_limits[topic].lines_a_minute;
        if (now < minute.end) {
            if (left_out > 0) next = earlier(next, minute.end - now);
            continue;
        }
        if (left_out > 0) {
            write(
                fmt::format("Lines about {} left out of the last minute: {}.", topic_limits[topic].subject, left_out));
        }
        minute = {};
    }
    return next;
}

}  // namespace brawl::host
