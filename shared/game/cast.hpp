#pragma once

#include <span>
#include <string_view>

// The rivals who take AI seats, as players know them. How each plays is in shared/ai/rivals/manner.cpp.
namespace brawl {

struct Character {
    std::string_view key;
    std::string_view name;
    /// The key of its people in `odyssey`.
    std::string_view people;
    /// The personality that its play starts from.
    std::string_view personality;
    /// One word, and what a player will see of it.
    std::string_view trait;
    std::string_view manner;
};

/// More than a game has seats. The first four play their personalities unchanged.
std::span<const Character> whole_cast();
/// Null if there is none.
const Character* find_character(std::string_view key);

/// What follows the colon in `captain:raider` or `ensign:vex`; empty if nothing does.
std::string_view personality_in(std::string_view ai);

struct Trait {
    std::string_view name;
    std::string_view manner;
};

/// How a seat plays. A personality that `ai` names counts for more than the face that it wears.
Trait trait_of(std::string_view ai, const Character& face);

}  // namespace brawl
