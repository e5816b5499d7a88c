#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "shared/game/units.hpp"

// What the standard library and Asio do not cover. A port to another system replaces system.cpp alone.
namespace brawl::wire {

enum class IfPresent : bool { keep, replace };

/// Writes a file that only its owner can read. After a crash it is there whole, or as it was before.
Result<> write_private_file(const std::filesystem::path& file, std::string_view contents, IfPresent if_present);

/// Makes a file's new name outlast a power cut.
void sync_folder_of(const std::filesystem::path& file);

/// Held until it is destroyed or the process dies. It leaves no trace in the folder.
class FolderLock {
public:
    /// Nothing if someone else holds it.
    static Result<std::unique_ptr<FolderLock>> take(const std::filesystem::path& folder);
    explicit FolderLock(int descriptor) : descriptor_(descriptor) {}
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    int descriptor_;
};

/// Whether this user may read and write a file or a folder.
bool can_write(const std::filesystem::path& path);

/// This machine's address on its local network, IPv4 if it has one.
std::optional<std::string> lan_address();

/// Allows as many sockets as the system will, and turns a broken pipe or a file size limit into an ordinary error.
void prepare_process_for_serving();

}  // namespace brawl::wire
