#pragma once

#include "server/store/database.hpp"

// How much room the database takes, and how it gives some back.
namespace brawl::store {

inline constexpr std::uintmax_t mebibyte = std::uintmax_t{1024} * 1024;

std::filesystem::path file_of(Database& database);

/// In bytes, counting what is still in the log.
struct Sizes {
    std::uintmax_t whole = 0;
    /// Pages that new rows will use first.
    std::uintmax_t unused = 0;
};
Sizes sizes_of(Database& database);

/// The bytes free on the disk that holds this file. If the system will not say, that is no reason to stop: plenty.
std::uintmax_t disk_room(const std::filesystem::path& file);

/// 0 if it is missing.
std::uintmax_t size_on_disk(const std::filesystem::path& file);

/// The room to keep for games that people are playing, on the disk that holds this file: a quarter, up to 256 MiB.
std::uintmax_t usual_kept_room(const std::filesystem::path& file);

/// Moves the log into the file and empties it, as far as readers and the disk allow. It waits for no one.
void fold_log(Database& database);

/// A small step needs a few hundred kilobytes in the log.
enum class Step : bool { cautious, large };

/// One step of removing deleted games' rows and shrinking the file. False when nothing is left to do.
bool sweep(Database& database, Step step);

/// A file that holds a little room back, because even deleting and starting have to write.
class Reserve {
public:
    explicit Reserve(const std::filesystem::path& folder) : file_(folder / "reserve") {}

    void release() const;
    /// Takes all its room if the disk has plenty, and otherwise half, or whatever there is.
    void refill() const;

    static constexpr std::uintmax_t size = mebibyte;

private:
    std::filesystem::path file_;
};

}  // namespace brawl::store
