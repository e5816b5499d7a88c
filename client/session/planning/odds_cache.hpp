#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "shared/game/odds.hpp"

namespace brawl::client {

/// How long a frame may wait for odds.
inline constexpr std::chrono::milliseconds patience_for_odds{3};

/// Works out battle odds on a thread of its own and remembers them, so that a large battle never stalls a frame.
class OddsCache {
public:
    explicit OddsCache(RulesetPtr rules);
    ~OddsCache();

    /// Forgets the questions that are not begun. The coming frame may wait `patience` in all for its answers.
    void begin_frame(std::chrono::microseconds patience);
    /// Nothing until the answer is ready: ask again next frame.
    std::optional<Odds> ask(const Force& attacker, const Force& defender);
    /// The questions of this frame that went unanswered.
    int unanswered() const { return unanswered_; }
    bool owes_answers() const { return unanswered_ > 0; }
    std::uint64_t frame() const { return frame_; }

private:
    class Worker;
    std::unique_ptr<Worker> worker_;
    int unanswered_ = 0;
    std::uint64_t frame_ = 0;
};

}  // namespace brawl::client
