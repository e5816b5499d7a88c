#include "server/tools/arena/system.hpp"

#include <unistd.h>

#include <ctime>

namespace brawl::sim {

double thread_seconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

bool errors_go_to_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

}  // namespace brawl::sim
