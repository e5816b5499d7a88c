#include "client/input/keymap.hpp"

#include <algorithm>

#include "shared/game/text.hpp"

namespace brawl::client {
namespace {

std::optional<std::vector<Chord>> parse_chords(std::string_view text) {
    std::vector<Chord> chords;
    while (!keyword(text).empty()) {
        const std::size_t comma = std::min(text.find(','), text.size());
        const auto chord = parse_chord(text.substr(0, comma));
        if (!chord) return std::nullopt;
        chords.push_back(*chord);
        text.remove_prefix(std::min(comma + 1, text.size()));
    }
    return chords;
}

}  // namespace

bool can_clash(CommandGroup a, CommandGroup b) {
    const auto screen = [](CommandGroup group) { return group == CommandGroup::orders ? CommandGroup::game : group; };
    return a <= CommandGroup::map || b <= CommandGroup::map || screen(a) == screen(b);
}

Keymap::Keymap(const KeyChanges& changes) {
    for (const CommandInfo& info : command_table) {
        const auto change = changes.find(std::string{info.name});
        const auto chosen = change == changes.end() ? std::nullopt : parse_chords(change->second);
        keys_[index(info.command)] = chosen ? *chosen : parse_chords(info.default_keys).value();
    }
}

const std::vector<Chord>& Keymap::keys(Command command) const {
    return keys_[index(command)];
}

std::string Keymap::hint(Command command) const {
    return keys(command).empty() ? "" : name_of(keys(command).front());
}

std::string Keymap::describe(Command command) const {
    std::string names;
    for (const Chord chord : keys(command)) names += (names.empty() ? "" : ", ") + name_of(chord);
    return names;
}

std::vector<Command> Keymap::bind(Command command, Chord chord) {
    std::vector<Command> losers;
    for (const CommandInfo& other : command_table) {
        if (other.command == command || !can_clash(other.group, command_table[index(command)].group)) continue;
        if (std::erase(keys_[index(other.command)], chord) > 0) losers.push_back(other.command);
    }
    keys_[index(command)] = {chord};
    return losers;
}

KeyChanges Keymap::changes() const {
    KeyChanges changed;
    for (const CommandInfo& info : command_table) {
        if (keys(info.command) != parse_chords(info.default_keys)) {
            changed[std::string{info.name}] = describe(info.command);
        }
    }
    return changed;
}

}  // namespace brawl::client
