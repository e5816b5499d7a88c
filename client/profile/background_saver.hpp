#pragma once

#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

namespace brawl::client {

/// Keeps one file up to date from a thread of its own, so that no frame waits for the disk. Of quick changes only the
/// last is written. Dropping it waits for that.
class BackgroundSaver {
public:
    explicit BackgroundSaver(std::filesystem::path file);

    void save(std::string bytes) { want(std::move(bytes)); }
    void remove() { want(std::nullopt); }
    /// Why the last write failed; empty if it did not.
    std::string error() const;

private:
    /// Nothing for no file.
    using Contents = std::optional<std::string>;

    void want(Contents contents);
    void run(const std::stop_token& stop);

    std::filesystem::path file_;
    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    Contents wanted_;
    bool behind_ = false;
    std::string error_;
    std::jthread thread_;
};

}  // namespace brawl::client
