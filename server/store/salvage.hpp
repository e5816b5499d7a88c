#pragma once

#include "server/store/database.hpp"

// SQLite cannot write to, or even drop, a table with a damaged page. The cure is to copy all that can be read into a
// new file. A backup is the same copy.
namespace brawl::store {

/// What could not be read, each a phrase such as "turns 33 to 64 of game 7".
using Losses = std::vector<std::string>;

/// Copies the database as it is at one moment, even while a server writes. `copy` must be an empty file.
Losses copy_readable(Database& database, const std::filesystem::path& copy);

/// Replaces the contents by such a copy, in one transaction, so that other connections read on. It needs twice their
/// room. If anything is lost and there is room, the damaged file is kept beside it.
Losses repair(Database& database);

/// The same for a sound database from before version 2, which only this makes able to shrink. False if there is no
/// room.
bool make_shrinkable(Database& database);

/// A database that has been deleted can still be read by those who have it open. This saves it, beside where it was.
void save_rescued_copy(Database& database);
std::filesystem::path rescued_copy_of(const std::filesystem::path& file);

/// Removes what a rebuild that was cut short has left.
void remove_unfinished_rebuild(const std::filesystem::path& file);

}  // namespace brawl::store
