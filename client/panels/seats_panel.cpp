#include <bit>

#include "client/panels/odyssey/panels.hpp"
#include "client/panels/rivals_page.hpp"
#include "client/session/words/challenge_words.hpp"
#include "client/session/words/rival_words.hpp"
#include "client/session/words/sides.hpp"
#include "shared/game/frontier/diplomacy.hpp"
#include "shared/game/odyssey/beacons.hpp"

namespace brawl::client {
namespace {

constexpr std::array<std::string_view, 6> status_words{"planning", "ready", "AI", "offline", "stand-in", "out"};

/// This seat's offer to concede, or else its pact with the viewer, or else its team.
std::string bond_text(const View& view, SeatId seat) {
    if (view.concession.agreed.contains(seat) && !view.concession.leaders.contains(seat)) return "concedes";
    const Pact* pact = view.seat ? find_pact(view.pacts, *view.seat, seat) : nullptr;
    if (pact != nullptr) return std::string(pact_names[index(pact->level)]);
    return view[seat].team != 0 ? fmt::format("team {}", view[seat].team) : "";
}

std::string seat_tip(const GameScreen& game, SeatId seat) {
    const View& view = game.view();
    const std::string stars = is_won_by_stars(game.rules()) ? plural(view[seat].stars, "{} star of the {} to win",
                                                                     "{} stars of the {} to win", stars_to_win(view))
                                                            : plural(view[seat].stars, "{} star", "{} stars");
    std::string tip = fmt::format("{}\n{}\nLevel {}: {}", game.names()[index(seat)], stars, view[seat].level,
                                  abilities_text(abilities_of(view, seat)));
    if (const auto trait = trait_of(game.state().seats[index(seat)]))
        tip += fmt::format("\n{}: {}", trait->name, trait->manner);
    if (const Attitude* attitude = attitude_of(game.state(), seat))
        tip += fmt::format("\nAttitude to you: {}", attitude_text(*attitude));
    if (const auto& strength = view[seat].strength) {
        tip += plural(strength->ships, "\n{} ship, output {} a turn", "\n{} ships, output {} a turn",
                      points_text(strength->production));
    }
    for (const Pact& pact : view.pacts) {
        if (pact.first != seat && pact.second != seat) continue;
        tip += fmt::format("\n{}: {}{}", capitalised(pact_names[index(pact.level)]),
                           game.name_of(pact.first == seat ? pact.second : pact.first),
                           pact.ends > 0 ? fmt::format(", until turn {}", pact.ends) : "");
    }
    return tip + lore_text(view, seat);
}

Ink stars_ink(const View& view, SeatId seat) {
    if (view.outcome || view.rules->goal.enabled || !nears_victory(view, seat)) return ink::text;
    return is_allied(view, seat) ? ink::good : ink::danger;
}

void draw_side_total(const View& view, SeatSet side) {
    Label members;
    for (const SeatId seat : first_seats(view.seats.size())) {
        if (side.contains(seat)) members.emblem(seat, ui::seat_ink(seat));
    }
    ui::gap(-4);
    const Rect row = ui::reserve({0, 16});
    members.words("together", Font::small, ink::muted).draw(ui::canvas(), row.at(anchor::left), anchor::left);
    ui::draw_text(ui::canvas(), row.at(anchor::right),
                  fmt::format("{} of {} ★", stars_with_allies(view, first_of(side)), stars_to_win(view)), Font::label,
                  stars_ink(view, first_of(side)), anchor::right);
}

void draw_seat(const GameScreen& game, SeatId seat, float height, float stars_width) {
    const View& view = game.view();
    Rect row = ui::reserve({0, height});
    if (ImGui::IsItemHovered()) ui::tooltip(seat_tip(game, seat));
    const float face = height + 4;
    draw_seat_face(game, {row.min - Vec{4, 2}, row.min + Vec{face - 4, face - 2}}, seat);
    row.min.x += face + 2;
    ui::Canvas& on = ui::canvas();
    const Ink colour = ui::faded(ui::seat_ink(seat), view[seat].out ? 0.45F : 1);
    const SeatStatus status = view[seat].out ? SeatStatus::out : game.state().seats[index(seat)].status;
    const std::string bond = bond_text(view, seat);
    // A rival's face says that it is an AI, which leaves room for its trait.
    const SeatInfo& info = game.state().seats[index(seat)];
    const Character* rival = find_character(info.character);
    const std::string_view doing = rival != nullptr && !view[seat].out ? (bond.empty() ? trait_of(info)->name : "")
                                   : view.outcome && !view[seat].out   ? ""
                                                                       : status_words[index(status)];
    std::string state = fmt::format("{}{}{}", bond, bond.empty() || doing.empty() ? "" : " · ", doing);
    // The name needs the rest. Who is awaited also shows above End turn.
    if (!bond.empty() && ui::text_size(state, Font::small).x > row.size().x - stars_width - 70) state = bond;

    ui::draw_text(on, row.at(anchor::top_right), fmt::format("{} ★", view[seat].stars), Font::label,
                  stars_ink(view, seat), anchor::top_right);
    const Rect state_box =
        ui::draw_text(on, row.at(anchor::top_right) - Vec{stars_width, 0},
                      ui::fitted(state, Font::small,
                                 row.size().x - stars_width - (seat == view.seat && !view[seat].lore.people ? 48 : 70)),
                      Font::small, status == SeatStatus::ready ? ink::good : ink::muted, anchor::top_right);
    ui::draw_emblem(on, row.min + Vec{6, 8}, 5.5F, seat, colour);
    const auto people = view[seat].lore.people;
    const float room = state_box.min.x - row.min.x - (people ? 44 : 24);
    const std::string label =
        ui::fitted(rival != nullptr ? std::string(rival->name) : game.name_of(seat), Font::label, room);
    const Rect name = ui::draw_text(on, row.min + Vec{18, 0}, label, Font::label, colour);
    if (people) draw_people_emblem(on, {name.max.x + 13, row.min.y + 8}, 8, game.rules().peoples[*people]);
    const float share = static_cast<float>(view[seat].stars) / stars_to_win(view);
    Rect bar{row.min + Vec{0, height > 22 ? 20.0F : 17.0F}, row.max};
    if (game.rules().beacons.enabled && std::ranges::any_of(view.seats, &SeatView::beacons)) {
        // The second way to win has the end of the bar, with a notch for each beacon that it takes.
        const int needed = beacons_to_win(game.rules(), view.space);
        const float notch = std::floor(std::min(20.0F, bar.size().x * 0.4F / static_cast<float>(needed)));
        for (int beacon = needed; beacon-- > 0; bar.max.x -= notch) {
            ui::draw_bar(on, {{bar.max.x - notch + 3, bar.min.y}, bar.max}, beacon < view[seat].beacons ? 1 : 0,
                         aether_ink);
        }
        bar.max.x -= 6;
    }
    // Its allies' stars carry the bar on, paler.
    const float joint = std::min(1.0F, static_cast<float>(stars_with_allies(view, seat)) / stars_to_win(view));
    ui::draw_bar(on, bar, share, colour);
    if (joint > share) ui::draw_box(on, {bar.min, bar.at({joint, 1})}, ui::faded(colour, 0.4F), 0, bar.size().y / 2);
}

}  // namespace

void draw_seat_rows(const GameScreen& game, bool roomy) {
    const std::size_t count = std::min(game.view().seats.size(), game.state().seats.size());
    const int most_stars = std::ranges::max(game.view().seats, {}, &SeatView::stars).stars;
    const float stars_width = std::max(40.0F, ui::text_size(fmt::format("{} ★", most_stars), Font::label).x + 10);
    for (std::size_t seat = 0; seat < count; ++seat) {
        if (seat > 0) ui::gap(roomy ? 1 : -4);
        draw_seat(game, static_cast<SeatId>(seat), roomy ? 26 : 19, stars_width);
    }
    if (!is_won_by_stars(game.rules())) return;
    for (const SeatSet side : sides_of(game.view())) {
        if (!std::has_single_bit(side.bits)) draw_side_total(game.view(), side);
    }
}

float draw_seats_panel(const GameScreen& game, float top) {
    const Rect screen = ui::screen();
    const float most = screen.size().y * (top > column_top ? 0.19F : 0.36F);
    const ui::Panel panel("seats", {.at = {screen.max.x - screen_margin, top},
                                    .pivot = anchor::top_right,
                                    .size = {right_column_width(), 0},
                                    .max_height = most});
    draw_seat_rows(game, game.view().seats.size() * 35.0F + 20 < most);
    return panel.box().max.y;
}

}  // namespace brawl::client
