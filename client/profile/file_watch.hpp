#pragma once

#include <filesystem>
#include <utility>

namespace brawl::client {

/// Notices when a file is written, as by another window on the same profile. Asking is cheap.
class FileWatch {
public:
    explicit FileWatch(std::filesystem::path file) : file_{std::move(file)} {}

    /// Since the last call, by anyone, this program too. The first call says yes for any file that is there.
    bool changed() {
        std::error_code error;
        const Stamp now{std::filesystem::last_write_time(file_, error), std::filesystem::file_size(file_, error)};
        return !error && std::exchange(seen_, now) != now;
    }

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    std::filesystem::path file_;
    Stamp seen_;
};

}  // namespace brawl::client
