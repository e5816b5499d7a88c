#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace brawl::client {

/// Where a command applies. Two commands may share a key unless they can apply at once.
enum class CommandGroup : std::uint8_t { general, map, orders, game, replay, editor };

// Each row: name (also its key in the settings file), group, label, default keys.
// clang-format off
#define BRAWL_COMMANDS(ROW) \
    ROW(back,            general, "Cancel, or open the menu",         "Esc") \
    ROW(help,            general, "Help",                             "F1") \
    ROW(full_screen,     general, "Full screen",                      "F11") \
    ROW(mute,            general, "Mute",                             "Ctrl+M") \
    ROW(focus_panels,    general, "Move between map and panels",      "F6") \
    ROW(undo,            general, "Undo",                             "Ctrl+Z") \
    ROW(redo,            general, "Redo",                             "Ctrl+Y, Ctrl+Shift+Z") \
    ROW(remove,          general, "Delete the order or star",         "Delete, Backspace") \
    ROW(pan_left,        map,     "Pan left",                         "Shift+Left") \
    ROW(pan_right,       map,     "Pan right",                        "Shift+Right") \
    ROW(pan_up,          map,     "Pan up",                           "Shift+Up") \
    ROW(pan_down,        map,     "Pan down",                         "Shift+Down") \
    ROW(cursor_left,     map,     "Star to the left",                 "Left") \
    ROW(cursor_right,    map,     "Star to the right",                "Right") \
    ROW(cursor_up,       map,     "Star above",                       "Up") \
    ROW(cursor_down,     map,     "Star below",                       "Down") \
    ROW(zoom_in,         map,     "Zoom in",                          "PageUp, Equals") \
    ROW(zoom_out,        map,     "Zoom out",                         "PageDown, Minus") \
    ROW(zoom_to_fit,     map,     "Show all known stars",             "F") \
    ROW(go_home,         map,     "Go to your home",                  "Home") \
    ROW(confirm,         orders,  "Confirm, or next battle",          "Space") \
    ROW(send,            orders,  "Aim a fleet",                      "S") \
    ROW(send_all,        orders,  "Send all ships",                   "A") \
    ROW(send_half,       orders,  "Send half",                        "H") \
    ROW(send_enough,     orders,  "Send enough for 90%",              "E") \
    ROW(send_more,       orders,  "Send one ship more",               "W") \
    ROW(send_fewer,      orders,  "Send one ship fewer",              "Q") \
    ROW(delay_more,      orders,  "Leave a turn later",               "D") \
    ROW(delay_less,      orders,  "Leave a turn sooner",              "Shift+D") \
    ROW(together,        orders,  "Arrive together, or leave at once","Y") \
    ROW(add_star,        orders,  "Add a star to the selection",      "X") \
    ROW(select_all,      orders,  "Select all your stars",            "Ctrl+A") \
    ROW(rally,           orders,  "Set the star's rally point",       "R") \
    ROW(empire_rally,    orders,  "Rally the empire here",            "Shift+R") \
    ROW(build_attack,    orders,  "Build more attack ships",          "U") \
    ROW(build_defence,   orders,  "Build more defence ships",         "Shift+U") \
    ROW(garrisons,       orders,  "Buy garrisons",                    "Shift+G") \
    ROW(sentry,          orders,  "Place a sentry",                   "Shift+S") \
    ROW(keep_first,      orders,  "Keep the first card",              "1") \
    ROW(keep_second,     orders,  "Keep the second card",             "2") \
    ROW(keep_third,      orders,  "Keep the third card",              "3") \
    ROW(next_spell,      orders,  "Take up the next spell",           "K") \
    ROW(recall,          orders,  "Recall the selected fleet",        "Shift+B") \
    ROW(designer,        orders,  "Ship designer",                    "J") \
    ROW(lore,            orders,  "Peoples and discoveries",          "I") \
    ROW(defend,          orders,  "Officers: answer threats",         "F2") \
    ROW(expand,          orders,  "Officers: take neutral stars",     "F3") \
    ROW(advance,         orders,  "Officers: reserves to the front",  "F4") \
    ROW(always_defend,   orders,  "Answer threats every turn",        "Shift+F2") \
    ROW(always_expand,   orders,  "Take neutral stars every turn",    "Shift+F3") \
    ROW(always_advance,  orders,  "Bring up reserves every turn",     "Shift+F4") \
    ROW(next_idle,       orders,  "Next idle fleet",                  "N, Tab") \
    ROW(next_order,      orders,  "Next launch, to change it",        "O") \
    ROW(next_fleet,      game,    "Next fleet or sentry in sight",    "Shift+N") \
    ROW(end_turn,        game,    "End turn",                         "Enter") \
    ROW(play_on,         game,    "Play on until something needs me", "Shift+Enter") \
    ROW(empire,          game,    "Empire table",                     "T") \
    ROW(council,         game,    "Council: rivals, research, market",       "M") \
    ROW(graphs,          game,    "Graphs",                           "G") \
    ROW(history,         game,    "Look back over past turns",        "L") \
    ROW(next_event,      game,    "Next event",                       "V") \
    ROW(watch_battles,   game,    "Watch the battles again",          "B") \
    ROW(chat,            game,    "Chat",                             "C") \
    ROW(ping,            game,    "Ping the map",                     "P") \
    ROW(replay_play,     replay,  "Play or pause",                    "Space") \
    ROW(replay_back,     replay,  "Turn before",                      "J") \
    ROW(replay_forward,  replay,  "Turn after",                       "K") \
    ROW(try_again,       replay,  "Try again from this turn",         "R") \
    ROW(editor_add,      editor,  "Add a star",                       "A") \
    ROW(editor_colour,   editor,  "Next colour",                      "C") \
    ROW(editor_home,     editor,  "Make or unmake a home",            "H") \
    ROW(editor_next,     editor,  "Next star",                        "N") \
    ROW(editor_save,     editor,  "Save the map",                     "Ctrl+S")
// clang-format on

#define BRAWL_COMMAND_NAME(name, group, label, keys) name,
enum class Command : std::uint8_t { BRAWL_COMMANDS(BRAWL_COMMAND_NAME) };

struct CommandInfo {
    Command command;
    std::string_view name;
    CommandGroup group;
    std::string_view label;
    std::string_view default_keys;
};

#define BRAWL_COMMAND_INFO(name, group, label, keys) \
    CommandInfo{Command::name, #name, CommandGroup::group, label, keys},
inline constexpr std::array command_table{BRAWL_COMMANDS(BRAWL_COMMAND_INFO)};

/// By an officer's duty: the commands that draft it once, and those that leave it on.
inline constexpr std::array duty_commands{Command::defend, Command::expand, Command::advance};
inline constexpr std::array standing_duty_commands{Command::always_defend, Command::always_expand,
                                                   Command::always_advance};

/// As long as desktops allow for a double click, and short enough to pass two turns a second.
inline constexpr double double_press_seconds = 0.4;

/// Whether it takes one small step that another key takes back, so that holding its key may repeat it.
constexpr bool steps(Command command) {
    using enum Command;
    constexpr std::array stepping{undo,       redo,         pan_left,      pan_right,   pan_up,
                                  pan_down,   cursor_left,  cursor_right,  cursor_up,   cursor_down,
                                  zoom_in,    zoom_out,     send_more,     send_fewer,  delay_more,
                                  delay_less, build_attack, build_defence, replay_back, replay_forward};
    return std::ranges::find(stepping, command) != stepping.end();
}

}  // namespace brawl::client
