#include <ranges>

#include "client/control/controller.hpp"
#include "client/session/planning/timing.hpp"
#include "client/session/words/officer_words.hpp"

// Officers, who draft routine orders when they are asked or at the start of each turn.
namespace brawl::client {
namespace {

/// Reserves are not sent back until this long after they have landed.
constexpr int turns_to_settle = 4;

std::string why_officers_are_off(const View& view) {
    return view.rules->goal.enabled ? "A challenge is played without officers"
                                    : "The game’s host has switched officers off";
}

void draft_with_reason(const Move& move, std::string reason, const View& view, Orders& orders, Officers& officers) {
    // Never joined to a launch of the player's, which stays as they gave it.
    orders.moves.push_back(move);
    const std::tuple key{view.turn + move.delay, move.from, move.to};
    // The same launch may have been drafted and undone, for a reason that no longer holds.
    const auto [first, last] = officers.notes.equal_range(key);
    const auto same = std::find_if(first, last, [&](const auto& old) { return old.second.ships == move.ships; });
    if (same != last) officers.notes.erase(same);
    officers.notes.emplace(key, Officers::Note{move.ships, std::move(reason)});
}

/// Whatever the duty, an officer first mends the attacks that a change of speed has split.
std::string retime_attacks(const View& view, const RecentTurns& recent, Orders& orders, Officers& officers) {
    const std::vector<Retiming> due = retimings(view, orders, recent);
    for (const auto& [id, move] : due) {
        orders.cancelled.push_back(id);
        draft_with_reason(move, "To arrive with your other ships, now that your speed has changed", view, orders,
                          officers);
    }
    return due.empty() ? "" : plural(std::ssize(due), "{} launch is timed afresh. ", "{} launches are timed afresh. ");
}

/// Adds the officer's moves to `orders`, and says what it has done.
std::string carry_out_duty(ai::Duty duty, const View& view, const RecentTurns& recent, Orders& orders,
                           Officers& officers) {
    std::string report = retime_attacks(view, recent, orders, officers);
    const auto routes = std::views::keys(officers.marches);
    const std::vector<ai::March> marched(routes.begin(), routes.end());
    const std::vector<ai::Advice> advice = ai::advise(duty, view, orders, marched);
    report += report_text(duty, view, orders, advice);
    for (const ai::Advice& part : advice) {
        draft_with_reason(part.move, reason_text(view, part), view, orders, officers);
        if (part.reason != ai::Advice::Reason::advance) continue;
        officers.marches[{part.move.from, part.move.to}] = arrival_turn(view, orders, part.move) + turns_to_settle;
    }
    return report;
}

/// Makes what officers have added a step before the player's last, so that Undo takes back the player's first.
void put_under_last_step(const Orders& drafted, Planner& planner) {
    const Orders given = planner.orders();
    if (!planner.undo()) return;
    const auto add = [](auto& to, const auto& from, std::size_t known) {
        to.insert(to.end(), from.begin() + known, from.end());
    };
    const Result<> added = planner.edit([&](Orders& all) {
        add(all.moves, drafted.moves, given.moves.size());
        add(all.cancelled, drafted.cancelled, given.cancelled.size());
    });
    if (!added) planner.redo();
}

std::string split_attack_text(const View& view, const Retiming& retiming, bool officers_off) {
    return fmt::format("Your speed has changed, so your ships would reach {} apart. {}",
                       star_name(view, retiming.move.to),
                       officers_off ? "Change the wait on the Orders page" : "Ask any officer to time them afresh");
}

}  // namespace

void GameController::ask_officer(ai::Duty duty) {
    if (!can_order()) return;
    if (state().officers_off) return complain(why_officers_are_off(view()));
    officers_.asked.set(index(duty));
    serve_officers();
}

void GameController::toggle_duty(ai::Duty duty) {
    if (!can_order()) return;
    if (state().officers_off) return complain(why_officers_are_off(view()));
    officers_.left_on.flip(index(duty));
    if (officers_.left_on[index(duty)]) return ask_officer(duty);
    effects_.emplace_back(Sound::click);
}

const std::string* GameController::reason_for(const Move& move) const {
    const auto [first, last] = officers_.notes.equal_range({view().turn + move.delay, move.from, move.to});
    const auto found = std::find_if(first, last, [&](const auto& note) { return note.second.ships == move.ships; });
    return found == last ? nullptr : &found->second.reason;
}

void GameController::serve_officers() {
    if (officers_.served != view().turn && (drag_ == Drag::aim || (officers_.gave_way && !pending_.empty()))) {
        officers_.gave_way = true;
        return;
    }
    if (std::exchange(officers_.served, view().turn) != view().turn) begin_officers_turn();
    if (officers_.asked.none() || !pending_.empty()) return;
    const Duties asked = std::exchange(officers_.asked, {});
    if (!can_order()) return;
    for (const ai::Duty duty : ai::all_duties) {
        if (!asked[index(duty)]) continue;
        Orders drafted = orders();
        std::string report = carry_out_duty(duty, view(), *recent_, drafted, officers_);
        if (drafted != orders()) {
            if (!order([&](Orders& all) { all = drafted; })) continue;
            effects_.emplace_back(effect::ShowOrders{});
        }
        notify(std::move(report));
    }
}

void GameController::begin_officers_turn() {
    officers_.asked.reset();
    officers_.notes.erase(officers_.notes.begin(), officers_.notes.lower_bound({view().turn, StarId{}, StarId{}}));
    std::erase_if(officers_.marches, [&](const auto& march) { return march.second < view().turn; });
    // While the server ends the turns, the player is not expected to.
    const bool attended = std::exchange(officers_.attended, state().server_plays_on);
    const bool gave_way = std::exchange(officers_.gave_way, false);
    // The player has come back to this turn, and has had their say.
    if (state().planned && !gave_way) {
        officers_.attended = true;
        return;
    }
    if (!can_order() || state().ready) return;
    if (officers_.left_on.none() || state().officers_off) {
        const std::vector<Retiming> due = retimings(view(), orders(), *recent_);
        if (due.empty()) return;
        turn_.playing_on = false;
        return notify(split_attack_text(view(), due.front(), state().officers_off));
    }
    // Orders would take the place of a stand-in's, and would keep one from coming to an empty chair.
    if (state().seats[index(*view().seat)].status == SeatStatus::stand_in) return;
    if (!attended) return notify("The last turn passed without you, so your officers have drafted nothing");

    Orders drafted = orders();
    for (const ai::Duty duty : ai::all_duties) {
        if (officers_.left_on[index(duty)]) carry_out_duty(duty, view(), *recent_, drafted, officers_);
    }
    if (gave_way) put_under_last_step(drafted, planner_);
    const bool was_playing_on = turn_.playing_on;
    order([&](Orders& all) { all = drafted; }, "officers");
    end_gesture();
    turn_.playing_on = was_playing_on;
    officers_.attended = gave_way;
}

}  // namespace brawl::client
