#pragma once

#include <string>

// The machines of scripts/test-network, for cases tagged [.network]. Anywhere else, these throw.
namespace brawl::test {

/// While it lives, this thread is on that machine, with discovery turned on. Sockets, threads and programs that it
/// makes meanwhile stay there.
class OnMachine {
public:
    explicit OnMachine(const std::string& name);
    ~OnMachine();
    OnMachine(const OnMachine&) = delete;
    OnMachine& operator=(const OnMachine&) = delete;

private:
    int before_;
};

/// With no port open. The script lists the modes.
void restart_router(const std::string& mode);
/// One a line.
std::string open_router_ports();

}  // namespace brawl::test
