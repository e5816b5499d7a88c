#pragma once

#include <algorithm>
#include <chrono>

namespace brawl::host {

/// A limit on rate that lets a burst through.
class TokenBucket {
public:
    TokenBucket(double burst, double per_second) : burst_(burst), per_second_(per_second), left_(burst) {}

    bool spend(double cost, std::chrono::milliseconds now) {
        grant(per_second_ * std::chrono::duration<double>(now - last_).count());
        last_ = now;
        if (left_ < cost) return false;
        left_ -= cost;
        return true;
    }
    void grant(double amount) { left_ = std::min(burst_, left_ + amount); }

private:
    double burst_;
    double per_second_;
    double left_;
    std::chrono::milliseconds last_{};
};

}  // namespace brawl::host
