#include "tests/support/process.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace brawl::test {
namespace {

/// No test, and no program that one starts, may look for routers or games on the real network.
std::string no_discovery = "BRAWL_NO_DISCOVERY=1";
[[maybe_unused]] const int discovery_turned_off = ::putenv(no_discovery.data());

}  // namespace

Process::Process(Words words, const Words& variables) {
    if (words[0].starts_with("brawl")) words[0] = BRAWL_BIN_DIR "/" + words[0];
    start(std::move(words), variables);
}

std::optional<std::string> Process::read_line() {
    while (!output_.contains('\n')) {
        if (!read_more()) return std::nullopt;
    }
    std::string line = output_.substr(0, output_.find('\n'));
    output_.erase(0, line.size() + 1);
    return line;
}

int Process::wait() {
    if (status_) return *status_;
    while (read_more()) {
    }
    status_ = await_exit();
    return *status_;
}

std::string Process::errors() const {
    std::ostringstream text;
    text << std::ifstream(errors_file()).rdbuf();
    return text.str();
}

Finished run(Words words, const Words& variables) {
    Process process(std::move(words), variables);
    const int status = process.wait();
    return {.status = status, .output = process.output(), .errors = process.errors()};
}

}  // namespace brawl::test
