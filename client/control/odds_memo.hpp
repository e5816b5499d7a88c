#pragma once

#include "client/session/planning/odds_cache.hpp"

namespace brawl::client {

/// Keeps a result that rests on odds for as long as its key stays the same. While some of those odds are still owed, it
/// is worked out again, once a frame.
template <class Key, class Value>
class OddsMemo {
public:
    template <class Work>
    const Value& get(const Key& key, const OddsCache& odds_cache, Work work) {
        if (key_ == key && (complete_ || frame_ == odds_cache.frame())) return value_;
        const int unanswered = odds_cache.unanswered();
        value_ = work();
        key_ = key;
        frame_ = odds_cache.frame();
        complete_ = odds_cache.unanswered() == unanswered;
        return value_;
    }

private:
    std::optional<Key> key_;
    Value value_{};
    std::uint64_t frame_ = 0;
    bool complete_ = false;
};

}  // namespace brawl::client
