#include "shared/ai/policy/options.hpp"

#include <algorithm>

#include "shared/ai/policy/situation.hpp"

namespace brawl::ai {
namespace {

constexpr std::size_t most_destinations = 10;
constexpr float stakes_of_any_move = 2000;
constexpr float stakes_in_ships = 0.4F;
/// The chance that a detachment is sized for. A second one is a third larger.
constexpr float detachments_chance = 0.7F;

/// What a fleet would meet at a hostile star.
struct Resistance {
    /// Nothing if the star will be the side's by then, or a partner's.
    std::optional<Force> known;
    std::optional<Force> helped;
    std::optional<Force> expected;
    float ships_worth = 0;
    Ships joining;
};

class OptionLister {
public:
    OptionLister(const Situation& situation, Node node, StackChoice& choice)
        : situation_(situation),
          board_(situation.board()),
          campaign_(situation.campaign()),
          node_(node),
          stack_(board_.posts[node].ships),
          worth_(campaign_.worth(stack_) + 1),
          options_(choice.options) {
        choice.stakes = stakes_of_any_move + stakes_in_ships * worth_;
        common_ = {.empire = situation.empire(),
                   .from = situation.star(node, {node, node, stack_}),
                   .deed = {.share_of_all_ships = std::min(1.0F, worth_ / campaign_.might),
                            .danger_if_kept = project(board_, node, stack_).danger,
                            .danger_if_left = project(board_, node, {}).danger,
                            .peril_if_left = situation.peril(node, {})}};
    }

    void list() {
        options_.clear();
        const Launch planned = main_planned_launch();
        add(planned, resistance_to(planned));
        options_.front().features.deed.is_the_plan = 1;
        add({node_, node_, stack_}, {});
        std::size_t destinations = 0;
        for (const Lane& lane : board_.setting->chart.lanes(node_)) {
            const Post& there = board_.posts[lane.to];
            const bool may_attack = board_.hostile(campaign_.side, there.owner) &&
                                    !campaign_.outlooks[lane.to].left_to_ally &&
                                    (there.reached_by & ~there.spared_by & bit(campaign_.side)) != 0;
            if (there.owner != campaign_.side && !may_attack) continue;
            const Launch whole{node_, lane.to, stack_};
            const Resistance resistance = resistance_to(whole);
            add(whole, resistance);
            if (resistance.known) add_detachments(lane.to, resistance);
            if (++destinations == most_destinations) break;
        }
    }

private:
    /// A plan that splits the stack is described by its largest part.
    Launch main_planned_launch() const {
        Launch main{node_, node_, stack_};
        for (const auto& planned : situation_.planned_from(node_)) main.ships -= planned.launch.ships;
        for (const auto& planned : situation_.planned_from(node_)) {
            if (campaign_.worth(planned.launch.ships) >= campaign_.worth(main.ships)) main = planned.launch;
        }
        return main;
    }

    Resistance resistance_to(const Launch& launch) const {
        Resistance resistance;
        const Side side = campaign_.side;
        if (launch.to == node_) return resistance;
        const int eta = board_.flight_of(launch).eta;
        for (const Flight& flight : board_.flights_to(launch.to)) {
            if (flight.owner == side && flight.eta == eta) resistance.joining += flight.ships;
        }
        for (const auto& other : situation_.planned_to(launch.to)) {
            if (other.eta == eta && other.launch.from != node_) resistance.joining += other.launch.ships;
        }
        const auto hold_on = [&](const Board& board) {
            return project(board, launch.to, board.posts[launch.to].ships, eta, side).hold;
        };
        Hold hold = hold_on(board_);
        if (!board_.hostile(side, hold.owner)) return resistance;
        resistance.known = defence_of(board_, hold);
        resistance.ships_worth = board_.worth(hold.owner, hold.ships);
        if (hold.owner == board_.posts[launch.to].owner) {
            const Ships help = situation_.help_for(launch.to, eta);
            hold.ships += help;
            if (!help.empty()) resistance.helped = defence_of(board_, hold);
        }
        if (const Hold expected = hold_on(*campaign_.board); board_.is_rival(side, expected.owner)) {
            resistance.expected = defence_of(board_, expected);
        }
        return resistance;
    }

    BattleEstimate battle(const Ships& ships, const Force& defence) const {
        return board_.setting->estimator.estimate(board_.force(campaign_.side, ships), defence);
    }

    void add_detachments(Node target, const Resistance& resistance) {
        const Catalogue& catalogue = campaign_.catalogue();
        const auto is_enough = [&](int count) {
            return battle(catalogue.detachment(stack_, count), *resistance.known).win > detachments_chance;
        };
        if (stack_.total() < 2 || !is_enough(stack_.total() - 1)) return;
        const int few = std::max(1, fewest(stack_.total() - 1, is_enough));
        for (const int count : {few, few + 1 + few / 3}) {
            if (count < stack_.total()) add({node_, target, catalogue.detachment(stack_, count)}, resistance);
        }
    }

    void add(const Launch& launch, const Resistance& resistance) {
        if (launch.ships.empty() || (!options_.empty() && launch == options_.front().launch)) return;
        Features& features = options_.emplace_back(launch, common_).features;
        const float worth = campaign_.worth(launch.ships);
        const bool stays = launch.to == node_;
        const int eta = stays ? 0 : board_.flight_of(launch).eta;
        features.to = stays ? common_.from : situation_.star(launch.to, launch);
        DeedFeatures& deed = features.deed;
        deed.stays = one_if(stays);
        deed.part = worth / worth_;
        deed.planned_part = stays ? 1 : 0;
        for (const auto& planned : situation_.planned_from(node_)) {
            const float part = campaign_.worth(planned.launch.ships) / worth_;
            if (stays) deed.planned_part -= part;
            if (planned.launch.to == launch.to) deed.planned_part = part;
        }
        deed.promptness = stays ? 0 : 1 / static_cast<float>(eta);
        deed.flight_time = std::min(2.0F, static_cast<float>(eta) / 4);
        deed.size = share_beside(worth, 5000);
        deed.attack_class_share = campaign_.catalogue().attack_surplus(launch.ships, 0) / (worth + 1);
        deed.joining = share_beside(campaign_.worth(resistance.joining), worth);
        if (resistance.known) describe_battle(launch.ships + resistance.joining, resistance, deed);
        if (!stays) deed.rescue = rescue_by(launch, eta);
    }

    void describe_battle(const Ships& fleet, const Resistance& resistance, DeedFeatures& deed) const {
        const BattleEstimate known = battle(fleet, *resistance.known);
        deed.win = known.win;
        deed.losses = std::min(1.0F, known.attacker_losses / static_cast<float>(fleet.total()));
        deed.edge = 1 - 1.5F / (std::max(0.0F, known.edge) + 1.5F);
        deed.win_against_help = resistance.helped ? battle(fleet, *resistance.helped).win : known.win;
        deed.win_as_expected = resistance.expected ? battle(fleet, *resistance.expected).win : known.win;
        deed.kills = share_beside(resistance.ships_worth, campaign_.worth(fleet));
    }

    float rescue_by(const Launch& launch, int eta) const {
        const Post& post = board_.posts[launch.to];
        if (post.owner != campaign_.side) return 0;
        const Prospect alone = project(board_, launch.to, post.ships);
        if (alone.crisis < eta) return 0;
        return alone.danger - project(board_, launch.to, post.ships + launch.ships).danger;
    }

    const Situation& situation_;
    const Board& board_;
    const Campaign& campaign_;
    Node node_;
    Ships stack_;
    float worth_;
    Features common_{};
    std::vector<Option>& options_;
};

}  // namespace

void list_options(const Situation& situation, Node node, StackChoice& choice) {
    OptionLister(situation, node, choice).list();
}

}  // namespace brawl::ai
