#include <windows.h>
// This needs windows.h first.
#include <sddl.h>

#include <random>

#include "shared/game/refusal.hpp"
#include "shared/os/files.hpp"

namespace brawl::os {
namespace {

namespace fs = std::filesystem;

constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
constexpr int tries_to_move = 20;
constexpr DWORD milliseconds_between_tries = 25;

using Handle = std::unique_ptr<void, decltype(&::CloseHandle)>;

std::error_code last_error() {
    return {static_cast<int>(::GetLastError()), std::system_category()};
}

/// The last error, to be put in a sentence.
std::string last_cause() {
    const std::string cause = last_error().message();
    return cause.substr(0, cause.find_last_not_of(". \r\n") + 1);
}

Handle open(const fs::path& path, DWORD access, DWORD sharing, DWORD creation, DWORD flags,
            SECURITY_ATTRIBUTES* security = nullptr) {
    HANDLE handle = ::CreateFileW(path.c_str(), access, sharing, security, creation, flags, nullptr);
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, ::CloseHandle};
}

/// Lets this user in and nobody else, whatever the folder above allows. A folder hands that down.
SECURITY_ATTRIBUTES* only_this_user() {
    static SECURITY_ATTRIBUTES attributes = [] {
        struct {
            TOKEN_USER token;
            BYTE room[SECURITY_MAX_SID_SIZE];
        } user{};
        DWORD size = 0;
        char* id = nullptr;
        SECURITY_ATTRIBUTES made{.nLength = sizeof made};
        if (!::GetTokenInformation(::GetCurrentProcessToken(), TokenUser, &user, sizeof user, &size) ||
            !::ConvertSidToStringSidA(user.token.User.Sid, &id) ||
            !::ConvertStringSecurityDescriptorToSecurityDescriptorA(
                fmt::format("O:{0}D:P(A;OICI;FA;;;{0})", id).c_str(), SDDL_REVISION_1, &made.lpSecurityDescriptor,
                nullptr)) {
            throw std::system_error(last_error(), "Cannot tell who this user is");
        }
        ::LocalFree(id);
        return made;
    }();
    return &attributes;
}

bool write_all(const Handle& file, std::string_view bytes) {
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        if (!::WriteFile(file.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr)) return false;
    }
    return ::FlushFileBuffers(file.get());
}

bool move_into_place(const fs::path& draft, const fs::path& file, IfPresent if_present) {
    const DWORD flags = MOVEFILE_WRITE_THROUGH | (if_present == IfPresent::replace ? MOVEFILE_REPLACE_EXISTING : 0);
    for (int tries = 1; !::MoveFileExW(draft.c_str(), file.c_str(), flags); ++tries) {
        const DWORD error = ::GetLastError();
        if (error == ERROR_ALREADY_EXISTS || error == ERROR_FILE_EXISTS) return if_present == IfPresent::keep;
        // A file cannot be replaced while a reader or a virus scanner has it open.
        if (tries == tries_to_move || (error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION)) return false;
        ::Sleep(milliseconds_between_tries);
    }
    return true;
}

}  // namespace

Result<> write_private_file(const fs::path& file, std::string_view contents, IfPresent if_present) {
    const fs::path draft = fmt::format("{}.{:08x}", file.string(), std::random_device{}());
    Handle handle = open(draft, GENERIC_WRITE, 0, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, only_this_user());
    if (!handle) return refuse("Cannot write {}: {}.", file.string(), last_cause());
    const bool written =
        write_all(handle, contents) && ::CloseHandle(handle.release()) && move_into_place(draft, file, if_present);
    const std::string cause = last_cause();
    handle.reset();
    ::DeleteFileW(draft.c_str());
    if (!written) return refuse("Cannot write {}: {}.", file.string(), cause);
    return {};
}

std::error_code make_private_folder(const fs::path& folder) {
    std::error_code error;
    if (fs::is_directory(folder, error)) return {};
    const fs::path whole = fs::absolute(folder / "", error).parent_path();
    if (!error) fs::create_directories(whole.parent_path(), error);
    if (error || ::CreateDirectoryW(whole.c_str(), only_this_user())) return error;
    const std::error_code cause = last_error();
    return fs::is_directory(whole, error) ? std::error_code{} : cause;
}

void sync_folder_of(const fs::path& file) {
    const Handle folder = open(file.has_parent_path() ? file.parent_path() : ".", GENERIC_WRITE, share_all,
                               OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (folder) ::FlushFileBuffers(folder.get());
}

bool can_write(const fs::path& path) {
    return open(path, FILE_READ_DATA | FILE_WRITE_DATA, share_all, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS) !=
           nullptr;
}

// Windows locks only files. The locked byte lies past the end, so that the folder can still be copied.
Result<std::unique_ptr<FolderLock>> FolderLock::take(const fs::path& folder) {
    Handle file = open(folder / "lock", GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, OPEN_ALWAYS,
                       FILE_ATTRIBUTE_NORMAL, only_this_user());
    OVERLAPPED place{};
    place.OffsetHigh = 1;
    if (file && ::LockFileEx(file.get(), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place)) {
        return std::make_unique<FolderLock>(reinterpret_cast<std::intptr_t>(file.release()));
    }
    if (::GetLastError() == ERROR_LOCK_VIOLATION) return nullptr;
    return std::unexpected(last_cause());
}

FolderLock::~FolderLock() {
    auto* const file = reinterpret_cast<HANDLE>(handle_);
    std::wstring name(::GetFinalPathNameByHandleW(file, nullptr, 0, 0), L'\0');
    ::GetFinalPathNameByHandleW(file, name.data(), static_cast<DWORD>(name.size()), 0);
    ::CloseHandle(file);
    // This fails, as it should, if the next holder has the file open by now.
    ::DeleteFileW(name.c_str());
}

}  // namespace brawl::os
