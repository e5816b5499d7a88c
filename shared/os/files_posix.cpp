#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstdlib>

#include "shared/game/refusal.hpp"
#include "shared/os/files.hpp"

namespace brawl::os {
namespace {

std::string last_error() {
    return std::generic_category().message(errno);
}

bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(written);
    }
    return ::fsync(descriptor) == 0;
}

bool move_into_place(const std::string& draft, const std::filesystem::path& file, IfPresent if_present) {
    if (if_present == IfPresent::keep) {
        // Unlike renaming, linking never replaces. Some file systems have no links.
        if (::link(draft.c_str(), file.c_str()) == 0 || errno == EEXIST) return true;
        if (::access(file.c_str(), F_OK) == 0) return true;
    }
    return ::rename(draft.c_str(), file.c_str()) == 0;
}

}  // namespace

void sync_folder_of(const std::filesystem::path& file) {
    const int folder = ::open(file.has_parent_path() ? file.parent_path().c_str() : ".", O_RDONLY | O_CLOEXEC);
    if (folder < 0) return;
    ::fsync(folder);
    ::close(folder);
}

Result<> write_private_file(const std::filesystem::path& file, std::string_view contents, IfPresent if_present) {
    std::string draft = file.string() + ".XXXXXX";
    const int descriptor = ::mkostemp(draft.data(), O_CLOEXEC);
    const bool written = descriptor >= 0 && write_all(descriptor, contents) && move_into_place(draft, file, if_present);
    const std::string cause = last_error();
    if (descriptor >= 0) {
        ::close(descriptor);
        ::unlink(draft.c_str());
    }
    if (!written) return refuse("Cannot write {}: {}.", file.string(), cause);
    sync_folder_of(file);
    return {};
}

std::error_code make_private_folder(const std::filesystem::path& folder) {
    std::error_code error;
    if (std::filesystem::create_directories(folder, error)) {
        std::filesystem::permissions(folder, std::filesystem::perms::owner_all, error);
    }
    return error;
}

Result<std::unique_ptr<FolderLock>> FolderLock::take(const std::filesystem::path& folder) {
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) return std::unexpected(last_error());
    auto lock = std::make_unique<FolderLock>(descriptor);
    if (::flock(descriptor, LOCK_EX | LOCK_NB) == 0) return lock;
    if (errno == EWOULDBLOCK) return nullptr;
    return std::unexpected(last_error());
}

FolderLock::~FolderLock() {
    ::close(static_cast<int>(handle_));
}

bool can_write(const std::filesystem::path& path) {
    return ::access(path.c_str(), R_OK | W_OK) == 0;
}

}  // namespace brawl::os
