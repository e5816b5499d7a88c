#include "client/panels/panels.hpp"
#include "client/session/planning/order_list.hpp"
#include "shared/game/frontier/diplomacy.hpp"

namespace brawl::client {
namespace {

constexpr std::array<std::string_view, 4> pact_tips{"", "Neither side may attack the other.",
                                                    "A truce, with gifts of gold and ore.",
                                                    "As a team: shared scanning and range, and a joint victory."};
constexpr float pact_button_width = 128;

std::string standing_text(const View& view, SeatId other) {
    const Pact* pact = find_pact(view.pacts, *view.seat, other);
    std::string text = pact == nullptr ? "No pact" : capitalised(pact_names[index(pact->level)]);
    if (pact != nullptr && pact->ends > 0) text += fmt::format(", ending after turn {}", pact->ends);
    if (const Offer* theirs = find_offer(view.offers, other, *view.seat)) {
        text += fmt::format(" · offers {} until turn {}", pact_names[index(theirs->level)], theirs->lapses);
    }
    if (const Offer* ours = find_offer(view.offers, *view.seat, other)) {
        text += fmt::format(" · you offered {}", pact_names[index(ours->level)]);
    }
    return text;
}

/// A click drafts the proposal, and another takes it back.
void proposal_button(GameScreen& game, SeatId other, PactLevel level, const std::string& label, std::string_view tip,
                     ui::Look look) {
    const bool drafted = std::ranges::count(game.orders().frontier.proposals, Proposal{other, level}) > 0;
    order_button(
        game, label, pact_button_width, tip,
        [&](Orders& all) { set_proposal(all, other, drafted ? std::nullopt : std::optional(level)); },
        drafted ? ui::Look::chosen : look);
}

void draw_refusal(GameScreen& game, SeatId other, bool has_offer) {
    const bool notice = would_give_notice(game.view(), other);
    if (!notice && !has_offer) return;
    std::string tip = "Turns their offer down.";
    if (notice) {
        tip = plural(game.rules().pacts.notice_turns, "Leaving a pact takes {} turn of public notice.{}",
                     "Leaving a pact takes {} turns of public notice.{}",
                     has_offer ? " To keep the pact but refuse their offer, let the offer lapse." : "");
    }
    ui::same_line();
    proposal_button(game, other, PactLevel::none, notice ? "Give notice" : "Decline", tip, ui::Look::danger);
}

void draw_gift(GameScreen& game, SeatId other) {
    const std::vector<Gift>& gifts = game.orders().frontier.gifts;
    const auto ordered = std::ranges::find(gifts, other, &Gift::to);
    Gift gift = ordered == gifts.end() ? Gift{other} : *ordered;
    const Empire& empire = game.view().empire;
    bool changed = ui::stepper("tons", gift.tons, {0, static_cast<int>(empire.ore / one_ton)},
                               plural(gift.tons, "give {} ton", "give {} tons"), {200, 28});
    if (game.rules().treasury.enabled) {
        ui::same_line();
        changed |= ui::stepper("gold", gift.gold, {0, static_cast<int>(empire.gold / one_point), 50},
                               fmt::format("give {} gold", grouped(gift.gold)), {200, 28});
    }
    if (changed) game.control.order([&](Orders& all) { set_gift(all, gift); }, fmt::format("gift {}", index(other)));
}

void draw_relation(GameScreen& game, SeatId other) {
    const View& view = game.view();
    const ui::Scope scope(index(other));
    const PactLevel standing = pact_between(view, *view.seat, other);
    const bool team_mate = view[other].team != 0 && view[other].team == view[*view.seat].team;
    const Offer* offer = find_offer(view.offers, other, *view.seat);
    ui::seat_label(other, game.name_of(other));
    ui::same_line(12);
    ui::text(fmt::format("{} ★ · {}", view[other].stars, team_mate ? "Team mate" : standing_text(view, other)),
             Font::body, offer != nullptr ? ink::warning : ink::muted);
    if (!team_mate) {
        for (const PactLevel level : {PactLevel::truce, PactLevel::trade, PactLevel::alliance}) {
            if (level != PactLevel::truce) ui::same_line();
            const bool accepts = offer != nullptr && offer->level == level;
            proposal_button(game, other, level,
                            fmt::format("{} {}", accepts ? "Accept" : "Offer", pact_names[index(level)]),
                            pact_tips[index(level)], accepts ? ui::Look::primary : ui::Look::normal);
        }
    }
    if (!team_mate) draw_refusal(game, other, offer != nullptr);
    if (standing >= PactLevel::trade) draw_gift(game, other);
    ui::divider();
}

}  // namespace

void draw_pacts_page(GameScreen& game) {
    const View& view = game.view();
    ui::paragraph("A pact needs both sides. Your choices are sent when the turn ends, and every pact is public.",
                  Font::small);
    ui::gap(8);
    for (std::size_t seat = 0; seat < view.seats.size(); ++seat) {
        if (seat != index(*view.seat) && !view.seats[seat].out) draw_relation(game, static_cast<SeatId>(seat));
    }
    for (const Pact& pact : view.pacts) {
        if (pact.first == view.seat || pact.second == view.seat) continue;
        ui::paragraph(fmt::format("{} and {}: {}", game.name_of(pact.first), game.name_of(pact.second),
                                  pact_names[index(pact.level)]),
                      Font::small);
    }
}

}  // namespace brawl::client
