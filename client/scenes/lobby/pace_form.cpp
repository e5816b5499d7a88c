#include "client/scenes/lobby/pace_form.hpp"

#include "client/scenes/dialogs/dialogs.hpp"
#include "client/scenes/parts/game_rows.hpp"
#include "shared/wire/limits.hpp"

namespace brawl::client {
namespace {

using std::chrono::hours;
using std::chrono::minutes;

constexpr std::uint32_t seconds_an_hour = 3600;
constexpr minutes whole_day = hours{24};

/// Draws one frame of the form, and changes its own copy of the pace.
struct PaceRows {
    Pace pace;
    const PaceMemory& earlier;
    bool editable = false;
    float label_width = 0;

    /// The present value is listed even if it is none of the usual ones.
    template <class Value>
    void choose(std::string_view id, Value& value, std::vector<Value> values, auto name_of, float width = 0) const {
        if (place_in(values, value) < 0) values.insert(values.begin(), value);
        std::vector<std::string> names(values.size());
        std::ranges::transform(values, names.begin(), name_of);
        int chosen = place_in(values, value);
        if (ui::dropdown(id, chosen, names, width, editable)) value = values[chosen];
    }

    void draw_kind() {
        static const std::vector<std::string> kinds{"Tonight", "Over days"};
        int kind = pace.over_days ? 1 : 0;
        form_label("Play", "Tonight, everyone is at their screen. Over days, each plays a turn when it suits them.",
                   label_width);
        if (ui::segments("kind", kind, kinds, 0, editable)) pace = earlier.of_kind(kind == 1);
    }

    void draw_timer() {
        form_label("Turn timer", "A turn resolves when all are ready, or at the deadline with the orders given so far.",
                   label_width);
        choose<std::uint32_t>("timer", pace.turn_seconds, {0, 10, 20, 30, 45, 60, 90, 120, 300, 600}, timer_text);
    }

    void draw_deadline() {
        static const std::vector<std::string> ways{"At a fixed time each day", "After a set time",
                                                   "When everyone has moved"};
        int way = pace.daily_at ? 0 : pace.turn_seconds > 0 ? 1 : 2;
        form_label("Turns end", "A turn always resolves as soon as everyone has ended it.", label_width);
        if (ui::dropdown("deadline", way, ways, 0, editable)) {
            pace.daily_at = way == 0 ? std::optional{earlier.daily_at()} : std::nullopt;
            pace.turn_seconds = way == 1 ? earlier.turn_seconds() : 0;
        }
        if (pace.daily_at) {
            form_label("At", "This is your own time. Each player is shown theirs.", label_width);
            std::vector<minutes> times;
            for (minutes time{}; time < whole_day; time += minutes{30}) {
                if (!pace.quiet || !pace.quiet->hold(time)) times.push_back(time);
            }
            choose("daily at", *pace.daily_at, times, time_text);
        } else if (pace.turn_seconds > 0) {
            form_label("After", {}, label_width);
            std::vector<std::uint32_t> lengths;
            for (const std::uint32_t length : {1U, 4U, 8U, 12U, 24U, 48U, 72U})
                lengths.push_back(length * seconds_an_hour);
            lengths.push_back(wire::max_turn_seconds);
            choose("turn length", pace.turn_seconds, lengths, timer_text);
        }
    }

    void draw_quiet_hours() {
        form_label("Quiet hours", "No turn ends in them and no alert is posted. They are shown in your own time.",
                   label_width);
        std::vector<std::optional<minutes>> starts{std::nullopt};
        for (minutes time{}; time < whole_day; time += hours{1}) starts.emplace_back((time + hours{18}) % whole_day);
        std::optional<minutes> from = pace.quiet ? std::optional{pace.quiet->from} : std::nullopt;
        const float width = pace.quiet ? ui::share_of_room(2) : 0;
        choose(
            "quiet from", from, starts,
            [](std::optional<minutes> time) { return time ? time_text(*time) : std::string{"None"}; }, width);
        if (!from) return pace.quiet.reset();

        std::vector<minutes> ends;
        for (int length = 1; length <= 16; ++length) ends.push_back((*from + hours{length}) % whole_day);
        const bool end_stays = pace.quiet && (pace.quiet->from == *from || place_in(ends, pace.quiet->until) >= 0);
        minutes until = end_stays ? pace.quiet->until : ends[8];
        if (pace.quiet) {
            ui::same_line();
            choose("quiet until", until, ends, [](minutes time) { return "to " + time_text(time); });
        }
        pace.quiet = Pace::QuietHours{*from, until};
    }
};

void change_pace(ServerContext& server, const Pace& present, Pace wanted) {
    if (wanted.daily_at && wanted.quiet && wanted.quiet->hold(*wanted.daily_at)) {
        wanted.daily_at = wanted.quiet->from;
        server.shell.context.notify("Turns now end at " + time_text(*wanted.daily_at) + ", as the quiet hours begin.");
    }
    const auto send = [&server, wanted] { server.session.change_settings({.pace = wanted}); };
    if (!server.session.state().view || wanted.over_days || !present.over_days) return send();
    server.dialog = confirm_dialog("Play on tonight?",
                                   "The game will no longer wait for those who are not here: an AI soon stands in for "
                                   "them. You can go back to a game over days at any time.",
                                   "Play tonight", send);
}

}  // namespace

void draw_pace_form(ServerContext& server, float label_width) {
    const Pace present = server.session.game().info.settings.pace;
    server.earlier_paces.note(present);
    PaceRows rows{.pace = present,
                  .earlier = server.earlier_paces,
                  .editable = server.session.is_host(),
                  .label_width = label_width};
    if (!server.is_on(Home::solo) || present.over_days) rows.draw_kind();
    if (rows.pace.over_days) {
        rows.draw_deadline();
        rows.draw_quiet_hours();
    } else {
        rows.draw_timer();
    }
    if (rows.pace != present) change_pace(server, present, rows.pace);
    if (!present.over_days || !server.is_on(Home::hosted)) return;
    form_label("Turn alerts", "Posts to your friends’ chat when a turn begins or is about to end.", label_width);
    const bool set_up = !server.shell.context.settings.webhook.empty();
    if (ui::button(set_up ? "On" : "Set up…", {.size = {0, ui::control_height}, .id = "alerts"})) {
        server.dialog = alerts_dialog(server.shell);
    }
    ui::paragraph(
        "This game stops when this window closes: no one can play, and no turn ends, until you host again. "
        "To keep it going, run brawl-server on a machine that stays on.",
        ui::Font::small, ui::ink::warning);
}

}  // namespace brawl::client
