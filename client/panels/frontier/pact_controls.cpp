#include "client/panels/panels.hpp"
#include "client/session/planning/order_list.hpp"
#include "shared/game/frontier/diplomacy.hpp"

namespace brawl::client {
namespace {

constexpr std::array<std::string_view, 4> pact_tips{"", "Neither side may attack the other.",
                                                    "A truce, with gifts of gold and ore.",
                                                    "As a team: shared scanning and range, and a joint victory."};

void draw_pact_standing(const View& view, SeatId other) {
    const Pact* pact = find_pact(view.pacts, *view.seat, other);
    const std::string name = pact == nullptr ? "No pact" : capitalised(pact_names[index(pact->level)]);
    ui::text(pact != nullptr && pact->ends > 0 ? fmt::format("{}, ending after turn {}", name, pact->ends) : name,
             Font::strong);
    if (const Offer* theirs = find_offer(view.offers, other, *view.seat)) {
        ui::paragraph(fmt::format("Offers {} until turn {}.", pact_names[index(theirs->level)], theirs->lapses),
                      Font::small, ink::warning);
    }
    if (const Offer* ours = find_offer(view.offers, *view.seat, other)) {
        ui::paragraph(fmt::format("You have offered {}.", pact_names[index(ours->level)]), Font::small);
    }
}

/// A click drafts the proposal, and another takes it back.
void proposal_button(GameScreen& game, SeatId other, PactLevel level, const std::string& label, std::string_view tip,
                     ui::Look look, float width) {
    const bool drafted = std::ranges::count(game.orders().frontier.proposals, Proposal{other, level}) > 0;
    order_button(
        game, label, width, fmt::format("{}\nIt is sent when the turn ends. Every pact is public.", tip),
        [&](Orders& all) { set_proposal(all, other, drafted ? std::nullopt : std::optional(level)); },
        drafted ? ui::Look::chosen : look);
}

void draw_refusal(GameScreen& game, SeatId other, bool has_offer, float width) {
    const bool notice = would_give_notice(game.view(), other);
    if (!notice && !has_offer) return;
    std::string tip = "Turns their offer down.";
    if (notice) {
        tip = plural(game.rules().pacts.notice_turns, "Leaving a pact takes {} turn of public notice.",
                     "Leaving a pact takes {} turns of public notice.");
        if (has_offer) tip += " To keep the pact but refuse their offer, let the offer lapse.";
    }
    ui::same_line();
    proposal_button(game, other, PactLevel::none, notice ? "Give notice" : "Decline", tip, ui::Look::danger, width);
}

void draw_proposals(GameScreen& game, SeatId other) {
    const Offer* offer = find_offer(game.view().offers, other, *game.view().seat);
    const float width = std::min(150.0F, ui::share_of_room(2));
    for (const PactLevel level : {PactLevel::truce, PactLevel::trade, PactLevel::alliance}) {
        if (level == PactLevel::trade) ui::same_line();
        const bool accepts = offer != nullptr && offer->level == level;
        proposal_button(game, other, level,
                        fmt::format("{} {}", accepts ? "Accept" : "Offer", pact_names[index(level)]),
                        pact_tips[index(level)], accepts ? ui::Look::primary : ui::Look::normal, width);
    }
    draw_refusal(game, other, offer != nullptr, width);
}

void draw_gift(GameScreen& game, SeatId other) {
    const std::vector<Gift>& gifts = game.orders().frontier.gifts;
    const auto ordered = std::ranges::find(gifts, other, &Gift::to);
    Gift gift = ordered == gifts.end() ? Gift{other} : *ordered;
    const Empire& empire = game.view().empire;
    const Vec size{std::min(308.0F, ui::room()), 28};
    bool changed = ui::stepper("tons", gift.tons, {0, static_cast<int>(empire.ore / one_ton)},
                               plural(gift.tons, "give {} ton", "give {} tons"), size);
    if (game.rules().treasury.enabled) {
        changed |= ui::stepper("gold", gift.gold, {0, static_cast<int>(empire.gold / one_point), 50},
                               fmt::format("give {} gold", grouped(gift.gold)), size);
    }
    if (changed) game.control.order([&](Orders& all) { set_gift(all, gift); }, fmt::format("gift {}", index(other)));
}

}  // namespace

void draw_pact_controls(GameScreen& game, SeatId other) {
    const View& view = game.view();
    section("Pact");
    if (view[other].team != 0 && view[other].team == view[*view.seat].team) {
        ui::text("Team mate", Font::strong);
    } else {
        draw_pact_standing(view, other);
        draw_proposals(game, other);
    }
    if (pact_between(view, *view.seat, other) >= PactLevel::trade) draw_gift(game, other);
    for (const Pact& pact : view.pacts) {
        const SeatId partner = pact.first == other ? pact.second : pact.first;
        if (!pact.joins(other, partner) || partner == view.seat) continue;
        ui::paragraph(fmt::format("With {}: {}", game.name_of(partner), pact_names[index(pact.level)]), Font::small);
    }
}

}  // namespace brawl::client
