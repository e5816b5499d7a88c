#include "client/scenes/play/watch_bar.hpp"

#include <fmt/format.h>

#include "client/session/defeat.hpp"

namespace brawl::client {
namespace {

void draw_pace(Context& context, Session& session) {
    static constexpr std::array<std::uint32_t, 5> paces{2000, 1000, 330, 100, 20};
    static const std::vector<std::string> labels{"0.5×", "1×", "3×", "10×", "50×"};
    const bool paused = session.state().paused;
    if (ui::icon_button("pause", paused ? ui::Icon::play : ui::Icon::pause,
                        {.look = ui::Look::primary, .size = {56, ui::control_height}}) ||
        context.commands.pressed(Command::replay_play)) {
        session.change_settings({.paused = !paused});
    }
    ui::same_line();
    const int present = place_in(paces, session.game().info.settings.pace_ms);
    int chosen = present;
    ui::segments("pace", chosen, labels, 250);
    if (context.commands.pressed(Command::replay_back)) chosen = std::max(chosen - 1, 0);
    if (context.commands.pressed(Command::replay_forward)) {
        chosen = std::min(chosen + 1, static_cast<int>(paces.size()) - 1);
    }
    if (chosen != present) session.change_settings({.pace_ms = paces[chosen]});
}

void draw_finishing(Session& session) {
    const std::string progress = fmt::format("The AI is playing the game out: turn {}", session.game().info.turn);
    form_label(progress, {}, ui::text_size(progress).x + 8);
    if (ui::button("Watch instead")) session.watch_to_end(Finish::turn_by_turn);
}

}  // namespace

void draw_watch_bar(ServerContext& server) {
    Session& session = server.session;
    const GameInfo& info = session.game().info;
    const bool only_ai =
        std::ranges::none_of(info.seats, [](const GameSeat& seat) { return seat.has_player() && !seat.out; });
    const bool sets_pace = only_ai && session.is_host();
    const Guest* me = session.as_guest();
    const auto free =
        std::ranges::find_if(info.seats, [](const GameSeat& seat) { return !seat.has_player() && !seat.out; });
    const bool may_ask =
        !info.settings.ai_only && !info.seats_closed && me != nullptr && !me->shares_view && free != info.seats.end();
    const bool defeated = defeat_in(info).has_value();
    if (session.state().view->outcome || (!sets_pace && !may_ask && !defeated)) return;

    const ui::Vec foot = ui::cramped() ? ui::anchor::bottom_left : ui::anchor::bottom;
    const ui::Panel bar{"watch bar", {.at = ui::screen().grown(-14).at(foot), .pivot = foot, .padding = {12, 12}}};
    if (info.finishing) return draw_finishing(session);
    if (sets_pace) draw_pace(server.shell.context, session);
    if (sets_pace && defeated) ui::same_line();
    if (defeated && ui::button("What now?")) server.shell.context.wanted_overlay = Overlay::results;
    if (!may_ask) return;
    if (me->wants_seat) {
        constexpr std::string_view asked = "Your request for a seat stands, also if you leave.";
        form_label(asked, {}, ui::text_size(asked).x + 8);
        if (ui::button("Withdraw it")) server.leave_game(Leaving::for_good);
    } else if (ui::button("Ask the host for an AI’s seat")) {
        session.take_seat(static_cast<int>(free - info.seats.begin()));
    }
}

}  // namespace brawl::client
