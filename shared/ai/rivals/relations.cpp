#include "shared/ai/rivals/relations.hpp"

#include <algorithm>

#include "shared/ai/memory.hpp"
#include "shared/game/frontier/diplomacy.hpp"

namespace brawl::ai {
namespace {

// In hundredths of a point of attitude.
constexpr int per_conquest = 1400;
constexpr int per_assault = 400;
constexpr int per_betrayal = 3000;
constexpr int per_broken_pact = 500;
constexpr int most_per_sum = 6000;
/// What is left of a sum after a turn, in percent: half in 17 turns.
constexpr int lasting_percent = 96;
constexpr int forgotten_below = 100;

/// Calls `word` with each number of the dealings, and its greatest value.
void list_dealings(auto& dealings, const View& view, auto word) {
    for (auto* sum :
         {&dealings.conquests, &dealings.assaults, &dealings.betrayals, &dealings.broken_pacts, &dealings.gifts}) {
        word(*sum, most_per_sum);
    }
    word(dealings.stars_taken, max_stars);
    word(dealings.last_taken, view.star_count - 1);
    word(dealings.last_assaulted, view.star_count - 1);
    word(dealings.turns_of_peace, view.turn);
    word(dealings.signed_in, view.turn);
    word(dealings.decision.turn, view.turn);
    word(dealings.decision.level, PactLevel::alliance);
    word(dealings.decision.motive, Motive::busy);
    word(dealings.decision.offer_lapses, view.turn + view.rules->pacts.offer_turns);
}

void list_plea(auto& plea, const View& view, auto word) {
    word(plea.from, view.seats.size() - 1);
    word(plea.star, view.star_count - 1);
    word(plea.heard, view.turn);
    word(plea.response, Response::resentful);
    word(plea.at, view.star_count - 1);
    word(plea.arrival, view.turn + max_delay);
}

Relations recalled(const View& view, const std::string& memory) {
    const std::vector<int> notes = recall(memory, MemoryFormat::relations, view);
    std::size_t next = 0;
    const auto read = [&]<class Value>(Value& value, auto most) {
        value = static_cast<Value>(next < notes.size() ? std::min(notes[next++], static_cast<int>(most)) : 0);
    };
    Relations relations;
    read(relations.turn, view.turn);
    for (const SeatId seat : first_seats(view.seats.size())) list_dealings(relations[seat], view, read);
    if (next < notes.size()) list_plea(relations.plea.emplace(), view, read);
    return relations;
}

void fade(Dealings& dealings) {
    for (int* sum :
         {&dealings.conquests, &dealings.assaults, &dealings.betrayals, &dealings.broken_pacts, &dealings.gifts}) {
        *sum = *sum < forgotten_below ? 0 : *sum * lasting_percent / 100;
    }
    if (dealings.conquests == 0) dealings.stars_taken = 0;
}

void add_to(int& sum, std::int64_t amount) {
    sum = static_cast<int>(std::min<std::int64_t>(most_per_sum, sum + amount));
}

void count_battle(Dealings& dealings, StarId star, bool captured) {
    add_to(captured ? dealings.conquests : dealings.assaults, captured ? per_conquest : per_assault);
    (captured ? dealings.last_taken : dealings.last_assaulted) = star;
    if (captured) ++dealings.stars_taken;
    dealings.signed_in = 0;
}

/// A larger empire is dearer to please. Its stars are public, as its income is not.
std::int64_t worth_of_gift(const View& view, std::int64_t gold) {
    return 100 * gold / (10 + 2 * view[*view.seat].stars);
}

void count_event(Relations& relations, const View& view, const Event& event) {
    if (!event.other) return;
    if (event.kind == EventKind::pact_notice) {
        Dealings& leaver = relations[event.seat];
        const bool left_me = event.other == view.seat;
        add_to(left_me ? leaver.betrayals : leaver.broken_pacts, left_me ? per_betrayal : per_broken_pact);
    }
    if (event.kind == EventKind::pact_made && (event.seat == view.seat || event.other == view.seat)) {
        relations[event.seat == view.seat ? *event.other : event.seat].signed_in = view.turn;
    }
    if (event.seat != view.seat) return;
    Dealings& doer = relations[*event.other];
    const std::int64_t ton_price = view.rules->market.enabled ? view.market.price : view.rules->market.base_price;
    if (event.kind == EventKind::gold_received) add_to(doer.gifts, worth_of_gift(view, event.amount));
    if (event.kind == EventKind::ore_received) add_to(doer.gifts, worth_of_gift(view, event.amount * ton_price));
    if (event.kind == EventKind::storm_suffered && event.star) count_battle(doer, *event.star, false);
}

}  // namespace

Relations relations_in(const View& view, const std::string& memory) {
    Relations relations = recalled(view, memory);
    if (relations.turn == view.turn) return relations;
    const int turns = relations.turn == 0 ? 1 : view.turn - relations.turn;
    relations.turn = view.turn;
    for (const SeatId seat : first_seats(view.seats.size())) {
        Dealings& dealings = relations[seat];
        for (int turn = 0; turn < turns; ++turn) fade(dealings);
        const Pact* pact = find_pact(view.pacts, *view.seat, seat);
        dealings.turns_of_peace = pact != nullptr && pact->ends == 0 ? dealings.turns_of_peace + turns : 0;
    }
    for (const BattleReport& report : view.report.battles) {
        if (report.defender != view.seat) continue;
        count_battle(relations[report.attacker], report.star, report.battle.result == BattleResult::captured);
    }
    for (const Event& event : view.report.events) count_event(relations, view, event);
    return relations;
}

void keep_relations(const Relations& relations, const View& view, std::string& memory) {
    std::vector<int> notes{relations.turn};
    const auto write = [&](auto value, auto) { notes.push_back(static_cast<int>(value)); };
    for (const SeatId seat : first_seats(view.seats.size())) list_dealings(relations[seat], view, write);
    if (relations.plea) list_plea(*relations.plea, view, write);
    remember(memory, MemoryFormat::relations, view, notes);
}

}  // namespace brawl::ai
