#include "client/panels/panels.hpp"

namespace brawl::client {
namespace {

constexpr float card_width = 272;

/// Beside the target on the side away from the fleet, unless a column of panels is in the way.
ui::PanelOptions card_options(const Board& board, StarId target) {
    const Vec star = board.map.place_of(target);
    const Rect free = board.map.camera.window();
    const float reach = board.map.radius() + 34;
    const bool fits_right = star.x + reach + card_width < free.max.x;
    const bool fits_left = star.x - reach - card_width > free.min.x;
    const bool comes_from_right = board.map.place_of(board.selection.stars.front()).x > star.x;
    const bool left = fits_left == fits_right ? fits_left && comes_from_right : fits_left;
    const float x =
        std::clamp(left ? star.x - reach - card_width : star.x + reach, 0.0F, ui::screen().max.x - card_width);
    // The pivot slides with the star, which keeps a card of any height on screen.
    const float y = std::clamp(star.y, column_top, ui::screen().max.y - screen_margin);
    const float share = (y - column_top) / (ui::screen().max.y - screen_margin - column_top);
    return {.at = {x, y}, .pivot = {0, share}, .size = {card_width, 0}, .padding = {16, 12}, .inert = true};
}

void draw_ships_line(const Board& board, std::string_view name, const Ships& ships) {
    const Rect line = ui::reserve({0, 18});
    ui::draw_text(ui::canvas(), line.min, name, Font::body, ink::muted);
    Label()
        .ships(board.rules(), ships, ui::seat_ink(board.view().seat), ink::text, Font::strong)
        .draw(ui::canvas(), line.at(anchor::right), anchor::right);
}

void draw_prospect(const Board& board, const Prospect& prospect) {
    const View& view = board.view();
    draw_ships_line(board, board.sending.amount.mode == Amount::Mode::enough ? "Enough" : "Send", prospect.ships);
    if (!prospect.joining.empty()) draw_ships_line(board, "With others due then", prospect.joining);
    const bool staggered = prospect.last_arrival != prospect.arrival;
    if (staggered) {
        ui::figure("Arrive", fmt::format("turns {} to {}", prospect.arrival, prospect.last_arrival));
    } else {
        ui::figure(fmt::format("{} in {}", prospect.moves.size() > 1 ? "Together" : "Arrives",
                               turns_until(view, prospect.arrival)),
                   fmt::format("end of turn {}", prospect.arrival));
    }
    if (prospect.kind == Prospect::Kind::transfer) return;
    if (prospect.chance > 0) {
        ui::figure("Ships left if won",
                   fmt::format("about {} of {}", std::lround(prospect.survivors), prospect.fighting.total()));
    }
    if (prospect.retreat_chance > 0) ui::figure("Falls back", chance_text(prospect.retreat_chance));

    ui::gap(3);
    const auto note = [](const std::string& words, Ink colour) {
        ui::gap(-2);
        ui::paragraph(words, Font::small, colour);
    };
    const bool falls_short = prospect.chance && *prospect.chance < enough_chance;
    if (board.sending.amount.mode == Amount::Mode::enough && falls_short)
        note("Even all the ships fall short of 90%", ink::warning);
    if (!prospect.exact) note("An estimate, within one point", ink::muted);
    if (prospect.kind == Prospect::Kind::relief) return note("Against the next attack they can meet", ink::muted);
    if (staggered) note("For the first ships to arrive, alone", ink::warning);
    const StarView& target = view.stars[prospect.target];
    Ink colour = view.is_live(target) ? ink::muted : ink::warning;
    for (const std::string& line : caveats(view, target)) note(line, std::exchange(colour, ink::muted));
}

}  // namespace

void draw_aim_lines(const Board& board, const Prospect& prospect) {
    const Vec target = board.map.place_of(prospect.target);
    const Ink colour = prospect.refusal.empty() ? ink::white : ui::faded(ink::danger, 0.7F);
    const float clear = board.map.radius() + 7;
    for (const StarId source : board.sources()) {
        const bool sends = std::ranges::count(prospect.moves, source, &Move::from) > 0;
        if (source == prospect.target || (!sends && prospect.refusal.empty())) continue;
        const Vec from = board.map.place_of(source);
        const Vec heading = unit(target - from);
        draw_dashes(from + heading * clear, target - heading * (clear + 6), colour, {.dash = 3, .gap = 5, .width = 2});
        draw_arrow_head(target - heading * (clear - 3), heading, 10, colour);
    }
}

void draw_aim_card(Board& board, const Prospect& prospect) {
    const ui::Panel card("aim", card_options(board, prospect.target));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 6});
    const std::string name = star_name(board.view(), prospect.target);
    if (!prospect.refusal.empty()) {
        ui::paragraph("Cannot send to " + name, Font::strong, ink::danger);
        ui::paragraph(prospect.refusal, Font::small);
    } else {
        if (prospect.kind == Prospect::Kind::transfer) {
            ui::paragraph("Move to " + name, Font::strong, ink::text);
        } else {
            chance_meter((prospect.kind == Prospect::Kind::attack ? "Attack " : "Hold ") + name,
                         prospect.settled ? prospect.chance : std::nullopt);
            ui::gap(3);
        }
        draw_prospect(board, prospect);
        ui::text(fmt::format("{} all · {} half · {} enough · {}/{} −/+", board.key(Command::send_all),
                             board.key(Command::send_half), board.key(Command::send_enough),
                             board.key(Command::send_fewer), board.key(Command::send_more)),
                 Font::small, ink::faint);
    }
    ImGui::PopStyleVar();
}

}  // namespace brawl::client
