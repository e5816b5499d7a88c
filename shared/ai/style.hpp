#pragma once

#include <span>
#include <string_view>

#include "shared/ai/research.hpp"

namespace brawl::ai {

/// The optional systems of a ruleset that call for decisions.
enum class System : std::uint8_t {
    treasury,
    market,
    defences,
    investment,
    relics,
    research,
    retreat,
    pacts,
    finds,
    guardians,
    discoveries,
    designs,
    veil,
    spells,
    beacons
};
inline constexpr std::array<std::string_view, 15> system_names{
    "treasury", "market",    "defences",    "investment", "relics", "research", "retreat", "pacts",
    "finds",    "guardians", "discoveries", "designs",    "veil",   "spells",   "beacons"};

/// Every figure that steers the planner. A personality is one set of them. Values are in production points.
struct Style {
    // Risk.
    /// The least chance of winning for which it attacks a rival, and a neutral star.
    float odds = 0.88F;
    float neutral_odds = 0.9F;
    /// The least chance for which it defends a star.
    float stand = 0.45F;
    /// The chance of losing a star that it still calls safe.
    float risk = 0.07F;
    /// How much stronger than the enemy it likes to be, in attack, in defence and against a neutral star.
    float overkill = 2.6F;
    float hold_margin = 1.5F;
    float neutral_overkill = 0;
    /// The share of a rival's nearby ships that it expects to come to a star's aid.
    float caution = 1.2F;
    /// The cost of sending away a point's worth of ships that face a rival's.
    float guard = 0.06F;
    /// The most turns that a fleet flies to attack a rival, if a nearer base exists.
    float longest_strike = 3;
    /// The share left of an attack whose first ships leave before the rest: if those are at hand, and if they are not.
    float stagger = 0.6F;
    float trust = 0.55F;
    /// The share of a garrison that it expects at the stars of a rival that has yet to buy them.
    float suspicion = 0.85F;

    // What a conquest is worth.
    /// The turns of income that it counts.
    float horizon = 18;
    /// For the experience.
    float glory = 2500;
    float ore_worth = 140;
    /// Added, as a share, for taking it from a rival, and again for each fair share of stars that the rival is ahead.
    float spite = 0.42F;
    float envy = 0.1F;
    /// Added, as a share, for taking it from a rival far smaller than itself.
    float prey = 0;
    /// Added, as a share, for a star in the very middle of the galaxy.
    float venture = 0;
    /// The share left of a star that will be taken back.
    float raid = 0.75F;
    /// For each point's worth of enemy ships destroyed.
    float bloodlust = 0.95F;
    /// Targets rank by gain / ((turns + patience) x (defence + thrift)).
    float patience = 0.5F;
    float thrift = 1300;

    // Where reserves gather. Each is in turns of flight that a post is worth.
    /// For each turn between the post and a target.
    float approach = 3.2F;
    /// For a target of twice the usual value, and against one as strong as all its own ships.
    float lure = 1.6F;
    float shun = 2;
    /// For a neutral target.
    float settle = 2;
    /// For a post that holds all its ships, and for one that faces as many of a rival's.
    float massing = 1.2F;
    float vigilance = 0.7F;

    // Spending.
    /// The attack class's share of the fleet's cost, before and after it meets a rival.
    float early_attack_share = 0.53F;
    float attack_share = 0.58F;
    /// What the second is multiplied by at the top level, where dice seldom miss.
    float late_attack = 1;
    /// It buys garrisons under attack if they are worth this many times their price, weighed by the rival's size.
    float garrison_bar = 1.4F;
    /// It waits for a battle whose odds they change by this much.
    float garrison_need = 0.35F;

    // The optional systems.
    /// The share of its output that becomes gold while it is short, and the gold that it keeps at hand in war.
    float mint = 0.36F;
    float war_chest = 1200;
    /// The most that it pays for a ton, as a share of the cheapest ship, and the tons that it never sells.
    float ore_bid = 1;
    float ore_hoard = 8;
    /// It rations ore when it has less than this share of a turn's need.
    float ration = 0.15F;
    /// The chance that it gives to an attack by ships one turn away, and the points that a piece of gold must save.
    float wariness = 0.5F;
    float defence_bar = 0.35F;
    /// The hidden minefields that it expects at a rival's star that it can reach.
    float mine_fear = 0;
    /// The most turns that it waits for an upgrade or terraforming to pay for itself.
    float payback = 15;
    float relic_worth = 14000;
    /// Its appetite for each branch of research, where weapons count 1.
    float drives = 1.3F;
    float sensors = 0.22F;
    float terraforming = 0.1F;
    /// The share of a fleet that it loses before it falls back.
    float nerve = 0.5F;
    /// How much larger than a seat it can be and still make peace with it.
    float goodwill = 0.55F;

    // Exploration, discoveries and magic.
    /// The cost of a point's worth of ships lost to a neutral star's guard. Where guards are all alike, it is 0.
    float guard_losses = 0;
    /// Where they are not: that cost, and how much stronger than the guard it likes to be.
    float toll = 1;
    float guard_overkill = 1.7F;
    /// What an extra discovery, and a point of aether, are worth.
    float discovery_worth = 5000;
    float aether_worth = 90;
    /// In place of `envy`: a game this short is lost unless the others turn on its leader.
    float odyssey_envy = 1.6F;
    /// Added for a gate, which opens the Veil.
    float gate_worth = 3500;
    /// What a beacon is worth once they are lit, and how many turns before that it starts to race for them.
    float beacon_worth = 7000;
    float beacon_lead = 7;
    /// How many times more one is worth while a rival is counting down, and the turns of flight that guarding one is.
    float alarm = 8;
    float beacon_anchor = 5;
    /// The share by which a design must better its fleet.
    float design_bar = 0.03F;
    /// How far a card's value may stray by chance, as a share. From 10 up it picks by lot.
    float whim = 0.35F;

    // The mistakes of the levels below captain, each from 0 to 1.
    float overreach = 0;
    /// How far its count of a rival's ships may be out.
    float misjudgement = 0;
    float fixation = 0;
    /// The share of attacks that it sees only in their last turn.
    float lateness = 0;
    /// The chance in a turn that it overlooks a star's ships.
    float distraction = 0;

    // The admiral's look-ahead.
    /// Its budget for a turn, in stars planned for.
    float effort = 9000;
    /// The lead, as a share of the stakes, by which its network must prefer an option to the planner's.
    float deference = 0.04F;
    /// How far out the network may be, as such a share, and the number of rollouts that its word counts as.
    float optimism = 0.3F;
    float credence = 2;
    /// The imagined worlds that a new plan must win on, and the turns that it plays on each.
    float worlds = 4;
    float foresight = 9;
    /// The points by which a new plan must win, and more for each point's worth of rivals' ships in range.
    float doubt = 200;
    float war_doubt = 0.065F;
    /// The share of the ships that it expects a rival to launch which it counts as gone.
    float vacate = 0.55F;
    /// The share of them that it counts as on their way.
    float foreboding = 1;
    /// The share of a rival's unseen output that comes its way, and the turns of it that are there already.
    float inflow = 0.6F;
    float ambush = 4;
    /// What it makes of a world: for each star, each conquest's experience and each point of a rival's gain.
    float land = 4000;
    float medal = 2400;
    float rivalry = 0.18F;

    /// One bit for each system that it leaves alone.
    unsigned ignored = 0;

    bool uses(System system) const { return (ignored >> index(system) & 1U) == 0; }
};

struct Personality {
    std::string_view name;
    Style style;
};

std::span<const Personality> personalities();

}  // namespace brawl::ai
