#include <fcntl.h>
#include <sched.h>
#include <unistd.h>

#include <cstdlib>
#include <stdexcept>

#include "tests/support/machines.hpp"
#include "tests/support/process.hpp"

namespace brawl::test {
namespace {

std::string ask_test_network(Words words) {
    words.insert(words.begin(), BRAWL_SOURCE_DIR "/scripts/test-network");
    const Finished finished = run(std::move(words));
    if (finished.status != 0) throw std::runtime_error(finished.errors);
    return finished.output;
}

}  // namespace

OnMachine::OnMachine(const std::string& name) : before_(::open("/proc/thread-self/ns/net", O_RDONLY | O_CLOEXEC)) {
    const int machine = ::open(("/run/test-network/" + name).c_str(), O_RDONLY | O_CLOEXEC);
    const bool moved = ::setns(machine, CLONE_NEWNET) == 0;
    ::close(machine);
    if (!moved) throw std::runtime_error("this test runs only inside scripts/test-network");
    // It can stay on, since no namespace in there leads to a real network.
    ::unsetenv("BRAWL_NO_DISCOVERY");
}

OnMachine::~OnMachine() {
    ::setns(before_, CLONE_NEWNET);
    ::close(before_);
}

void restart_router(const std::string& mode) {
    ask_test_network({"router", mode});
}

std::string open_router_ports() {
    return ask_test_network({"ports"});
}

}  // namespace brawl::test
