#pragma once

#include <string>
#include <vector>

#include "client/session/planning/odds_cache.hpp"
#include "shared/game/attention.hpp"

namespace brawl::client {

/// How many of the free ships to send.
struct Amount {
    enum class Mode : std::uint8_t { all, half, enough, by_type };
    Mode mode = Mode::all;
    /// Only for `by_type`.
    Ships ships;

    bool operator==(const Amount&) const = default;
};

/// How ships are to be sent, whatever the target.
struct Sending {
    Amount amount;
    /// Nearer stars wait, so that an attack from several lands in one turn.
    bool together = true;
    /// Turns that every launch waits, on top of that.
    int delay = 0;
    int retreat_percent = 0;

    bool operator==(const Sending&) const = default;
};

/// What sending would do.
struct Prospect {
    enum class Kind : std::uint8_t { attack, relief, transfer };

    StarId target{};
    Kind kind = Kind::transfer;
    /// Why it cannot be ordered. When this is set, the rest is not.
    std::string refusal;
    std::vector<Move> moves;
    Ships ships;
    /// The first and last turns in which any of the ships arrive.
    Turn arrival = 0;
    Turn last_arrival = 0;
    /// The ships that fight in the first battle, with the seat's other fleets that arrive in that turn.
    Ships fighting;
    Ships joining;
    /// To take the star, or for a relief to hold it against its next attack. Nothing while it is being worked out.
    std::optional<double> chance;
    /// The ships in sight that the target's owner could bring up in time, and the chance to win if it does.
    Ships help;
    std::optional<double> chance_with_help;
    /// The mean number left if the battle is won.
    double survivors = 0;
    double retreat_chance = 0;
    bool exact = true;
    /// False while "enough" is still being worked out, when the moves are not yet to be ordered.
    bool settled = true;

    /// The chance that "enough" goes by.
    std::optional<double> safe_chance() const { return help.empty() ? chance : chance_with_help; }
};

/// The free ships at these stars.
Ships ships_available(const View& view, const Orders& orders, const std::vector<StarId>& sources);
/// `count` of these ships, in their proportions. A larger count keeps every ship of a smaller one.
Ships mixed_share(const Ships& pool, int count);
/// The ships that an amount means, "enough" counting as all.
Ships ships_meant(const Amount& amount, const Ships& pool);

Prospect aim(const View& view, const Orders& orders, OddsCache& odds_cache, std::vector<StarId> sources, StarId target,
             const Sending& sending);

/// The odds of all that the seat has arriving at a rival's or neutral star in one turn, flying or planned.
std::optional<Odds> attack_odds(const View& view, const Orders& orders, OddsCache& odds_cache, StarId target,
                                Turn arrival);

/// What the star would give the seat: "Yellow shipyard · 120 a turn".
std::string worth_text(const View& view, const StarView& target);

/// What the odds of an attack on this star rest on.
std::string basis_of_odds(const View& view, const StarView& target);

}  // namespace brawl::client
