#include "client/panels/concession_controls.hpp"

#include "client/panels/panels.hpp"
#include "client/panels/rivals_page.hpp"
#include "client/session/words/rival_words.hpp"
#include "client/ui/control_list.hpp"
#include "shared/game/concession.hpp"

namespace brawl::client {

void draw_concession_line(GameScreen& game) {
    constexpr float button_width = 160;
    const View& view = game.view();
    if (view.rules->goal.enabled) return;
    const Rect words = ui::reserve({-button_width - 12, 28});
    const bool drafted = game.orders().concede.has_value();
    const std::string standing =
        drafted ? "The others hear of it when the turn ends." : concession_text(view, game.names());
    ui::draw_text(ui::canvas(), words.at(anchor::right), ui::fitted(standing, Font::small, words.size().x), Font::small,
                  view.concession.agreed.empty() && !drafted ? ink::muted : ink::warning, anchor::right);
    ui::tooltip(standing);
    ui::list_control("concession", words, ui::Listed::text, standing);
    const bool leads = leading_side(view).contains(*view.seat);
    if (leads && view.concession.agreed.empty()) return;
    const bool agreed = view.concession.agreed.contains(*view.seat);
    ui::same_line(12);
    order_button(
        game,
        drafted  ? "Cancel that"
        : agreed ? "Take it back"
        : leads  ? "Accept"
                 : "Offer to concede",
        button_width,
        "Sent when the turn ends, and public. You play on until all have agreed. It lapses if the lead changes.",
        [&](Orders& all) { all.concede = drafted ? std::nullopt : std::optional(!agreed); },
        drafted ? ui::Look::chosen : ui::Look::normal);
}

bool VictoryOffer::draw(GameScreen& game, float foot) {
    const View& view = game.view();
    const bool offered = game.control.can_order() && is_offered_victory(view);
    put_off_ = put_off_ && offered;
    if (!offered || put_off_ || game.orders().concede) return false;
    const ui::Panel panel(
        "victory offer",
        {.at = {game.map.camera.window().centre().x, foot}, .pivot = anchor::bottom, .size = {370, 0}});
    ui::text("All your rivals concede", Font::strong, ink::good);
    const Rect faces = ui::reserve({0, 44});
    std::vector<SeatId> rivals;
    for (const SeatId seat : first_seats(view.seats.size())) {
        if (view.concession.agreed.contains(seat) && !view.concession.leaders.contains(seat)) rivals.push_back(seat);
    }
    const float step = std::min(50.0F, (faces.size().x - 44) / std::max(1.0F, static_cast<float>(rivals.size()) - 1));
    for (Vec corner = faces.min; const SeatId seat : rivals) {
        draw_seat_face(game, {corner, corner + Vec{44, 44}}, seat);
        corner.x += step;
    }
    const float half = ui::share_of_room(2);
    const bool accepts =
        small_button("Accept victory", half, "Ends this turn, and with it the game.", true, ui::Look::primary);
    ui::same_line();
    put_off_ = small_button("Fight on", half, game.with_key("You can accept later, in the Council", Command::council));
    if (!accepts || !game.control.order([](Orders& all) { all.concede = true; })) return true;
    game.control.end_turn();
    if (!game.control.awaited().empty()) game.context.notify("You win as soon as the others have ended this turn");
    return true;
}

}  // namespace brawl::client
