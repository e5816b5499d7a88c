#include "server/host/rivals/talk.hpp"

#include "server/host/clients/chat.hpp"
#include "server/host/rivals/answers.hpp"
#include "server/host/rivals/banter.hpp"
#include "server/host/rivals/casting.hpp"
#include "shared/ai/rivals/pleas.hpp"
#include "shared/game/frontier/diplomacy.hpp"

namespace brawl::host {
namespace {

/// A ping means the nearest star within this distance.
constexpr Length reach_of_a_ping = 4 * one_square;
/// Each has a bot think its turn through again.
constexpr int most_pleas_in_a_turn = 4;

const View& view_of_seat(const Game& game, SeatId seat) {
    return *game.current().seats[index(seat)].view;
}

bool is_played_by_ai(const v1::SeatInfo& seat) {
    return !seat.out() && !is_played_by_hand(seat);
}

/// An AI seat as this turn begins.
struct Mind {
    SeatId seat{};
    const View& view;
    ai::Relations relations;
    ai::Temper temper;

    Mind(const Game& game, SeatId id)
        : seat(id),
          view(view_of_seat(game, id)),
          relations(ai::relations_in(view, game.current().seats[index(id)].bot_memory)),
          temper(ai::manner_of(bot_of(game.seat(id)).personality).temper) {}

    ai::Attitude attitude_to(SeatId other) const { return ai::attitude_to(other, view, relations, temper); }
};

void answer(Game& game, SeatId speaker, SeatId hearer, std::string_view text) {
    remark(game, speaker, hearer, v1::REMARK_ANSWER, std::string(text));
}

Speech next_speech(Game& game, SeatId speaker, SeatId hearer, Topic topic) {
    return {speaker, game.seat(speaker).character(),
            next_wording(*game.edit_record(hearer).mutable_acquaintance(), speaker, topic)};
}

void answer_dealings(Game& game, const Mind& mind, SeatId hearer, const std::vector<Offer>& offers) {
    const View& view = view_of_seat(game, hearer);
    ai::Decision decision = mind.relations[hearer].decision;
    const Offer* offer = find_offer(offers, hearer, mind.seat);
    if (decision.turn == view.turn - 1 && decision.motive != ai::Motive::none) {
        if (is_consent(decision.motive) && pact_between(view, hearer, mind.seat) < decision.level) {
            // Another alliance was signed first, or else the player replaced the offer as it was accepted.
            if (decision.level != PactLevel::alliance) return;
            decision.motive = ai::Motive::alliance_barred;
        }
        const Speech speech = next_speech(game, mind.seat, hearer, Topic::pact);
        answer(game, mind.seat, hearer, decision_text(decision, mind.attitude_to(hearer), view, speech));
    } else if (offer != nullptr && offer->lapses == view.turn - 2 + view.rules->pacts.offer_turns &&
               pact_between(view, hearer, mind.seat) < offer->level) {
        // The offer was new in the turn before, and went to a bot that does no diplomacy.
        answer(game, mind.seat, hearer, scripted_refusal);
    }
    const bool given = std::ranges::any_of(mind.view.report.events, [&](const Event& event) {
        return (event.kind == EventKind::gold_received || event.kind == EventKind::ore_received) &&
               event.other == hearer;
    });
    if (!given) return;
    const Speech speech = next_speech(game, mind.seat, hearer, Topic::gift);
    answer(game, mind.seat, hearer, thanks_text(mind.attitude_to(hearer).regard(), speech));
}

void meet(Game& game, SeatId hearer) {
    const View& view = view_of_seat(game, hearer);
    // A game from before contacts were kept, or a seat that has changed hands, has no news of old neighbours.
    const bool news = view.turn == 1 || game.record(hearer).has_acquaintance();
    note_contacts(*game.edit_record(hearer).mutable_acquaintance(), view, news ? view.turn : 0);
}

void make_banter(Game& game, SeatId hearer) {
    const View& view = view_of_seat(game, hearer);
    v1::SavedAcquaintance& known = *game.edit_record(hearer).mutable_acquaintance();
    SeatSet speakers;
    for (const SeatId seat : game.seat_ids()) {
        if (!game.seat(seat).character().empty()) speakers.add(seat);
    }
    const std::optional<Banter> banter = next_banter(known, view, speakers);
    if (!banter) return;
    const std::uint64_t variant =
        keyed_hash({.low = game.saved().bot_seed()}, {index(banter->speaker), index(banter->occasion)}) + banter->times;
    const std::string line = line_for(game.seat(banter->speaker).character(), banter->occasion, variant,
                                      banter->star ? star_name(view, *banter->star) : "");
    if (!line.empty()) remark(game, banter->speaker, hearer, v1::REMARK_BANTER, line);
}

std::optional<StarId> star_pinged(const View& view, Point place) {
    const auto away = [&](const StarView& star) { return distance(place, star.position); };
    const auto nearest = std::ranges::min_element(view.stars, {}, away);
    return nearest != view.stars.end() && away(*nearest) <= reach_of_a_ping ? std::optional(nearest->id) : std::nullopt;
}

}  // namespace

void let_rivals_speak(Game& game, const std::vector<Offer>& offers) {
    const engine::GameState& state = game.current().state;
    const bool answers = state.rules->pacts.enabled && !state.outcome;
    for (const SeatId hearer : game.seat_ids()) {
        const v1::SeatInfo& info = game.seat(hearer);
        if (info.player() == 0 || info.out()) continue;
        meet(game, hearer);
        for (const SeatId seat : game.seat_ids()) {
            if (answers && seat != hearer && is_played_by_ai(game.seat(seat))) {
                answer_dealings(game, Mind(game, seat), hearer, offers);
            }
        }
        make_banter(game, hearer);
    }
}

void describe_rivals(const Game& game, SeatId seat, v1::TurnView& turn) {
    *turn.mutable_contacts() = game.record(seat).acquaintance().contacts();
    const View& view = view_of_seat(game, seat);
    if (!view.rules->pacts.enabled || view[seat].out || view.rules->goal.enabled) return;
    for (const SeatId other : game.seat_ids()) {
        if (other == seat || !is_played_by_ai(game.seat(other)) || is_scripted(game.seat(other))) continue;
        const ai::Attitude attitude = Mind(game, other).attitude_to(seat);
        v1::Attitude& message = *turn.add_attitudes();
        message.set_seat(index(other));
        message.set_score(attitude.score);
        for (const ai::Reason& reason : attitude.reasons) {
            v1::Attitude::Reason& item = *message.add_reasons();
            item.set_text(reason_text(reason, view, game.seat(reason.enemy).name()));
            item.set_points(reason.points);
        }
    }
}

SeatSet ai_allies_of(const Game& game, SeatId seat) {
    SeatSet allies;
    for (const SeatId other : game.seat_ids()) {
        if (other != seat && is_played_by_ai(game.seat(other)) && is_allied(view_of_seat(game, seat), other)) {
            allies.add(other);
        }
    }
    return allies;
}

void plead(Game& game, SeatId from, SeatSet to, Point place, bool addressed) {
    if (!game.is_running() || game.seat(from).out()) return;
    const std::optional<StarId> star = star_pinged(view_of_seat(game, from), place);
    for (const SeatId seat : game.seat_ids()) {
        if (!to.contains(seat)) continue;
        SeatTurn& part = game.current().seats[index(seat)];
        if (!star) {
            if (addressed) answer(game, seat, from, starless_response);
        } else if (is_scripted(game.seat(seat)) || !game.settings().challenge().empty()) {
            answer(game, seat, from, scripted_response);
        } else if (++part.pleas > most_pleas_in_a_turn) {
            if (addressed || part.pleas == most_pleas_in_a_turn + 1) answer(game, seat, from, overasked_response);
        } else {
            v1::SavedPlea& plea = *game.edit_record(seat).mutable_plea();
            plea.set_sender(index(from));
            plea.set_star(index(*star));
            plea.clear_answered();
            // While the turn resolves, the ping waits for the next.
            if (game.current().resolving) continue;
            // A move that is still being thought out is for the old copy of the view, and will be dropped.
            part.view = std::make_shared<const View>(*part.view);
            part.bot_asked = false;
            part.bot_move.reset();
        }
    }
}

std::string memory_with_plea(const Game& game, SeatId seat) {
    const SeatTurn& part = game.current().seats[index(seat)];
    std::string memory = part.bot_memory;
    const v1::SavedPlea& plea = game.record(seat).plea();
    const auto sender = game.find_seat(plea.sender());
    const bool stands = plea.answered() == 0 || plea.answered() == game.saved().turn();
    if (game.record(seat).has_plea() && sender && stands) {
        ai::hear_plea(*part.view, *sender, static_cast<StarId>(plea.star()), memory);
    }
    return memory;
}

void answer_plea(Game& game, SeatId seat) {
    if (!game.record(seat).has_plea() || game.record(seat).plea().answered() != 0) return;
    v1::SavedPlea& saved = *game.edit_record(seat).mutable_plea();
    saved.set_answered(game.saved().turn());
    const SeatTurn& part = game.current().seats[index(seat)];
    const std::optional<ai::Plea> plea = ai::relations_in(*part.view, part.bot_move->memory).plea;
    if (plea) answer(game, seat, plea->from, response_text(*plea, view_of_seat(game, plea->from)));
}

}  // namespace brawl::host
