#pragma once

#include <span>
#include <string_view>

#include "server/ai/research.hpp"

namespace brawl::ai {

/// The optional systems of a ruleset that call for decisions.
enum class System : std::uint8_t { treasury, market, defences, investment, relics, research, retreat, pacts };
inline constexpr std::array<std::string_view, 8> system_names{"treasury", "market",   "defences", "investment",
                                                              "relics",   "research", "retreat",  "pacts"};

/// Every figure that steers the planner. A personality is one set of them. Values are in production points.
struct Style {
    // Risk.
    /// The least chance of winning for which it attacks a rival, and a neutral star.
    float odds = 0.7F;
    float neutral_odds = 0.8F;
    /// The least chance for which it defends a star.
    float stand = 0.55F;
    /// How much stronger than the enemy it likes to be, in attack and in defence.
    float overkill = 1.6F;
    float hold_margin = 1.4F;
    /// The share of a rival's nearby ships that it expects to come to a star's aid.
    float caution = 0.7F;
    /// The cost of sending away a point's worth of ships that face a rival's.
    float guard = 0.1F;
    /// The most turns that a fleet flies to attack a rival, if a nearer base exists.
    float longest_strike = 6;

    // What a conquest is worth.
    /// The turns of income that it counts.
    float horizon = 20;
    /// For the experience.
    float glory = 2000;
    float ore_worth = 250;
    /// Added, as a share, for taking it from a rival, and again for each fair share of stars that the rival is ahead.
    float spite = 0.3F;
    float envy = 0.3F;
    /// The share left of a star that will be taken back.
    float raid = 0.5F;
    /// For each point's worth of enemy ships destroyed.
    float bloodlust = 0.7F;
    /// Targets rank by gain / ((turns + patience) x (defence + thrift)).
    float patience = 2;
    float thrift = 3000;

    // Where reserves gather. Each is in turns of flight that a post is worth.
    /// For each turn between the post and a target.
    float approach = 1.5F;
    /// For a target of twice the usual value, and against one as strong as all its own ships.
    float lure = 3;
    float shun = 2;
    /// For a neutral target.
    float settle = 2;
    /// For a post that holds all its ships, and for one that faces as many of a rival's.
    float massing = 2;
    float vigilance = 1;

    // Spending.
    /// The attack class's share of the fleet's cost, before and after it meets a rival.
    float early_attack_share = 0.6F;
    float attack_share = 0.6F;
    /// It buys garrisons under attack if they are worth this many times their price, weighed by the rival's size.
    float garrison_bar = 1.5F;

    // The ensign's lapses: its chance in a turn of seeing to a star's ships, and of heeding a rival's fleet.
    float attention = 0.25F;
    float alertness = 0.4F;

    // The admiral's look-ahead.
    float effort = 6000;
    float foresight = 10;
    float coast = 3;
    float discount = 1;
    float doubt = 50;
    float rivalry = 0.5F;
    float medal = 1500;
    float wager = 0.5F;
    float retry = 0.5F;
    float lode = 200;
    float tenure = 20;
    float land = 2500;
    float debt_weight = 0.5F;
    float unbought = 0.7F;
    float try_stay = 0.8F;
    float try_shift = 0.7F;
    float try_moods = 1;

    /// One bit for each system that it leaves alone.
    unsigned ignored = 0;

    bool uses(System system) const { return (ignored >> index(system) & 1U) == 0; }
};

struct Personality {
    std::string_view name;
    Style style;
};

std::span<const Personality> personalities();

struct StyleFigure {
    std::string_view name;
    float Style::* member = nullptr;
};

std::span<const StyleFigure> style_figures();

/// One change to a style, for experiments in the arena.
struct Tweak {
    enum class Kind : std::uint8_t { figure, ignore, only };

    Kind kind = Kind::figure;
    float Style::* figure = nullptr;
    float value = 0;
    System system = System::treasury;
};

/// Reads `FIGURE=NUMBER`, `ignore=SYSTEM` or `only=SYSTEM`.
Result<Tweak> parse_tweak(std::string_view text);
void apply_tweak(Style& style, const Tweak& tweak);

}  // namespace brawl::ai
