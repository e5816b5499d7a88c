#pragma once

#include "shared/ai/planner/campaign.hpp"
#include "shared/ai/rivals/attitude.hpp"

// The decisions of the optional systems. Each does nothing while its system is off or the style ignores it.
namespace brawl::ai {

/// One turn's decisions as they are taken, after the flights are planned. They share one purse.
struct SystemsPlan {
    const View& view;
    const Campaign& campaign;
    const Style& style;
    Orders& orders;
    /// Whole gold not yet spent.
    int gold = 0;
    /// Gold that it would spend if it had it.
    int shortfall = 0;

    const Ruleset& rules() const { return *view.rules; }
    const Board& board() const { return *campaign.board; }
    const Chart& chart() const { return campaign.board->setting->chart; }
    /// Spends it if it can, and otherwise notes the want.
    bool afford(int price);
};

/// Takes every decision below that spends from the purse or changes the moves. `orders` must hold the turn's moves.
SystemsPlan plan_systems(const View& view, const Campaign& campaign, Orders& orders);

void build_defences(SystemsPlan& systems);
void post_sentries(SystemsPlan& systems);
void trade_ore(SystemsPlan& systems);
void invest(SystemsPlan& systems);
void terraform(SystemsPlan& systems);
void send_gifts(SystemsPlan& systems);

/// Offers, answers and gives notice, and notes its motives in `relations`.
void conduct_diplomacy(SystemsPlan& systems, std::uint64_t seed, const Temper& temper, Relations& relations);

/// The share of a shipyard's output that should become gold, in percent.
int gold_share(const SystemsPlan& systems);

}  // namespace brawl::ai
