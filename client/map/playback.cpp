#include "client/map/playback.hpp"

#include <unordered_map>

namespace brawl::client {
namespace {

constexpr float glide_seconds = 0.55F;
constexpr float flash_seconds = 1;

/// Where a fleet will be after this many turns if it flies straight on.
Point flown(const View& view, const FleetView& fleet, float turns) {
    const float squares = in_squares(drive_of(view, fleet.owner, fleet.ships).speed) * turns;
    return to_point(in_squares(fleet.position) + in_squares(fleet.heading) * squares);
}

}  // namespace

void Playback::show(ViewPtr view, std::span<const Move> launched) {
    const bool follows = view_ && view->turn == view_->turn + 1 && view->seat == view_->seat;
    if (!view_ || view->turn != view_->turn || view->seat != view_->seat) handovers_.clear();
    before_ = follows ? view_ : nullptr;
    view_ = std::move(view);
    glides_.clear();
    if (!follows) return;
    plan_glides(launched);
    glide_ = glides_.empty() ? 1 : 0;
}

void Playback::plan_glides(std::span<const Move> launched) {
    std::unordered_map<FleetId, const FleetView*> earlier;
    for (const FleetView& fleet : before_->fleets) earlier[fleet.id] = &fleet;
    for (const FleetView& fleet : view_->fleets) {
        if (const auto known = earlier.extract(fleet.id)) {
            glides_.push_back({fleet, known.mapped()->position, fleet.position});
        } else if (const StarView* origin = fleet.origin ? view_->stars.find(*fleet.origin) : nullptr) {
            glides_.push_back({fleet, origin->position, fleet.position});
        } else {
            glides_.push_back({fleet, flown(*view_, fleet, -1), fleet.position, 0, 1});
        }
    }
    for (const FleetView& fleet : before_->fleets) {
        if (!earlier.contains(fleet.id)) continue;
        const StarView* target = fleet.target ? view_->stars.find(*fleet.target) : nullptr;
        const bool arrives = target != nullptr && fleet.arrival == before_->turn;
        glides_.push_back(
            {fleet, fleet.position, arrives ? target->position : flown(*before_, fleet, 1), 1, arrives ? 1.0F : 0});
    }
    for (const Move& move : launched) {
        const auto is_it = [&](const FleetView& fleet) {
            return fleet.origin == move.from && fleet.target == move.to && find_fleet(*before_, fleet.id) == nullptr;
        };
        if (move.delay > 0 || std::ranges::any_of(view_->fleets, is_it)) continue;
        const Point from = before_->stars[move.from].position;
        const Point to = before_->stars[move.to].position;
        const Point heading = to_point(unit(in_squares(to) - in_squares(from)));
        glides_.push_back({{.owner = *before_->seat, .ships = move.ships, .heading = heading}, from, to});
    }
}

void Playback::advance(float seconds, bool hold) {
    flash_age_ = std::min(1.0F, flash_age_ + seconds / flash_seconds);
    glide_ = std::min(1.0F, glide_ + seconds / glide_seconds);
    if (glide_ == 1 && !hold && before_) change_hands();
}

void Playback::change_hands() {
    flashes_.clear();
    for (const StarView& star : view_->stars) {
        const StarView* was = before_->stars.find(star.id);
        const bool changed = was != nullptr && before_->is_live(*was) && was->owner != star.owner;
        if (changed) handovers_.push_back({star.id, was->owner});
        const bool fought = std::ranges::count(view_->report.battles, star.id, &BattleReport::star) > 0;
        const bool stormed = std::ranges::any_of(view_->report.events, [&](const Event& event) {
            return event.star == star.id &&
                   (event.kind == EventKind::storm_raised || event.kind == EventKind::storm_suffered);
        });
        if (changed || fought || stormed) flashes_.push_back({star.position, star.owner, stormed});
    }
    flash_age_ = flashes_.empty() ? 1 : 0;
    before_.reset();
}

std::vector<Flight> Playback::flights() const {
    std::vector<Flight> flights;
    if (!gliding()) {
        for (const FleetView& fleet : view_->fleets) flights.push_back({fleet});
        return flights;
    }
    const float share = smooth_step(0, 1, glide_);
    for (const Glide& glide : glides_) {
        flights.push_back({glide.fleet, std::lerp(glide.first_opacity, glide.last_opacity, share)});
        FleetView& fleet = flights.back().fleet;
        fleet.position = to_point(between(in_squares(glide.from), in_squares(glide.to), share));
        // One that fades in or out has only a guess for its other end.
        if (view_->space.gates.empty() || glide.first_opacity != glide.last_opacity) continue;
        constexpr int grain = 1000;
        const Course course(*view_->rules, view_->space, glide.from, glide.to);
        const auto [place, leg] = course.after(static_cast<int>(share * grain), grain);
        fleet.position = place;
        if (leg->from != leg->to) fleet.heading = to_point(unit(in_squares(leg->to) - in_squares(leg->from)));
    }
    return flights;
}

}  // namespace brawl::client
