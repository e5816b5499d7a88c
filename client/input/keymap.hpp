#pragma once

#include <map>
#include <string>
#include <vector>

#include "client/input/chord.hpp"
#include "client/input/command.hpp"

namespace brawl::client {

/// Command names to keys, as the settings file holds them: "redo" to "Ctrl+Y, Ctrl+Shift+Z".
using KeyChanges = std::map<std::string, std::string>;

class Keymap {
public:
    /// The default keys with these changes. A change that cannot be read is left out.
    explicit Keymap(const KeyChanges& changes = {});

    const std::vector<Chord>& keys(Command command) const;
    /// The command's first key, for a hint on screen. Empty if it has none.
    std::string hint(Command command) const;
    /// All its keys.
    std::string describe(Command command) const;

    /// Makes this the command's one key. Gives the commands that lost it because they would clash.
    std::vector<Command> bind(Command command, Chord chord);
    /// What differs from the defaults, so that later releases can improve the rest.
    KeyChanges changes() const;

private:
    std::array<std::vector<Chord>, command_table.size()> keys_;
};

/// Whether both can apply on one screen.
bool can_clash(CommandGroup a, CommandGroup b);

}  // namespace brawl::client
