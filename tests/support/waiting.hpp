#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <thread>

namespace brawl::test {

/// Throws if `done` is still false after two minutes.
inline void wait_until(const std::string& what, const std::function<bool()>& done) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::minutes{2};
    while (!done()) {
        if (std::chrono::steady_clock::now() > limit) throw std::runtime_error{"waited in vain for " + what};
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
}

}  // namespace brawl::test
