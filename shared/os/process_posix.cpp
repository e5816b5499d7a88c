#include <fmt/format.h>
#include <unistd.h>

#include <ctime>

#include "shared/os/process.hpp"

namespace brawl::os {

double thread_seconds() {
    timespec time{};
    ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

bool is_terminal(std::FILE* stream) {
    return ::isatty(::fileno(stream)) != 0;
}

void prepare_console() {}

void report_failure(const std::string& program, const std::string& cause) {
    fmt::print(stderr, "{}: {}\n", program, cause);
}

}  // namespace brawl::os
