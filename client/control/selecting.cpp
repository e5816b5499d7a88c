#include <cmath>

#include "client/control/controller.hpp"

// The selection, and the cursor that the arrow keys move.
namespace brawl::client {
namespace {

/// The star with the lowest cost, among those that have one.
template <class Cost>
std::optional<StarId> cheapest_star(const View& view, Cost cost_of_star) {
    std::optional<StarId> best;
    double lowest = 0;
    for (const StarView& star : view.stars) {
        const std::optional<double> cost = cost_of_star(star);
        if (!cost || (best && *cost >= lowest)) continue;
        lowest = *cost;
        best = star.id;
    }
    return best;
}

}  // namespace

const std::vector<StarId>& GameController::sources() const {
    static const std::vector<StarId> none;
    return !selection_.stars.empty() && owns(selection_.stars.front()) ? selection_.stars : none;
}

void GameController::set_selection(Selection selection) {
    selection_ = std::move(selection);
    selected_.reset();
    for (const StarId star : selection_.stars) selected_.set(index(star));
    ++selection_version_;
}

void GameController::select(Selection wanted) {
    if (wanted.stars != selection_.stars) {
        if (sending_.amount.mode == Amount::Mode::by_type) sending_.amount = {};
        sending_.delay = 0;
        if (!wanted.stars.empty()) effects_.emplace_back(Sound::select);
        // A drag carries the ships of the stars that it began with.
        if (drag_ == Drag::aim) cancel_drag();
    }
    if (!can_order() || wanted.move >= planner_.moves().size()) wanted.move.reset();
    set_selection(std::move(wanted));
    if (!selection_.stars.empty()) cursor_.star = selection_.stars.back();
    tool_ = Tool::select;
    officers_.attended = true;
    end_gesture();
}

void GameController::keep_selection_valid() {
    const View& now = view();
    Selection kept = selection_;
    const bool several = kept.stars.size() > 1;
    std::erase_if(kept.stars, [&](StarId star) { return several ? !owns(star) : !now.stars.contains(star); });
    if (const FleetView* live = kept.fleet ? find_fleet(now, kept.fleet->id) : nullptr) kept.fleet = *live;
    kept.move.reset();
    set_selection(std::move(kept));
    if (cursor_.star && !now.stars.contains(*cursor_.star)) cursor_.star.reset();
    pointer_ = {};
    const bool needs_sources = tool_ == Tool::send || tool_ == Tool::rally;
    if (!can_order() || (needs_sources && sources().empty())) tool_ = Tool::select;
}

void GameController::toggle_star(StarId star) {
    if (!owns(star)) return complain("Only your own stars can be selected together");
    std::vector<StarId> stars = sources();
    if (std::erase(stars, star) == 0) stars.push_back(star);
    select({.stars = std::move(stars)});
    cursor_.star = star;
}

void GameController::go_to(StarId star) {
    if (!view().stars.contains(star)) return;
    select_star(star);
    effects_.emplace_back(effect::LookAt{view().stars[star].position});
}

void GameController::go_to_next_idle() {
    const std::vector<IdleStack>& idle = planner_.idle();
    if (idle.empty()) return notify("No ships are idle");
    const std::vector<StarId>& stars = selection_.stars;
    const auto here = stars.size() == 1 ? std::ranges::find(idle, stars.front(), &IdleStack::star) : idle.end();
    const StarId next = (here == idle.end() || here + 1 == idle.end() ? idle.front() : here[1]).star;
    select_star(next);
    put_cursor(next);
}

void GameController::put_cursor(std::optional<StarId> star) {
    cursor_.leads = true;
    // The cursor takes the aim from the pointer, so letting go of the button would send the ships somewhere unmeant.
    cancel_drag();
    if (!star) return;
    cursor_.star = star;
    cursor_.place = view().stars[*star].position;
    effects_.emplace_back(effect::Reveal{cursor_.place});
    if (tool_ == Tool::select && !selection_.gathering) select_star(*star);
}

void GameController::move_cursor(int right, int down) {
    const View& now = view();
    if (tool_ == Tool::sentry) {
        put_cursor(std::nullopt);
        cursor_.place = {cursor_.place.x + right * one_square, cursor_.place.y + down * one_square};
        effects_.emplace_back(effect::Reveal{cursor_.place});
        return;
    }
    if (!cursor_.star && now.seat && now.stars.contains(now.home)) return put_cursor(now.home);
    const Point from = cursor_.star ? now.stars[*cursor_.star].position : frame_.map_centre;
    put_cursor(cheapest_star(now, [&](const StarView& star) -> std::optional<double> {
        const double x = star.position.x - from.x;
        const double y = star.position.y - from.y;
        const double aside = std::abs(x * down - y * right);
        if (star.id == cursor_.star || x * right + y * down < aside * 0.35) return std::nullopt;
        return std::hypot(x, y) + aside;
    }));
}

void GameController::aim_by_keys(Tool tool) {
    const bool cursor_is_away = cursor_.leads && cursor_.star && !is_selected(*cursor_.star);
    // A suggestion might pan the map from under a player who is about to click.
    const bool pointer_is_away = !cursor_.leads && pointer_.aimed() && !is_selected(*pointer_.aimed());
    take_tool(tool);
    if (tool_ != tool || cursor_is_away || pointer_is_away) return;
    const View& now = view();
    std::bitset<max_stars> claimed;
    for (const Move& move : planner_.moves()) claimed.set(index(move.to));
    for (const FleetView& fleet : now.fleets) {
        if (fleet.target) claimed.set(index(*fleet.target));
    }
    // The cursor starts on the nearest star that the tool could be meant for.
    const Point from = now.stars[selection_.stars.front()].position;
    put_cursor(cheapest_star(now, [&](const StarView& star) -> std::optional<double> {
        if (is_selected(star.id)) return std::nullopt;
        const bool sends = tool == Tool::send;
        const bool suits = sends ? is_hostile(now, star.owner) && in_range(now, star.position) : owns(star.id);
        return in_squares(Course(*now.rules, now.space, from, star.position).length()) + (suits ? 0 : 2000) +
               (sends && claimed[index(star.id)] ? 1000 : 0);
    }));
}

void GameController::gather_cursor_star() {
    if (!cursor_.star) return;
    const bool begins = !selection_.gathering && owns(*cursor_.star) && is_selected(*cursor_.star);
    if (!begins) toggle_star(*cursor_.star);
    selection_.gathering = !sources().empty();
    put_cursor(std::nullopt);
}

/// Goes round the fleets, then the sentries.
void GameController::select_next_fleet() {
    const View& now = view();
    const std::size_t fleets = now.fleets.size();
    if (fleets + now.sentries.size() == 0) return notify("No fleets are in sight");
    std::size_t next = 0;
    if (selection_.fleet) {
        next = std::ranges::find(now.fleets, selection_.fleet->id, &FleetView::id) - now.fleets.begin() + 1;
    }
    if (selection_.sentry) {
        next =
            fleets + (std::ranges::find(now.sentries, *selection_.sentry, &SentryView::id) - now.sentries.begin()) + 1;
    }
    next %= fleets + now.sentries.size();
    select(next < fleets ? Selection{.fleet = now.fleets[next]} : Selection{.sentry = now.sentries[next - fleets].id});
    effects_.emplace_back(
        effect::Reveal{next < fleets ? now.fleets[next].position : now.sentries[next - fleets].place});
}

void GameController::select_next_launch() {
    const std::vector<Move>& moves = planner_.moves();
    if (moves.empty()) return notify("No launches are ordered");
    const std::size_t next = selection_.move ? (*selection_.move + 1) % moves.size() : 0;
    select({.move = next});
    effects_.emplace_back(effect::Reveal{view().stars[moves[next].from].position});
}

}  // namespace brawl::client
