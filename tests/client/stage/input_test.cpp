#include "client/input/commands.hpp"
#include "client/input/key_positions.hpp"
#include "tests/support/catch.hpp"

namespace brawl::client {
namespace {

using Keyboard = sf::Keyboard;

sf::Event key_event(Chord chord, sf::Event::EventType type = sf::Event::KeyPressed) {
    sf::Event event{};
    event.type = type;
    event.key.code = chord.key;
    event.key.control = chord.control;
    event.key.shift = chord.shift;
    return event;
}

TEST_CASE("no two commands of one screen share a default key") {
    const Keymap defaults;
    for (const CommandInfo& info : command_table) {
        INFO(info.name);
        REQUIRE_FALSE(defaults.keys(info.command).empty());
        for (const Chord chord : defaults.keys(info.command)) CHECK(Keymap{}.bind(info.command, chord).empty());
    }
}

TEST_CASE("every key that has a name reads back from it") {
    for (int code = 0; code < Keyboard::KeyCount; ++code) {
        const Chord chord{static_cast<Keyboard::Key>(code), true, code % 2 == 0, code % 3 == 0};
        if (!name_of(chord).empty()) CHECK(parse_chord(name_of(chord)) == chord);
    }
    CHECK(parse_chord(" shift + CTRL + z ") == Chord{Keyboard::Z, true, true});
    CHECK_FALSE(parse_chord("Hyper+Z"));
    CHECK_FALSE(parse_chord("Ctrl+"));
}

TEST_CASE("a rebound key leaves the command that had it, and the change survives saving") {
    Keymap keymap;
    CHECK(keymap.changes().empty());
    CHECK(keymap.bind(Command::end_turn, {Keyboard::G}) == std::vector{Command::graphs});
    const Keymap loaded{keymap.changes()};
    CHECK(loaded.hint(Command::end_turn) == "G");
    CHECK(loaded.keys(Command::graphs).empty());
    CHECK(Keymap{KeyChanges{{"undo", "no such key"}}}.hint(Command::undo) == "Ctrl+Z");
}

TEST_CASE("a press is one command, once, and needs its exact modifiers") {
    Commands commands;
    commands.feed(key_event({Keyboard::Z, true, true}));
    CHECK_FALSE(commands.pressed(Command::undo));
    CHECK(commands.pressed(Command::redo));
    CHECK_FALSE(commands.pressed(Command::redo));
    CHECK(commands.held(Command::redo));
    commands.feed(key_event({Keyboard::Z, true, true}, sf::Event::KeyReleased));
    CHECK_FALSE(commands.held(Command::redo));
}

TEST_CASE("a held key repeats only a command that steps") {
    Commands commands;
    const auto presses = [&](Keyboard::Key key, Command command) {
        int count = 0;
        for (int repeat = 0; repeat < 5; ++repeat) {
            commands.feed(key_event({key}));
            count += commands.pressed(command) ? 1 : 0;
            commands.feed(key_event({Keyboard::LShift}, sf::Event::KeyReleased));
        }
        commands.feed(key_event({key}, sf::Event::KeyReleased));
        return count;
    };
    CHECK(presses(Keyboard::Enter, Command::end_turn) == 1);
    CHECK(presses(Keyboard::Enter, Command::end_turn) == 1);
    CHECK(presses(Keyboard::W, Command::send_more) == 5);
}

TEST_CASE("a double press switches a thing once, and steps twice") {
    Commands commands;
    const auto presses = [&](Keyboard::Key key, Command command) {
        int count = 0;
        for (const bool second : {false, true}) {
            commands.feed(key_event({key}));
            if (second) commands.mark_doubled();
            count += commands.pressed(command) ? 1 : 0;
            commands.feed(key_event({key}, sf::Event::KeyReleased));
        }
        return count;
    };
    CHECK(presses(Keyboard::Y, Command::together) == 1);
    CHECK(presses(Keyboard::X, Command::add_star) == 1);
    CHECK(presses(Keyboard::W, Command::send_more) == 2);
}

TEST_CASE("a key that is pressed to bind it is no command") {
    Commands commands;
    commands.await_chord();
    commands.end_frame();
    commands.feed(key_event({Keyboard::F1}));
    CHECK_FALSE(commands.pressed(Command::help));
    CHECK(commands.take_chord() == Chord{Keyboard::F1});
    commands.end_frame();
    commands.feed(key_event({Keyboard::F11}));
    CHECK(commands.pressed(Command::full_screen));
}

TEST_CASE("typing and moving the focus give no commands") {
    Commands commands;
    commands.set_reach(Commands::Reach::beside_focus);
    commands.feed(key_event({Keyboard::Enter}));
    CHECK_FALSE(commands.pressed(Command::end_turn));
    commands.set_reach(Commands::Reach::function_keys);
    commands.feed(key_event({Keyboard::G}));
    CHECK_FALSE(commands.pressed(Command::graphs));
    commands.feed(key_event({Keyboard::F1}));
    CHECK(commands.pressed(Command::help));
}

/// From the keys of the four rows, each row's first at its scan code.
KeyLayout layout_with(const std::array<std::u32string_view, 4>& rows) {
    return [rows](unsigned position) -> char32_t {
        constexpr std::array firsts{2U, 16U, 30U, 44U};
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (position - firsts[row] < rows[row].size()) return rows[row][position - firsts[row]];
        }
        return 0;
    };
}

TEST_CASE("a Latin layout's keys go by their letters, and any other's by their place") {
    constexpr unsigned two = 3, q = 16, y = 21, z = 44, v = 47;
    const KeyLayout serbian = layout_with({U"1234567890'+", U"љњертзуиопшђ", U"асдфгхјклчћ", U"жџцвбнм,.-"});
    CHECK(key_at(q, serbian) == Keyboard::Q);
    CHECK(key_at(z, serbian) == Keyboard::Z);
    CHECK(key_at(v, serbian) == Keyboard::V);
    const KeyLayout french = layout_with({U"&é\"'(-è_çà)=", U"azertyuiop^$", U"qsdfghjklmù", U"wxcvbn,;:!"});
    CHECK(key_at(q, french) == Keyboard::A);
    CHECK(key_at(z, french) == Keyboard::W);
    const KeyLayout czech = layout_with({U"+ěščřžýáíé=´", U"qwertzuiopú)", U"asdfghjklů§", U"yxcvbnm,.-"});
    CHECK(key_at(y, czech) == Keyboard::Z);
    CHECK(key_at(two, czech) == Keyboard::Num2);
    CHECK(key_at(200, czech) == Keyboard::Unknown);
}

}  // namespace
}  // namespace brawl::client
