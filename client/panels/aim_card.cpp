#include "client/panels/odyssey/panels.hpp"
#include "client/session/words/challenge_words.hpp"
#include "shared/game/odyssey/spells.hpp"

namespace brawl::client {
namespace {

/// Next to the target, where it hides least: not the stars that send, their routes, or the columns of panels.
Vec card_corner(const GameScreen& game, StarId target, Vec size) {
    // A cramped map has no room for it, so it lies over the column of panels.
    if (ui::cramped()) return {ui::screen().max.x - screen_margin - size.x, column_top};
    const Vec star = game.map.place_of(target);
    Rect free = game.map.camera.window().grown(-6);
    constexpr float hint_banner_height = 50;
    if (game.control.tool() != Tool::select || game.selection().gathering) free.min.y += hint_banner_height;
    const Vec reach = size * 0.5F + Vec{game.map.radius() + 34, game.map.radius() + 40};
    Vec best;
    int least = std::numeric_limits<int>::max();
    for (const Vec way :
         {Vec{1, 0}, Vec{-1, 0}, Vec{0, 1}, Vec{0, -1}, Vec{1, 0.7F}, Vec{1, -0.7F}, Vec{-1, 0.7F}, Vec{-1, -0.7F}}) {
        const Vec wanted = star + Vec{way.x * reach.x, way.y * reach.y} - size * 0.5F;
        const Vec corner{std::max(free.min.x, std::min(wanted.x, free.max.x - size.x)),
                         std::max(free.min.y, std::min(wanted.y, free.max.y - size.y))};
        const Rect covered = Rect{corner, corner + size}.grown(game.map.radius() + 14);
        int hidden = covered.contains(star) ? 1000 : 0;
        for (const StarId source : game.selection().stars) {
            for (const float share : {0.0F, 0.3F, 0.6F}) {
                hidden += covered.contains(between(game.map.place_of(source), star, share));
            }
        }
        if (hidden >= least) continue;
        least = hidden;
        best = corner;
    }
    return best;
}

void draw_ships_line(const GameScreen& game, std::string_view name, const Ships& ships, std::optional<SeatId> owner) {
    const Rect line = ui::reserve({0, 18});
    Label counts;
    counts.ships(roster_of(game.view(), owner), ships, ui::seat_ink(owner), ink::text, Font::strong);
    counts.draw(ui::canvas(), line.at(anchor::right), anchor::right);
    ui::draw_text(ui::canvas(), line.min, ui::fitted(name, Font::body, line.size().x - counts.size().x - 6), Font::body,
                  ink::muted);
}

/// The chance against what is there, then the chance if the rival brings up the ships in sight.
void draw_attack_heading(const GameScreen& game, const Prospect& prospect) {
    const StarView& target = game.view().stars[prospect.target];
    const auto once_settled = [&](std::optional<double> chance) { return prospect.settled ? chance : std::nullopt; };
    chance_meter(fmt::format("Attack {}", target.name), once_settled(prospect.chance));
    ui::paragraph(worth_text(game.view(), target), Font::small);
    if (target.body.relic != Relic::none) {
        ui::gap(-4);
        ui::paragraph(fmt::format("Relic: {}", relic_text(game.rules(), target.body.relic)), Font::small, ink::warning);
    }
    draw_prize_lines(game.view(), target);
    const Ships defenders = defence_under(game.view(), game.orders(), target, prospect.arrival).ships;
    if (defenders.empty()) {
        ui::figure("Defenders", "none");
    } else {
        draw_ships_line(game, "Defenders", defenders, target.owner);
    }
    if (prospect.help.empty()) return;
    chance_meter("If help arrives", once_settled(prospect.chance_with_help));
    draw_ships_line(game, "Help in sight", prospect.help, target.owner);
}

void draw_prospect(const GameScreen& game, const Prospect& prospect) {
    const View& view = game.view();
    const bool transfer = prospect.kind == Prospect::Kind::transfer;
    const bool enough = game.control.sending().amount.mode == Amount::Mode::enough;
    draw_ships_line(game, enough && !transfer ? "Enough" : "Send", prospect.ships, view.seat);
    if (prospect.moves.size() > most_lines_to_one_place)
        ui::figure("From", plural(std::ssize(prospect.moves), "{} star", "{} stars"));
    if (!prospect.joining.empty()) draw_ships_line(game, "With others due then", prospect.joining, view.seat);
    const bool staggered = prospect.last_arrival != prospect.arrival;
    if (staggered) {
        ui::figure("Arrive", fmt::format("turns {} to {}", prospect.arrival, prospect.last_arrival));
    } else {
        ui::figure(fmt::format("{} in {}", prospect.moves.size() > 1 ? "Together" : "Arrives",
                               turns_until(view, prospect.arrival)),
                   fmt::format("end of turn {}", prospect.arrival));
    }
    if (prospect.arrival > game.rules().turn_limit) {
        ui::paragraph(fmt::format("Too late: turn {} is the last", game.rules().turn_limit), Font::small, ink::warning);
    } else if (game.state().challenge) {
        const std::string late = lateness_text(game.state().challenge->par, view.turn, prospect.arrival);
        if (!late.empty()) ui::paragraph(late, Font::small, ink::warning);
    }
    if (transfer) return;
    if (prospect.chance >= 0.01) {
        const std::string left = grouped(std::lround(prospect.survivors));
        const int fighting = prospect.fighting.total();
        ui::figure("Left if won",
                   fighting < 1000 ? fmt::format("about {} of {}", left, fighting) : fmt::format("about {}", left));
    }
    if (prospect.retreat_chance > 0) ui::figure("Falls back", chance_text(prospect.retreat_chance));

    ui::gap(3);
    const auto note = [](const std::string& words, Ink colour) {
        ui::gap(-2);
        ui::paragraph(words, Font::small, colour);
    };
    if (const auto chance = prospect.safe_chance(); enough && chance && *chance < enough_chance) {
        const double percent = std::floor(*chance * 1000) / 10;
        note(prospect.help.empty() ? fmt::format("All the ships give only {:.1f}%", percent)
                                   : fmt::format("If help arrives, all the ships give only {:.1f}%", percent),
             ink::warning);
    } else if (enough && !prospect.help.empty()) {
        note("“Enough” allows for that help", ink::muted);
    }
    const std::string margin = prospect.exact ? "" : " (±1%)";
    if (prospect.kind == Prospect::Kind::relief)
        return note("Against the next attack they can meet" + margin, ink::muted);
    if (staggered) note("For the first ships to arrive, alone", ink::warning);
    const StarView& target = view.stars[prospect.target];
    const std::string_view unknown = !target.owner                   ? ""
                                     : game.rules().defences.enabled ? "; more may come, or mines lie hidden"
                                                                     : "; more may come";
    note(fmt::format("{}{}{}", basis_of_odds(view, target), margin, unknown),
         view.is_live(target) ? ink::muted : ink::warning);
}

}  // namespace

void draw_aim_card(GameScreen& game, const Prospect& prospect, float& height) {
    const float card_width = ui::cramped() ? right_column_width() : 272;
    const ui::Panel card("aim", {.at = card_corner(game, prospect.target, {card_width, height}),
                                 .size = {card_width, 0},
                                 .padding = {16, 12},
                                 .inert = true});
    if (std::exchange(height, card.box().size().y) != card.box().size().y) ui::request_frame();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 6});
    const std::string name = star_name(game.view(), prospect.target);
    if (!prospect.refusal.empty()) {
        ui::paragraph("Cannot send to " + name, Font::strong, ink::danger);
        ui::paragraph(prospect.refusal, Font::small);
    } else {
        if (prospect.kind == Prospect::Kind::transfer) {
            ui::paragraph("Move to " + name, Font::strong, ink::text);
        } else {
            if (prospect.kind == Prospect::Kind::attack) {
                draw_attack_heading(game, prospect);
            } else {
                chance_meter(fmt::format("Hold {}", name), prospect.settled ? prospect.chance : std::nullopt);
            }
            ui::gap(3);
        }
        draw_prospect(game, prospect);
        ui::text(fmt::format("{} all · {} half · {} enough · {}/{} −/+", game.key(Command::send_all),
                             game.key(Command::send_half), game.key(Command::send_enough),
                             game.key(Command::send_fewer), game.key(Command::send_more)),
                 Font::small, ink::faint);
    }
    ImGui::PopStyleVar();
}

}  // namespace brawl::client
