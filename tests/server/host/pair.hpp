#pragma once

#include "tests/server/host/bench.hpp"

namespace brawl::test {

/// Two friends at the first turn of game 1.
struct Pair {
    explicit Pair(const Settings& settings = {}, bool with_webhook = false) {
        bench.webhook_set = with_webhook;
        start_together({&ann, &bob}, settings);
    }

    Bench bench;
    Guest& ann = bench.join("Ann");
    Guest& bob = bench.join("Bob");
};

/// Connects anew and enters game 1.
inline Guest& come_back(Bench& bench, const std::string& name) {
    Guest& guest = bench.join(name);
    guest.carry_out(enter(1));
    return guest;
}

inline Request pausing(bool paused) {
    return change([paused](auto& settings) { settings.set_paused(paused); });
}

}  // namespace brawl::test
