#include "shared/ai/policy/situation.hpp"

#include <algorithm>

namespace brawl::ai {
namespace {

constexpr std::array near_turns{1, 2, 4};

void add_if_near(std::array<float, 3>& near, int turns, float worth) {
    for (std::size_t ring = 0; ring < near.size(); ++ring) near[ring] += turns <= near_turns[ring] ? worth : 0;
}

}  // namespace

Situation::Situation(const Board& board, const Campaign& planned, Turn turn)
    : board_(board), campaign_(planned), side_(planned.side), turn_(turn), sites_(board.posts.size()) {
    describe_empire();
    float usual_value = 1;
    for (Node node = 0; node < std::ssize(sites_); ++node) {
        describe_site(node);
        usual_value += sites_[node].value / static_cast<float>(sites_.size());
    }
    for (Site& site : sites_) site.value /= usual_value;
    for (const Launch& launch : planned.launches) add_to_plan(launch);
}

void Situation::describe_empire() {
    const Setting& setting = *board_.setting;
    const Power& own = board_.powers[side_];
    const auto of_galaxy = [&](int stars) {
        return static_cast<float>(stars) / static_cast<float>(setting.star_count);
    };
    int taken = 0;
    int strongest = 0;
    float rivals = 0;
    for (Side other = 0; other < setting.seats; ++other) {
        const int stars = board_.powers[other].stars;
        taken += stars;
        if (other == side_ || stars == 0) continue;
        strongest = std::max(strongest, stars);
        ++rivals;
    }
    float rivals_ships = 0;
    for (const Post& post : board_.posts) {
        if (board_.is_rival(side_, post.owner)) rivals_ships += board_.worth(post.owner, post.ships);
    }
    for (const Flight& flight : board_.flights) {
        if (board_.is_rival(side_, flight.owner)) rivals_ships += board_.worth(flight.owner, flight.ships);
    }
    const auto stars = static_cast<float>(own.stars);
    empire_ = {.age = std::min(1.5F, static_cast<float>(turn_) / 60),
               .own_stars = 1.5F * of_galaxy(own.stars),
               .strongest_rivals_stars = 1.5F * of_galaxy(strongest),
               .neutral_stars = 1 - of_galaxy(taken),
               .rivals = std::min(rivals, 4.0F) / 3,
               .to_hit = static_cast<float>(own.arms.attack_chance - 60) / 30,
               .speed = share_beside(static_cast<float>(own.speed), 3 * one_square),
               .debt = share_beside(own.debt, 500 * stars),
               .has_garrisons = one_if(own.has_garrisons),
               .ships_for_each_star = share_beside(campaign_.might, 2000 * stars),
               .rivals_ships = share_beside(rivals_ships, campaign_.might)};
}

void Situation::describe_site(Node node) {
    Site& site = sites_[node];
    const Post& post = board_.posts[node];
    site.value = std::max(0.0F, campaign_.value_of(node, neutral));
    site.defenders = board_.worth(post.owner, post.ships + board_.garrison(node, post.owner));
    for (const Flight& flight : board_.flights_to(node)) {
        const float worth = board_.worth(flight.owner, flight.ships);
        if (flight.owner == side_) site.friends_coming += worth;
        if (!board_.hostile(side_, flight.owner)) continue;
        site.attackers += worth;
        site.attack_imminence = std::max(site.attack_imminence, 1 / static_cast<float>(std::max(1, flight.eta)));
    }
    for (const Flight& flight : campaign_.board->flights_to(node)) {
        if (board_.hostile(side_, flight.owner)) site.expected_attackers += board_.worth(flight.owner, flight.ships);
    }
    site.expected_attackers = std::max(0.0F, site.expected_attackers - site.attackers);

    float greatest_threat = 0;
    for (const Lane& lane : board_.setting->chart.lanes(node)) {
        const auto count = [&](Side owner, const Ships& ships, int ready) {
            if (owner != side_ && !board_.is_rival(side_, owner)) return;
            const float worth = board_.worth(owner, ships);
            if (worth == 0) return;
            const int turns = ready + board_.flight_time(lane, board_.powers[owner].speed, owner == post.owner);
            add_if_near(owner == side_ ? site.friends_near : site.rivals_near, turns, worth);
            const float threat = worth / static_cast<float>(turns + 2);
            if (owner == side_ || threat <= greatest_threat) return;
            greatest_threat = threat;
            site.bully = owner;
            site.bullys_ships = ships;
        };
        const Post& there = board_.posts[lane.to];
        count(there.owner, there.ships, 0);
        for (const Flight& flight : board_.flights_to(lane.to)) count(flight.owner, flight.ships, flight.eta);
        if (there.owner == side_) site.own_stars_near += 1 / static_cast<float>(lane.turns(campaign_.power().speed));
    }
}

void Situation::add_to_plan(const Launch& launch) {
    const Planned planned{launch, board_.flight_of(launch).eta};
    sites_[launch.from].leaving.push_back(planned);
    sites_[launch.to].coming.push_back(planned);
}

void Situation::replace_plan(const Launch& launch) {
    for (const Planned& old : std::exchange(sites_[launch.from].leaving, {})) {
        std::erase_if(sites_[old.launch.to].coming, [&](const Planned& one) { return one.launch.from == launch.from; });
    }
    if (launch.to != launch.from) add_to_plan(launch);
}

float Situation::peril(Node node, const Ships& ships) const {
    const Site& site = sites_[node];
    if (site.bully == neutral) return 0;
    Hold hold = board_.posts[node].owner == side_ ? hold_of(board_, node) : Hold{node, side_};
    hold.ships = ships;
    return board_.setting->estimator.estimate(board_.force(site.bully, site.bullys_ships), defence_of(board_, hold))
        .win;
}

Ships Situation::help_for(Node node, int eta) const {
    const Side holder = board_.posts[node].owner;
    Ships help;
    if (holder == neutral) return help;
    for (const Lane& lane : board_.setting->chart.lanes(node)) {
        if (board_.posts[lane.to].owner != holder) continue;
        const int flight = board_.flight_time(lane, board_.powers[holder].speed, true);
        if (flight >= eta) continue;
        help += board_.posts[lane.to].ships;
        for (const Flight& landing : board_.flights_to(lane.to)) {
            if (landing.owner == holder && landing.eta + flight <= eta) help += landing.ships;
        }
    }
    return help;
}

void Situation::add_prospects(Node node, float stack, StarFeatures& features) const {
    for (const Lane& lane : board_.setting->chart.lanes(node)) {
        const Side owner = board_.posts[lane.to].owner;
        if (!board_.hostile(side_, owner) || campaign_.outlooks[lane.to].mine_from != end_of_time) continue;
        const Site& site = sites_[lane.to];
        const float chance = std::clamp(4 * share_beside(stack, site.defenders) - 1.7F, 0.0F, 1.0F);
        const float gain =
            std::min(site.value, 3.0F) * chance / static_cast<float>(lane.turns(campaign_.power().speed));
        float& best = owner == neutral ? features.best_neutral_next : features.best_rival_next;
        best = std::max(best, 1.5F * gain);
        (owner == neutral ? features.all_neutral_next : features.all_rival_next) += gain / 2;
    }
    features.all_neutral_next = std::min(features.all_neutral_next, 2.0F);
    features.all_rival_next = std::min(features.all_rival_next, 2.0F);
}

StarFeatures Situation::star(Node node, const Launch& launch) const {
    const Setting& setting = *board_.setting;
    const Site& site = sites_[node];
    const Post& post = board_.posts[node];
    const Power& owner = board_.powers[post.owner];
    const Outlook& outlook = campaign_.outlooks[node];
    const bool is_home = node == launch.from;
    const bool is_rivals = board_.is_rival(side_, post.owner);
    const float stack = campaign_.worth(launch.ships);
    const auto strength = [&](float worth) { return share_beside(std::max(0.0F, worth), stack); };

    float friends_coming = site.friends_coming;
    for (const Planned& planned : site.coming) {
        if (planned.launch.from != launch.from) friends_coming += campaign_.worth(planned.launch.ships);
    }
    std::array friends_near = site.friends_near;
    if (!is_home) add_if_near(friends_near, board_.flight_of(launch).eta, -stack);
    const float present = board_.worth(post.owner, post.ships);
    const float staying = board_.worth(post.owner, campaign_.board->posts[node].ships);
    const Ships company = post.owner == side_ && !is_home ? post.ships : Ships{};

    StarFeatures features{
        .is_own = one_if(post.owner == side_),
        .is_neutral = one_if(post.owner == neutral),
        .value = share_beside(site.value, 1) * 2 - 0.5F,
        .is_shipyard = one_if(board_.is_shipyard(node)),
        .prize = share_beside(std::max(0.0F, setting.prize[node]), 10000),
        .centrality = setting.exposure[node],
        .defenders = strength(site.defenders - (is_home ? stack : 0)),
        .attackers = strength(site.attackers),
        .attack_imminence = site.attack_imminence,
        .expected_attackers = strength(site.expected_attackers),
        .expected_leavers = (present - staying) / (present + 1),
        .friends_coming = strength(friends_coming),
        .owners_stars =
            is_rivals ? share_beside(static_cast<float>(owner.stars), static_cast<float>(campaign_.power().stars)) : 0,
        .owners_lead_to_hit =
            is_rivals ? static_cast<float>(owner.arms.attack_chance - campaign_.power().arms.attack_chance) / 15 : 0,
        .owner_has_garrisons = one_if(is_rivals && owner.has_garrisons),
        .is_out_of_sight = one_if(setting.chart[node].seen < turn_),
        .will_fall = one_if(outlook.falls != 0),
        .will_be_won = one_if(post.owner != side_ && outlook.mine_from != end_of_time),
        .is_gathering_post = one_if(campaign_.outlooks[launch.from].post == node),
        .own_stars_near = share_beside(site.own_stars_near, 2),
        .peril = peril(node, launch.ships + company)};
    for (std::size_t ring = 0; ring < near_turns.size(); ++ring) {
        features.rivals_near[ring] = strength(site.rivals_near[ring]);
        features.friends_near[ring] = strength(friends_near[ring]);
    }
    add_prospects(node, stack + campaign_.worth(company), features);
    return features;
}

}  // namespace brawl::ai
