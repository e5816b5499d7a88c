#pragma once

#include <algorithm>
#include <chrono>
#include <string>
#include <vector>

namespace brawl::lan {

/// Limits how often a code can be drawn. A try counts from the host's challenge on, because an impostor then knows the
/// code, and could hang up unseen and try again.
class JoinTries {
public:
    using Time = std::chrono::steady_clock::time_point;

    static constexpr std::chrono::minutes remembered_for{10};
    static constexpr int most_from_one_address = 5;
    static constexpr std::size_t most_in_all = 40;

    /// Counts the try if it is allowed.
    bool allow(std::uint64_t asker, const std::string& address, Time now) {
        std::erase_if(tries_, [&](const Try& each) { return now - each.time >= remembered_for; });
        if (tries_.size() >= most_in_all) return false;
        if (std::ranges::count(tries_, address, &Try::address) >= most_from_one_address) return false;
        tries_.push_back({asker, address, now});
        return true;
    }

    /// For one who was let in, so that a large party is not turned away.
    void forget(std::uint64_t asker) {
        std::erase_if(tries_, [&](const Try& each) { return each.asker == asker; });
    }

private:
    struct Try {
        std::uint64_t asker;
        std::string address;
        Time time;
    };

    std::vector<Try> tries_;
};

}  // namespace brawl::lan
