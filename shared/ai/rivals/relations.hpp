#pragma once

#include <array>
#include <optional>
#include <string>

#include "shared/game/view.hpp"

// What a bot remembers of the other seats. It lives in the bot's memory, which a server stores with each turn.
namespace brawl::ai {

/// Why a bot has signed, refused or left a pact.
enum class Motive : std::uint8_t {
    none,
    // For signing.
    common_enemy,
    friendship,
    convenience,
    // Against.
    near_victory,
    grudge,
    easy_prey,
    nothing_to_gain,
    tired_of_peace,
    no_need_of_ally,
    unequal_ally,
    alliance_barred,
    busy,
};

constexpr bool is_consent(Motive motive) {
    return motive > Motive::none && motive <= Motive::convenience;
}

/// A bot's last word to a seat about a pact.
struct Decision {
    Turn turn = 0;
    /// Of the offer that it answers; `none` if it gives notice.
    PactLevel level = PactLevel::none;
    Motive motive = Motive::none;
    /// When that offer lapses, which tells it from a later one.
    Turn offer_lapses = 0;

    bool operator==(const Decision&) const = default;
};

/// What one seat has done to the bot. Both know all of it. The sums are in hundredths of a point of attitude, and fade.
struct Dealings {
    int conquests = 0;
    int assaults = 0;
    int betrayals = 0;
    /// Notice given to others, which is public.
    int broken_pacts = 0;
    int gifts = 0;
    /// Since the sum of conquests last faded to nothing.
    int stars_taken = 0;
    StarId last_taken{};
    StarId last_assaulted{};
    int turns_of_peace = 0;
    /// The turn in which their pact was first seen; 0 if the bot has been wronged since.
    Turn signed_in = 0;
    Decision decision;

    bool operator==(const Dealings&) const = default;
};

/// What a bot does about an ally's ping, or why it does nothing.
enum class Response : std::uint8_t {
    none,
    attacks,
    /// It cannot land at an ally's star, so it strikes the enemy's nearest.
    counterattacks,
    guards,
    out_of_reach,
    bound_by_pact,
    outgunned,
    no_ships,
    no_danger,
    resentful,
};

struct Plea {
    SeatId from{};
    StarId star{};
    Turn heard = 0;
    Response response = Response::none;
    /// Where its ships go, and the turn in which they arrive.
    StarId at{};
    Turn arrival = 0;

    bool operator==(const Plea&) const = default;
};

struct Relations {
    /// The last turn whose report is counted.
    Turn turn = 0;
    std::array<Dealings, max_seats> dealings{};
    std::optional<Plea> plea;

    Dealings& operator[](SeatId seat) { return dealings[index(seat)]; }
    const Dealings& operator[](SeatId seat) const { return dealings[index(seat)]; }
    bool operator==(const Relations&) const = default;
};

/// What the memory holds, with this view's report counted once. An empty, stale or garbled memory is a fresh start.
Relations relations_in(const View& view, const std::string& memory);
void keep_relations(const Relations& relations, const View& view, std::string& memory);

}  // namespace brawl::ai
