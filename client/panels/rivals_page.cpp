#include "client/panels/rivals_page.hpp"

#include "client/map/fitted_name.hpp"
#include "client/map/portraits/portrait.hpp"
#include "client/panels/concession_controls.hpp"
#include "client/panels/panels.hpp"
#include "client/session/words/rival_words.hpp"
#include "shared/game/frontier/diplomacy.hpp"
#include "shared/game/frontier/regard.hpp"

namespace brawl::client {
namespace {

constexpr float rivals_foot_height = 50;
constexpr float rival_row_height = 54;

bool has_offered(const View& view, SeatId other) {
    return find_offer(view.offers, other, *view.seat) != nullptr;
}

/// One who waits for an answer, or else the first who is still in.
SeatId most_pressing(const View& view) {
    return std::ranges::min(first_seats(view.seats.size()), {}, [&](SeatId seat) {
        return std::tuple(seat == view.seat, view[seat].out, !has_offered(view, seat));
    });
}

std::string bond_with(const View& view, SeatId other) {
    if (view[other].out) return "Out";
    if (const Offer* offer = find_offer(view.offers, other, *view.seat)) {
        return fmt::format("Offers {}", pact_names[index(offer->level)]);
    }
    if (const Pact* pact = find_pact(view.pacts, *view.seat, other)) return capitalised(pact_names[index(pact->level)]);
    return is_allied(view, other) ? "Team mate" : "";
}

void draw_rival_row(const GameScreen& game, Rect row, SeatId seat) {
    const View& view = game.view();
    ui::Canvas& on = ui::canvas();
    draw_seat_face(game, {row.min + Vec{5, 5}, row.min + Vec{49, 49}}, seat);
    const float width = row.size().x - 62;
    ui::draw_emblem(on, row.min + Vec{63, 17}, 5, seat, ui::seat_ink(seat));
    ui::draw_text(on, row.min + Vec{74, 9}, fitted_name(game.name_of(seat), Font::label, width - 16), Font::label,
                  ui::seat_ink(seat));
    std::string words = fmt::format("{} ★", view[seat].stars);
    const Attitude* attitude = attitude_of(game.state(), seat);
    if (const std::string bond = bond_with(view, seat); !bond.empty()) words += " · " + bond;
    if (attitude != nullptr) words += fmt::format(" · {}", regard_steps[index(regard_of(attitude->score))].name);
    ui::draw_text(on, row.min + Vec{57, 29}, ui::fitted(words, Font::small, width), Font::small,
                  has_offered(view, seat) ? ink::warning : ink::muted);
}

void draw_call_for_help(GameScreen& game, SeatId seat) {
    if (!game.control.is_ai_ally(seat)) return;
    ui::gap(4);
    if (small_button(
            "Ask to attack or defend…", 0,
            "Then click a star: an enemy's to have it attacked, or one of yours or theirs to have it defended.")) {
        game.control.ask_for_help(seat);
    }
}

void draw_introduction(GameScreen& game, SeatId seat) {
    const View& view = game.view();
    const float side = ui::cramped() ? 84 : 156;
    draw_seat_face(game, ui::reserve({side, side}), seat);
    ui::same_line(16);
    ImGui::BeginGroup();
    ui::text(fitted_name(game.name_of(seat), Font::heading, ui::room()), Font::heading, ui::seat_ink(seat));
    ui::gap(-6);
    const std::string standing = plural(view[seat].stars, "{} star, level {}", "{} stars, level {}", view[seat].level);
    const auto people = view[seat].lore.people;
    ui::text(people ? fmt::format("{} · {}", game.rules().peoples[*people].name, standing) : standing, Font::small,
             ink::muted);
    if (const auto trait = trait_of(game.state().seats[index(seat)])) {
        ui::text(trait->name, Font::strong);
        ui::gap(-6);
        ui::paragraph(trait->manner, Font::small);
    }
    const std::vector<ChatLine>& chat = game.state().chat;
    const auto last = std::find_if(chat.rbegin(), chat.rend(), [&](const ChatLine& line) {
        return line.from == seat && line.remark != Remark::none && game.hears(line);
    });
    if (last != chat.rend()) ui::paragraph(fmt::format("“{}”", last->text), Font::small, ink::text);
    if (!view[seat].out) draw_call_for_help(game, seat);
    ImGui::EndGroup();
}

/// A scale with a part for each step, and a needle.
void draw_attitude_scale(int score) {
    constexpr float lowest = -70;
    constexpr float highest = 100;
    const Rect box = ui::reserve({0, 12});
    const auto x_of = [&](int points) {
        return box.at({(std::clamp(static_cast<float>(points), lowest, highest) - lowest) / (highest - lowest), 0}).x;
    };
    std::string tip;
    for (std::size_t step = 0; step < regard_steps.size(); ++step) {
        const RegardStep& here = regard_steps[step];
        const float right = step + 1 < regard_steps.size() ? x_of(regard_steps[step + 1].from) - 2 : box.max.x;
        const float opacity = step == index(regard_of(score)) ? 1 : 0.28F;
        ui::draw_box(ui::canvas(), {{x_of(here.from), box.min.y + 3}, {right, box.max.y - 3}},
                     ui::faded(attitude_ink(here.from), opacity), 0, 2);
        tip += step == 0
                   ? fmt::format("{}: {}", capitalised(here.name), here.effect)
                   : fmt::format("\n{}, from {}: {}", capitalised(here.name), signed_text(here.from), here.effect);
    }
    ui::draw_box(ui::canvas(), {{x_of(score) - 2, box.min.y - 1}, {x_of(score) + 2, box.max.y + 1}}, ink::white,
                 ink::space, 2);
    ui::tooltip(tip);
}

void draw_attitude(const Attitude& attitude, bool allied) {
    section("Attitude to you");
    ui::text(attitude_text(attitude), Font::strong, attitude_ink(attitude.score));
    draw_attitude_scale(attitude.score);
    if (!allied) ui::paragraph(regard_steps[index(regard_of(attitude.score))].effect, Font::small);
    for (const Attitude::Reason& reason : attitude.reasons) {
        const float width = ui::room() - 40;
        const Rect line = ui::reserve({0, ui::text_size(reason.text, Font::small, width).y - 4});
        ui::draw_text(ui::canvas(), line.min + Vec{30, 0}, signed_text(reason.points), Font::label,
                      reason.points > 0 ? ink::good : ink::danger, anchor::top_right);
        ui::draw_text(ui::canvas(), line.min + Vec{40, 0}, reason.text, Font::small, ink::text, anchor::top_left,
                      width);
    }
    if (attitude.reasons.empty()) ui::text("Nothing has passed between you.", Font::small, ink::muted);
}

void draw_rival(GameScreen& game, SeatId seat) {
    const ui::Scope scope(index(seat));
    draw_introduction(game, seat);
    if (game.view()[seat].out) return;
    const Attitude* attitude = attitude_of(game.state(), seat);
    const bool columns = attitude != nullptr && ImGui::BeginTable("dealings", 2, ImGuiTableFlags_SizingStretchSame);
    if (columns) {
        ImGui::TableNextColumn();
        draw_attitude(*attitude, is_allied(game.view(), seat));
        ImGui::TableNextColumn();
        ImGui::Indent(12);
    }
    if (game.rules().pacts.enabled) draw_pact_controls(game, seat);
    if (!columns) return;
    ImGui::Unindent(12);
    ImGui::EndTable();
}

}  // namespace

void draw_seat_face(const GameScreen& game, Rect box, SeatId seat) {
    const Attitude* attitude = attitude_of(game.state(), seat);
    const Regard regard = attitude != nullptr ? regard_of(attitude->score) : Regard::neutral;
    const SeatInfo& info = game.state().seats[index(seat)];
    draw_face(ui::canvas(), box, seat, face_of(game.view(), seat, info.name, info.character),
              {.cheer = (regard > Regard::neutral ? 1 : 0) - (regard < Regard::neutral ? 1 : 0),
               .opacity = game.view()[seat].out ? 0.35F : 1});
}

Ink attitude_ink(int score) {
    constexpr std::array inks{ink::danger, ui::rgb(0xffab70), ink::muted, ui::rgb(0xc8e088), ink::good, ink::accent};
    return inks[index(regard_of(score))];
}

void RivalsPage::draw_list(GameScreen& game) {
    const ui::Region list("seats", {ui::cramped() ? 190.0F : 236.0F, -rivals_foot_height});
    for (const SeatId seat : first_seats(game.view().seats.size())) {
        if (seat == game.view().seat) continue;
        const ui::Scope scope(index(seat));
        const ui::Touch row = ui::list_row("seat", rival_row_height, seat == chosen_, game.name_of(seat));
        if (row.pressed) chosen_ = seat;
        if (ImGui::IsItemVisible()) draw_rival_row(game, row.box, seat);
        ui::gap(-6);
    }
}

void RivalsPage::draw(GameScreen& game) {
    const bool just_opened = std::exchange(drawn_in_, ImGui::GetFrameCount()) < ImGui::GetFrameCount() - 1;
    const SeatId pressing = most_pressing(game.view());
    if (!chosen_ || chosen_ == game.view().seat || (just_opened && has_offered(game.view(), pressing)))
        chosen_ = pressing;
    draw_list(game);
    ui::same_line(18);
    {
        const ui::Region rival("rival", {0, -rivals_foot_height});
        draw_rival(game, *chosen_);
    }
    ui::divider();
    ui::checkbox("Banter", game.context.settings.banter);
    ui::tooltip("Whether rivals speak unasked. They always answer your offers and pings.");
    ui::same_line(24);
    draw_concession_line(game);
}

}  // namespace brawl::client
