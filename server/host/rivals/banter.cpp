#include "server/host/rivals/banter.hpp"

#include <algorithm>

#include "server/host/rivals/answers.hpp"
#include "shared/ai/rivals/attitude.hpp"

namespace brawl::host {
namespace {

struct Ration {
    /// The turns that must have passed since anyone's last line, and since this speaker's last on this occasion.
    std::uint32_t after_any;
    std::uint32_t after_same;
    /// In a game, for each speaker.
    std::uint32_t most;
};

/// By occasion.
constexpr std::array<Ration, occasion_count> rations{{{1, 0, 1}, {1, 5, 2}, {1, 0, 1}, {3, 0, 1}, {6, 15, 2}}};

/// A loss is great if it is this many ships, and one more for each of the loser's stars.
constexpr int great_loss_ships = 12;
/// Of the stars that win.
constexpr int near_victory_percent = 80;

const v1::Contact* contact_with(const v1::SavedAcquaintance& known, SeatId seat) {
    const auto found = std::ranges::find(known.contacts(), index(seat), &v1::Contact::seat);
    return found == known.contacts().end() ? nullptr : &*found;
}

void add_great_losses(const View& view, std::vector<Banter>& due) {
    for (const BattleReport& report : view.report.battles) {
        const Battle& battle = report.battle;
        const bool captured = battle.result == BattleResult::captured;
        const std::optional<SeatId> loser = captured ? report.defender : report.attacker;
        const int lost = captured ? battle.defender.ships.total() - battle.defenders_left.total()
                                  : battle.attacker.ships.total() - battle.attackers_left.total();
        if (loser && lost >= great_loss_ships + view[*loser].stars) {
            due.push_back({.speaker = *loser, .occasion = Occasion::great_loss, .star = report.star});
        }
    }
}

std::vector<Banter> occasions_in(const v1::SavedAcquaintance& known, const View& view) {
    std::vector<Banter> due;
    for (const Event& event : view.report.events) {
        if (event.kind == EventKind::seat_out && contact_with(known, event.seat) != nullptr) {
            due.push_back({event.seat, Occasion::defeat});
        }
        if (event.kind == EventKind::pact_notice && event.seat == view.seat && event.other) {
            due.push_back({*event.other, Occasion::betrayal});
        }
    }
    for (const SeatId seat : first_seats(view.seats.size())) {
        if (view[seat].out || is_allied(view, seat)) continue;
        const v1::Contact* contact = contact_with(known, seat);
        // One who was met together with another greets a turn or two later.
        if (contact != nullptr && contact->turn() != 0 && view.turn <= static_cast<Turn>(contact->turn()) + 2) {
            due.push_back({seat, Occasion::contact});
        }
        const bool beaten = view.outcome && view.outcome->winners.contains(*view.seat);
        if (contact != nullptr && beaten) due.push_back({seat, Occasion::defeat});
        const bool near = 100 * ai::stars_of_side(view, seat) >= near_victory_percent * stars_to_win(view);
        if (!view.outcome && (near || view.beacon_count.holders.contains(seat))) {
            due.push_back({seat, Occasion::near_victory});
        }
    }
    if (!view.outcome) add_great_losses(view, due);
    std::ranges::stable_sort(due, {}, &Banter::occasion);
    return due;
}

}  // namespace

void note_contacts(v1::SavedAcquaintance& known, const View& view, Turn turn) {
    const auto meet = [&](std::optional<SeatId> seat, std::optional<StarId> star) {
        if (!seat || seat == view.seat || contact_with(known, *seat) != nullptr) return;
        v1::Contact& contact = *known.add_contacts();
        contact.set_seat(index(*seat));
        contact.set_turn(is_allied(view, seat) ? 0 : turn);
        if (star) contact.set_star(index(*star));
    };
    for (const BattleReport& report : view.report.battles) {
        meet(report.attacker, report.star);
        meet(report.defender, report.star);
    }
    for (const StarView& star : view.stars) meet(star.owner, star.id);
    for (const FleetView& fleet : view.fleets) meet(fleet.owner, std::nullopt);
}

std::optional<Banter> next_banter(v1::SavedAcquaintance& known, const View& view, SeatSet speakers) {
    const auto now = static_cast<std::uint32_t>(view.turn);
    std::uint32_t last_line = 0;
    for (const auto& told : known.told()) last_line = std::max(last_line, told.last_turn());
    for (Banter banter : occasions_in(known, view)) {
        const Ration& ration = rations[index(banter.occasion)];
        if (!speakers.contains(banter.speaker) || (last_line != 0 && now < last_line + ration.after_any)) continue;
        auto& all = *known.mutable_told();
        const auto found = std::find_if(all.begin(), all.end(), [&](const auto& told) {
            return told.seat() == index(banter.speaker) && told.occasion() == index(banter.occasion);
        });
        if (found != all.end() && (found->times() >= ration.most || now < found->last_turn() + ration.after_same)) {
            continue;
        }
        v1::SavedAcquaintance::Told& told = found != all.end() ? *found : *all.Add();
        banter.times = told.times();
        told.set_seat(index(banter.speaker));
        told.set_occasion(index(banter.occasion));
        told.set_times(told.times() + 1);
        told.set_last_turn(now);
        return banter;
    }
    return std::nullopt;
}

std::uint32_t next_wording(v1::SavedAcquaintance& known, SeatId speaker, Topic topic) {
    // For a topic, `times` is one more than the speaker's last wording.
    std::uint32_t wording = 0;
    v1::SavedAcquaintance::Told* own = nullptr;
    for (auto& told : *known.mutable_told()) {
        if (told.occasion() != index(topic)) continue;
        wording = std::max(wording, told.times());
        if (told.seat() == index(speaker)) own = &told;
    }
    if (own != nullptr && (wording + 1) % wordings == own->times() % wordings) ++wording;
    if (own == nullptr) own = known.add_told();
    own->set_seat(index(speaker));
    own->set_occasion(index(topic));
    own->set_times(wording + 1);
    return wording;
}

}  // namespace brawl::host
