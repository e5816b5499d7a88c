#pragma once

#include <vector>

#include "shared/game/view.hpp"

// What the map makes much of, and what little.
namespace brawl::client {

inline constexpr int highest_stack_rank = 5;
/// From 0 for a handful of ships. Each rank takes about two and a half times as many as the one before.
int stack_rank(int ships);

/// Below this zoom, in points to a square, a stack's label has its total but not its classes.
inline constexpr float zoom_for_classes = 22;
/// Below this one, labels keep only a total.
inline constexpr float zoom_for_names = 9;

/// The most ships that any seat has at one star or in one fleet, as far as the view shows.
int largest_force(const View& view);
/// Whether a seat's stack or fleet weighs so much beside the largest force that it must always show its number.
bool is_major(const Roster& roster, const Ships& ships, int largest);
/// Whether a fleet is mere traffic: it attacks no star that the view knows of, and it rallies or is tiny beside the
/// largest force.
bool is_traffic(const View& view, const FleetView& fleet, int largest);

/// More names than this would bury a map that is seen from afar.
inline constexpr std::size_t most_stars_in_news = 24;
/// The stars that the last turn's battles and events name, those of the view's own battles first.
std::vector<StarId> stars_in_news(const View& view);

}  // namespace brawl::client
