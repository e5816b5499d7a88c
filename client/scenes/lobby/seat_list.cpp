#include "client/scenes/lobby/seat_list.hpp"

#include <fmt/format.h>

#include "client/map/art/scenery.hpp"
#include "client/map/portraits/portrait.hpp"
#include "client/profile/choices.hpp"
#include "client/scenes/dialogs/dialogs.hpp"
#include "client/scenes/lobby/odyssey/choices.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/scenes/parts/level_choice.hpp"
#include "client/ui/frame.hpp"
#include "shared/game/cast.hpp"
#include "shared/wire/limits.hpp"

namespace brawl::client {
namespace {

constexpr float team_width = 108;
/// For the AI's choices, or the player's mark and buttons.
constexpr float controls_width = 264;
constexpr float people_width = 124;

/// Between a card's right edge and its last control.
constexpr float seat_card_inset = 6;

/// The card's tint fades toward its controls.
void draw_seat_card(ui::Rect card, SeatId id, const GameSeat& seat) {
    const ui::Ink colour = ui::seat_ink(id);
    ui::Canvas& on = ui::canvas();
    const float side = card.size().y;
    ui::draw_box(on, card, ui::faded(colour, 0.1F), ui::faded(colour, seat.has_player() ? 0.55F : 0.28F));
    shade_across(on, {card.min + ui::Vec{side / 2, 1}, card.at({0.5F, 1}) - ui::Vec{0, 1}}, ui::faded(colour, 0.2F),
                 ui::faded(colour, 0));
    draw_face(on, {card.min, card.min + ui::Vec{side, side}}, id, seat.character);
}

/// Who will play a free seat.
void draw_rival_name(const ui::Touch& row, const Character& rival, const Trait& trait) {
    const float width = row.box.size().x - 24;
    const auto line = [&](float y, const std::string& words, ui::Font font, ui::Ink colour) {
        ui::draw_text(ui::canvas(), row.box.min + ui::Vec{22, y}, ui::fitted(words, font, width), font, colour);
    };
    line(0, fmt::format("{}, {}", rival.name, trait.name), ui::Font::label, ui::ink::text);
    line(17, row.hovered || row.focused ? "Move here" : "Free seat", ui::Font::small, ui::ink::muted);
    ui::tooltip(fmt::format("{} plays this seat if no one takes it.\n{}: {}", rival.name, trait.name, trait.manner));
}

void draw_seat_name(Session& session, int number, const GameSeat& seat) {
    const bool free = !seat.has_player();
    const float people_room = session.game().rules->peoples.enabled ? people_width + 8 : 0;
    const ui::Touch row =
        ui::touch("sit", {-(controls_width + people_room + team_width + 16 + seat_card_inset), ui::control_height},
                  {.enabled = free});
    if (row.pressed) session.take_seat(number);
    if (row.hovered) ui::draw_box(ui::canvas(), row.box, ui::faded(ui::ink::white, 0.06F));
    const auto id = static_cast<SeatId>(number);
    const ui::Vec left = row.box.at(ui::anchor::left);
    ui::draw_emblem(ui::canvas(), left + ui::Vec{9, 0}, 6, id, ui::seat_ink(id));
    if (const Character* rival = find_character(seat.character); free && rival != nullptr) {
        return draw_rival_name(row, *rival, trait_of(seat.ai, *rival));
    }
    // A player's mark leaves more of the line free than an AI's choices do.
    const float spare = free || (session.is_host() && seat.player != session.player()) ? 0 : controls_width - 120;
    const ui::Font font = free ? ui::Font::body : ui::Font::strong;
    const std::string name = !free ? seat.name : row.hovered || row.focused ? "Move here" : "Free seat";
    const ui::Rect words =
        ui::draw_text(ui::canvas(), left + ui::Vec{22, 0}, ui::fitted(name, font, row.box.size().x + spare - 24), font,
                      free ? ui::ink::muted : ui::seat_ink(id), ui::anchor::left);
    if (!free && seat.player == session.player()) {
        ui::draw_text(ui::canvas(), words.at(ui::anchor::right) + ui::Vec{8, 1}, "you", ui::Font::small, ui::ink::muted,
                      ui::anchor::left);
    }
}

void draw_ai_choice(ServerContext& server, int number, const std::string& ai) {
    Session& session = server.session;
    const std::size_t colon = std::min(ai.find(':'), ai.size());
    std::string level = ai.substr(0, colon);
    const std::span<const Character> rivals = whole_cast();
    const auto named = std::ranges::find_if(rivals, [&](const Character& rival) {
        return rival.key == personality_in(ai) || rival.personality == personality_in(ai);
    });
    int style = named == rivals.end() ? 0 : static_cast<int>(named - rivals.begin()) + 1;
    std::vector<std::string> styles{"Any rival"};
    styles.reserve(rivals.size() + 1);
    for (const Character& rival : rivals) styles.push_back(fmt::format("{}, {}", rival.name, rival.trait));

    bool changed = level_dropdown(level, 128, session.is_host());
    ui::same_line();
    // The scripted AI has no personalities.
    const bool has_style = rank_of_level(level) > 0;
    if (changed) style = server.earlier_rivals[number].refit(style, [&](int own) { return has_style ? own : 0; });
    changed = ui::dropdown("style", style, styles, controls_width - 136, session.is_host() && has_style) || changed;
    ui::tooltip("Each rival has a manner of its own, at any level.");
    if (!changed) return;
    const std::string suffix = style > 0 ? fmt::format(":{}", rivals[style - 1].key) : "";
    session.change_settings({.seat_changes = {{.seat = number, .ai = level + suffix}}});
}

void draw_player_mark(ServerContext& server, const GameSeat& seat) {
    const Session& session = server.session;
    const bool is_host = seat.player == session.game().info.host;
    const bool has_buttons = session.is_host() && !is_host;
    const ui::Vec place =
        ui::reserve({has_buttons ? controls_width - 142 : controls_width, ui::control_height}).at(ui::anchor::right);
    if (!seat.connected) {
        draw_badge(place, "Offline", ui::ink::warning);
    } else if (is_host) {
        draw_badge(place, "Host", ui::ink::accent);
    } else {
        draw_badge(place, seat.ready ? "Ready" : "Not ready", seat.ready ? ui::ink::good : ui::ink::muted);
    }
    if (!has_buttons) return;
    ui::same_line();
    draw_make_host(server, seat.player, seat.name);
    ui::same_line();
    draw_remove(server, seat.player, seat.name, removal_text(seat, "Their seat becomes free"));
}

void draw_people(Session& session, int number, const GameSeat& seat) {
    const Ruleset& rules = *session.game().rules;
    if (!rules.peoples.enabled) return;
    const bool may_choose = !seat.has_player() ? session.is_host() : seat.player == session.player();
    if (std::string key = seat.people; people_dropdown(rules, key, people_width, may_choose)) {
        session.change_settings({.seat_changes = {{.seat = number, .people = key}}});
    }
    ui::same_line();
}

void draw_team(Session& session, int number, const GameSeat& seat) {
    std::vector<std::string> teams{"No team"};
    for (std::uint32_t team = 1; team <= wire::max_teams; ++team) teams.push_back(fmt::format("Team {}", team));
    int team = seat.team;
    if (ui::dropdown("team", team, teams, team_width, session.is_host() || seat.player == session.player())) {
        session.change_settings({.seat_changes = {{.seat = number, .team = team}}});
    }
    ui::tooltip("Team mates share scanning and range, cannot attack each other and win together.");
}

}  // namespace

void draw_make_host(ServerContext& server, std::uint64_t player, const std::string& name) {
    if (!ui::button(
            "Make host",
            {.look = ui::Look::quiet, .size = {make_host_width, ui::control_height}, .font = ui::Font::label})) {
        return;
    }
    server.dialog = confirm_dialog(
        "Make " + name + " the host?",
        "The game’s settings, its start and its pauses will be theirs. Only they can pass that back to you.",
        "Make host", [&server, player] { server.session.change_settings({.host = player}); });
}

void draw_remove(ServerContext& server, std::uint64_t player, const std::string& name, std::string_view consequence) {
    if (!ui::icon_button("remove", ui::Icon::close, {.look = ui::Look::quiet, .tip = "Remove from this game"})) return;
    server.dialog = confirm_dialog("Remove " + name + "?", std::string{consequence}, "Remove",
                                   [&server, player] { server.session.remove_player(player); });
}

std::string removal_text(const GameSeat& seat, std::string_view fate_of_seat) {
    return fmt::format("{}{}.", fate_of_seat, seat.connected ? ", and they cannot enter this game again" : "");
}

void draw_lobby_seats(ServerContext& server) {
    Session& session = server.session;
    const GameInfo& info = session.game().info;
    // The cards grow into the height that the rest of the lobby leaves, which is less below an invite.
    const float spare = ui::screen().size().y - (server.is_on(Home::solo) ? 520.0F : 592.0F);
    const float margin = std::clamp(std::floor((spare / info.seat_count() - ui::control_height - 4) / 2), 2.0F, 7.0F);
    const float height = ui::control_height + 2 * margin;
    for (int number = 0; number < info.seat_count(); ++number) {
        const ui::Scope scope(number);
        const GameSeat& seat = info.seats[number];
        const ui::Vec corner = ImGui::GetCursorScreenPos();
        draw_seat_card({corner, corner + ui::Vec{ui::room(), height}}, static_cast<SeatId>(number), seat);
        ImGui::SetCursorScreenPos(corner + ui::Vec{height + 4, margin});
        draw_seat_name(session, number, seat);
        ui::same_line();
        if (!seat.has_player()) {
            draw_ai_choice(server, number, seat.ai);
        } else {
            draw_player_mark(server, seat);
        }
        ui::same_line();
        draw_people(session, number, seat);
        draw_team(session, number, seat);
        ImGui::SetCursorScreenPos(corner);
        ui::reserve({0, height});
        if (number + 1 < info.seat_count()) ui::gap(-4);
    }
}

}  // namespace brawl::client
