#pragma once

#include <list>
#include <mutex>

#include "server/store/archive.hpp"

// Replay files, made from the stored turns a section at a time. Whatever cannot be read throws `Damaged`.
namespace brawl::store {

class ReplayExport {
public:
    /// Refuses a game that is not over.
    static Result<ReplayExport> of(Database& database, GameId game);

    std::size_t sections() const;
    /// The file is all of them in a row. Each time it gives the same bytes.
    std::string section(Database& database, std::size_t number) const;

private:
    v1::SavedGame game_;
    record::Foundation foundation_;
};

/// Hands out one game's replay in parts, to any number of threads. A client must be told the file's size first, so
/// every section is made once to measure it. Those of an ordinary game are kept, and the rest are made again.
class ReplayDownload {
public:
    struct Part {
        std::string data;
        std::uint64_t total = 0;
    };

    explicit ReplayDownload(std::size_t kept_bytes = std::size_t{4} * 1024 * 1024) : kept_bytes_(kept_bytes) {}

    /// It makes at most one section in a call, so that a long game holds nobody up. Nothing: call it again.
    Result<std::optional<Part>> part(Database& database, GameId game, std::uint64_t offset, std::size_t most);
    /// How many times it has made a section.
    std::size_t sections_made() const;

private:
    struct Section {
        std::size_t number = 0;
        std::string bytes;
    };

    std::string make_section(Database& database, std::size_t number);
    const std::string& remade(Database& database, std::size_t number);

    std::size_t kept_bytes_;
    mutable std::mutex mutex_;
    std::optional<ReplayExport> export_;
    /// Where each measured section ends.
    std::vector<std::uint64_t> ends_;
    /// The first sections.
    std::string kept_;
    /// Those that were made again, the last read first, so that readers at different places do not undo each other's.
    std::list<Section> remade_;
    std::size_t sections_made_ = 0;
};

}  // namespace brawl::store
