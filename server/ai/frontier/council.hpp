#pragma once

#include "server/ai/planner/campaign.hpp"

// The decisions of the optional systems. Each does nothing while its system is off or the style ignores it.
namespace brawl::ai {

/// One turn's sitting, after the flights are planned.
struct Council {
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

/// Takes every decision below. `orders` must hold the turn's moves.
Council hold_council(const View& view, const Campaign& campaign, std::uint64_t seed, Orders& orders);

void build_defences(Council& council);
void post_sentries(Council& council);
void trade_ore(Council& council);
void invest(Council& council);
void terraform(Council& council);
void conduct_diplomacy(Council& council, std::uint64_t seed);
void send_gifts(Council& council);

/// The share of a shipyard's output that should become gold, in percent.
int gold_share(const Council& council);

}  // namespace brawl::ai
