#include "proto/game.pb.h"
#include "server/engine/steps/steps.hpp"
#include "shared/ai/bot.hpp"
#include "shared/wire/game_codec.hpp"
#include "tests/scenarios/random_play.hpp"
#include "tests/support/property.hpp"

namespace brawl::test {
namespace {

std::string serialised(const View& view) {
    v1::View message;
    wire::encode(view, message);
    return message.SerializeAsString();
}

/// Changes all that a set of seats may not see. What they see is worked out here from the rules, not by the engine.
class Scrambler {
public:
    Scrambler(const engine::GameState& game, SeatSet friends, std::optional<SeatId> viewer, Dice& dice)
        : truth_(game), game_(game), friends_(friends), viewer_(viewer), dice_(dice) {}

    engine::GameState scrambled() {
        game_.dice_key = key_from(dice_.next());
        change_stars();
        for (const SeatId seat : seat_ids(game_)) {
            if (!friends_.contains(seat)) change_rival(game_[seat]);
        }
        change_fleets();
        change_news();
        std::erase_if(game_.sentries, [&](const engine::Sentry& sentry) {
            return !friends_.contains(sentry.view.owner) && !sentry.found_by.meets(friends_);
        });
        std::erase_if(game_.offers, [&](const Offer& offer) { return offer.from != viewer_ && offer.to != viewer_; });
        record_sightings(game_);
        return game_;
    }

private:
    bool is_friends(StarId star) const {
        return truth_.owners[index(star)] && friends_.contains(*truth_.owners[index(star)]);
    }

    bool in_scan(Point place) const {
        for (std::size_t star = 0; star < truth_.owners.size(); ++star) {
            const auto id = static_cast<StarId>(star);
            if (is_friends(id) &&
                within(truth_.galaxy->position(id), place, abilities_of(truth_, *truth_.owners[star]).scan)) {
                return true;
            }
        }
        return std::ranges::any_of(truth_.sentries, [&](const engine::Sentry& sentry) {
            return friends_.contains(sentry.view.owner) &&
                   within(sentry.view.place, place, truth_.rules->defences.sentry_scan * one_square);
        });
    }

    void change_stars() {
        std::vector<engine::Site> sites = truth_.galaxy->sites();
        std::vector<StarId> dark;
        for (std::size_t star = 0; star < sites.size(); ++star) {
            if (in_scan(sites[star].position)) continue;
            dark.push_back(static_cast<StarId>(star));
            game_.bodies[star] = {static_cast<Colour>(dice_.below(5)), Colour::white, Job::mine, Relic::attack};
            if (!viewer_ || truth_[*viewer_].sightings[star].seen == 0) sites[star].name = "Changed";
        }
        game_.galaxy = std::make_shared<engine::Galaxy>(*truth_.rules, truth_.galaxy->outline(), sites);
        // Star counts are public, so the dark stars only change places among their owners.
        std::vector<StarId> shuffled = dark;
        dice_.shuffle(shuffled);
        for (std::size_t at = 0; at < dark.size(); ++at) set_owner(game_, dark[at], truth_.owners[index(shuffled[at])]);
    }

    void change_rival(engine::Seat& seat) {
        Empire& empire = seat.empire;
        empire.ore = empire.debt = empire.gold = empire.terraforming_fund = dice_.below(99'999);
        ++empire.experience;
        empire.ore_use = OreUse::save;
        empire.rally.reset();
        empire.standing.clear();
        empire.constructions.clear();
        seat.sector_centre = {};
        seat.home = {};
        std::ranges::fill(seat.sightings, Sighting{});
        std::ranges::fill(seat.rewarded, 1);
        bool any_seen = false;
        for (Holding& holding : empire.holdings) {
            const bool seen = in_scan(truth_.galaxy->position(holding.id));
            any_seen |= seen;
            holding = {.id = holding.id,
                       .idle = seen ? holding.ships() : ships(dice_.below(9)),
                       .split = {dice_.below(100)},
                       .attack_stock = dice_.below(999),
                       .rally = {Rally::Mode::stay},
                       .fortresses = seen ? holding.fortresses : 1,
                       .minefields = dice_.below(2),
                       .scrap = dice_.below(99)};
        }
        if (!any_seen) empire.garrisons = !empire.garrisons;
    }

    void change_fleets() {
        std::erase_if(game_.fleets, [&](engine::Fleet& fleet) {
            if (friends_.contains(fleet.owner)) return false;
            fleet.rallying = !fleet.rallying;
            fleet.retreat_percent = dice_.below(99);
            return !is_friends(fleet.target) && !in_scan(position_of(truth_, fleet, truth_.turn));
        });
        // Rivals' fleets change their launch order.
        const auto rivals =
            std::ranges::stable_partition(game_.fleets, [&](const auto& fleet) { return fleet.owner == viewer_; });
        std::ranges::reverse(rivals);
    }

    void change_news() {
        std::erase_if(game_.report.battles, [&](const BattleReport& report) {
            return !viewer_ || (report.attacker != viewer_ && report.defender != viewer_);
        });
        constexpr std::array announced{EventKind::level_reached, EventKind::seat_out,    EventKind::seat_resigned,
                                       EventKind::pact_made,     EventKind::pact_notice, EventKind::pact_ended};
        std::erase_if(game_.report.events, [&](const Event& event) {
            return event.seat != viewer_ && std::ranges::count(announced, event.kind) == 0;
        });
    }

    const engine::GameState& truth_;
    engine::GameState game_;
    SeatSet friends_;
    std::optional<SeatId> viewer_;
    Dice& dice_;
};

}  // namespace

TEST_CASE("changing what a seat or a spectator may not see changes neither its serialised view nor its bot's orders") {
    check_property(24, [](std::uint32_t seed) {
        engine::GameState game = random_game(seed);
        Dice dice(seed);
        for (int stage = 0; stage < 8 && !game.outcome; ++stage) {
            play_randomly(game, 10, dice);
            const engine::GameState unwatched = Scrambler(game, {}, std::nullopt, dice).scrambled();
            RC_ASSERT(serialised(public_view(unwatched)) == serialised(public_view(game)));

            const auto seat = static_cast<SeatId>(dice.below(game.seat_count()));
            const engine::GameState other = Scrambler(game, allies_of(game, seat), seat, dice).scrambled();
            RC_ASSERT(hash_of(other) != hash_of(game));
            RC_ASSERT(serialised(view_for(other, seat)) == serialised(view_for(game, seat)));

            const ai::BotSpec bot{std::string(ai::level_names()[stage % ai::level_names().size()])};
            std::array<std::string, 2> memories;
            RC_ASSERT(ai::think(bot, view_for(game, seat), seed, memories[0]) ==
                      ai::think(bot, view_for(other, seat), seed, memories[1]));
        }
    });
}

TEST_CASE("a rival's fleet that is only passing shows neither where it started nor where it is bound") {
    const auto seen_passing = [](double start, double end) {
        Scenario s({{"Home", 50, 10, Colour::white, blue},
                    {"From", start, 0, Colour::white, red},
                    {"To", end, 0, Colour::white, red},
                    {"A", 0, 99},
                    {"B", 9, 99}});
        s.at("From").idle = ships(3);
        s.send("From", "To", ships(3));
        s.play(static_cast<int>(50 - start) / 2);
        return s.view(blue).fleets.at(0);
    };
    CHECK(seen_passing(20, 80) == seen_passing(10, 120));
}

}  // namespace brawl::test
