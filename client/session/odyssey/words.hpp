#pragma once

#include "client/session/planning/order_list.hpp"
#include "client/session/words/figures.hpp"
#include "client/session/words/help_text.hpp"

// `odyssey`'s systems as the game screen writes them.
namespace brawl::client {

/// The story, the trait and the module, one to a line.
std::string people_text(const Ruleset& rules, const People& people);
/// A seat's people, doctrines and beacons, each after a line break.
std::string lore_text(const View& view, SeatId seat);
/// "Cruiser: 2 × Gun, Shield".
std::string blueprint_text(const Ruleset& rules, const Blueprint& blueprint);
/// When the seat's offer lapses, and what happens then.
std::string lapse_text(const View& view);

std::string beacon_rule(const View& view);

/// A side that holds enough beacons to win, while they are lit or soon will be.
struct BeaconAlarm {
    /// It is the seat's own side.
    bool ours = false;
    std::string title;
    std::string detail;
    /// The known beacon of theirs with the fewest ships.
    std::optional<StarId> weakest;
};
std::optional<BeaconAlarm> beacon_alarm(const View& view, const SeatNames& names);

/// Each from when it first matters.
std::optional<Figure> beacon_figure(const View& view);
std::optional<Figure> aether_figure(const View& view, const Orders& orders);

/// The view must outlive the lines.
std::vector<OrderLine> odyssey_order_lines(const View& view, const Orders& orders);

/// Those for the systems that are on.
std::vector<HelpTopic> odyssey_help_topics(const Ruleset& rules);

}  // namespace brawl::client
