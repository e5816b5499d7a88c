#pragma once

#include "shared/ai/planner/campaign.hpp"
#include "shared/ai/policy/features.hpp"

namespace brawl::ai {

/// One turn as the admiral's network sees it: the board, what rivals are expected to do, and the plan so far.
class Situation {
public:
    /// `planned`: the planner's campaign, made on the board with the rivals' expected launches.
    Situation(const Board& board, const Campaign& planned, Turn turn);

    const Board& board() const { return board_; }
    const Campaign& campaign() const { return campaign_; }
    const EmpireFeatures& empire() const { return empire_; }
    /// The star `node` for the ships of `launch`, which are all or part of the stack at `launch.from`.
    StarFeatures star(Node node, const Launch& launch) const;
    /// The chance that the largest rival stack nearby beats these ships of the side's at a star.
    float peril(Node node, const Ships& ships) const;
    /// The holder's ships that could reach a star in the turns between its warning and this arrival.
    Ships help_for(Node node, int eta) const;

    struct Planned {
        Launch launch;
        int eta = 0;
    };
    std::span<const Planned> planned_from(Node node) const { return sites_[node].leaving; }
    std::span<const Planned> planned_to(Node node) const { return sites_[node].coming; }
    /// Puts this launch in place of all that were planned from its star.
    void replace_plan(const Launch& launch);

private:
    /// What holds for a star whichever stack asks. Strengths are in points.
    struct Site {
        float value = 0;
        float defenders = 0;
        std::array<float, 3> rivals_near{};
        std::array<float, 3> friends_near{};
        float own_stars_near = 0;
        float attackers = 0;
        float attack_imminence = 0;
        float expected_attackers = 0;
        float friends_coming = 0;
        Side bully = neutral;
        Ships bullys_ships;
        std::vector<Planned> leaving;
        std::vector<Planned> coming;
    };

    void describe_empire();
    void describe_site(Node node);
    void add_to_plan(const Launch& launch);
    void add_prospects(Node node, float stack, StarFeatures& features) const;

    const Board& board_;
    const Campaign& campaign_;
    Side side_;
    Turn turn_;
    EmpireFeatures empire_{};
    std::vector<Site> sites_;
};

}  // namespace brawl::ai
