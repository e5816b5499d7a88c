#include "client/panels/panels.hpp"

namespace brawl::client {
namespace {

/// Next to the target, where it hides least: not the stars that send, their routes, or the columns of panels.
Vec card_corner(const Board& board, StarId target, Vec size) {
    // A cramped map has no room for it, so it lies over the column of panels.
    if (ui::cramped()) return {ui::screen().max.x - screen_margin - size.x, column_top};
    const Vec star = board.map.place_of(target);
    Rect free = board.map.camera.window().grown(-6);
    constexpr float hint_banner_height = 50;
    if (board.tool != Tool::select || board.selection.gathering) free.min.y += hint_banner_height;
    const Vec reach = size * 0.5F + Vec{board.map.radius() + 34, board.map.radius() + 40};
    Vec best;
    int least = std::numeric_limits<int>::max();
    for (const Vec way :
         {Vec{1, 0}, Vec{-1, 0}, Vec{0, 1}, Vec{0, -1}, Vec{1, 0.7F}, Vec{1, -0.7F}, Vec{-1, 0.7F}, Vec{-1, -0.7F}}) {
        const Vec wanted = star + Vec{way.x * reach.x, way.y * reach.y} - size * 0.5F;
        const Vec corner{std::max(free.min.x, std::min(wanted.x, free.max.x - size.x)),
                         std::max(free.min.y, std::min(wanted.y, free.max.y - size.y))};
        const Rect covered = Rect{corner, corner + size}.grown(board.map.radius() + 14);
        int hidden = covered.contains(star) ? 1000 : 0;
        for (const StarId source : board.selection.stars) {
            for (const float share : {0.0F, 0.3F, 0.6F}) {
                hidden += covered.contains(between(board.map.place_of(source), star, share));
            }
        }
        if (hidden >= least) continue;
        least = hidden;
        best = corner;
    }
    return best;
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
    const bool transfer = prospect.kind == Prospect::Kind::transfer;
    const bool enough = board.sending.amount.mode == Amount::Mode::enough;
    draw_ships_line(board, enough && !transfer ? "Enough" : "Send", prospect.ships);
    if (!prospect.joining.empty()) draw_ships_line(board, "With others due then", prospect.joining);
    const bool staggered = prospect.last_arrival != prospect.arrival;
    if (staggered) {
        ui::figure("Arrive", fmt::format("turns {} to {}", prospect.arrival, prospect.last_arrival));
    } else {
        ui::figure(fmt::format("{} in {}", prospect.moves.size() > 1 ? "Together" : "Arrives",
                               turns_until(view, prospect.arrival)),
                   fmt::format("end of turn {}", prospect.arrival));
    }
    if (prospect.arrival > board.rules().turn_limit) {
        ui::paragraph(fmt::format("Too late: turn {} is the last", board.rules().turn_limit), Font::small,
                      ink::warning);
    }
    if (transfer) return;
    if (prospect.chance >= 0.01) {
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
    if (enough && falls_short) {
        note(fmt::format("All the ships give only {:.1f}%", std::floor(*prospect.chance * 1000) / 10), ink::warning);
    }
    if (!prospect.exact) note("An estimate, within one point", ink::muted);
    if (prospect.kind == Prospect::Kind::relief) return note("Against the next attack they can meet", ink::muted);
    if (staggered) note("For the first ships to arrive, alone", ink::warning);
    const StarView& target = view.stars[prospect.target];
    Ink colour = view.is_live(target) ? ink::muted : ink::warning;
    for (const std::string& line : caveats(view, target)) note(line, std::exchange(colour, ink::muted));
}

}  // namespace

void draw_aim_lines(Board& board, const Prospect& prospect) {
    const Vec target = board.map.place_of(prospect.target);
    const Ink colour = prospect.refusal.empty() ? ink::white : ui::faded(ink::danger, 0.7F);
    const float clear = board.map.radius() + 7;
    for (const StarId source : board.sources()) {
        const bool sends = std::ranges::count(prospect.moves, source, &Move::from) > 0;
        if (source == prospect.target || (!sends && prospect.refusal.empty())) continue;
        const Vec from = board.map.place_of(source);
        const Vec heading = unit(target - from);
        draw_dashes(from + heading * clear, target - heading * (clear + 6), colour, {.dash = 3, .gap = 5, .width = 2});
        board.map.note_line(from, target);
        draw_arrow_head(target - heading * (clear - 3), heading, 10, colour);
    }
}

void draw_aim_card(Board& board, const Prospect& prospect) {
    const float card_width = ui::cramped() ? right_column_width() : 272;
    const ui::Panel card("aim", {.at = card_corner(board, prospect.target, {card_width, board.aim_card_height}),
                                 .size = {card_width, 0},
                                 .padding = {16, 12},
                                 .inert = true});
    if (std::exchange(board.aim_card_height, card.box().size().y) != card.box().size().y) ui::request_frame();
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
