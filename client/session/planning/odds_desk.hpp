#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "shared/game/odds.hpp"

namespace brawl::client {

/// How long a frame may wait for odds.
inline constexpr std::chrono::milliseconds patience_for_odds{3};

/// Works out battle odds on a thread of its own and remembers them, so that a large battle never stalls a frame.
class OddsDesk {
public:
    explicit OddsDesk(RulesetPtr rules);
    ~OddsDesk();

    /// Forgets the questions that are not begun. The coming frame may wait `patience` in all for its answers.
    void begin_frame(std::chrono::microseconds patience);
    /// Nothing until the answer is ready: ask again next frame.
    std::optional<Odds> ask(const Force& attacker, const Force& defender);
    /// Whether a question of this frame went unanswered.
    bool owes_answers() const;

private:
    class Worker;
    std::unique_ptr<Worker> worker_;
};

}  // namespace brawl::client
