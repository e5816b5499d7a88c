#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string_view>
#include <system_error>

#include "shared/game/units.hpp"

// Files that are private and outlast a crash, which the standard library does not cover.
namespace brawl::os {

enum class IfPresent : bool { keep, replace };

/// Writes a file that only its owner can read. After a crash it is there whole, or as it was before.
Result<> write_private_file(const std::filesystem::path& file, std::string_view contents, IfPresent if_present);

/// Makes a folder that only its owner can open, and those above it. One that is already there stays as it is.
std::error_code make_private_folder(const std::filesystem::path& folder);

/// Makes a file's new name outlast a power cut.
void sync_folder_of(const std::filesystem::path& file);

/// Whether this user may read and write a file or a folder.
bool can_write(const std::filesystem::path& path);

/// Held until it is destroyed or the process dies. On Windows it is a file in the folder, called `lock`.
class FolderLock {
public:
    /// Nothing if someone else holds it.
    static Result<std::unique_ptr<FolderLock>> take(const std::filesystem::path& folder);
    explicit FolderLock(std::intptr_t handle) : handle_(handle) {}
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    std::intptr_t handle_;
};

}  // namespace brawl::os
