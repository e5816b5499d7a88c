#pragma once

#include <optional>

namespace brawl::client {

/// Remembers a player's choice that another one has had to change, as a small hull takes modules off a ship. It comes
/// back if the player thinks better of that other one, unless they have chosen afresh.
template <class Value>
class Displaced {
public:
    /// What the player chose, given the value that is in force.
    Value chosen(const Value& now) const { return kept_ && kept_->in_force == now ? kept_->chosen : now; }

    /// Gives the value to put in force, which `fit` makes of the one chosen.
    Value refit(const Value& now, auto fit) {
        const Value own = chosen(now);
        kept_ = Kept{own, fit(own)};
        return kept_->in_force;
    }

private:
    struct Kept {
        Value chosen;
        Value in_force;
    };
    std::optional<Kept> kept_;
};

}  // namespace brawl::client
