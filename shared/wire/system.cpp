#include "shared/wire/system.hpp"

#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <system_error>

#include "shared/game/refusal.hpp"

namespace brawl::wire {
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

/// Higher is more likely to be the address that a friend in the same house can reach; 0 is of no use.
int rank_of(const ifaddrs& interface, std::string_view address) {
    const unsigned wanted = IFF_UP | IFF_RUNNING;
    if ((interface.ifa_flags & (wanted | IFF_LOOPBACK)) != wanted) return 0;
    if (address.starts_with("fe80:") || address.starts_with("169.254.")) return 0;
    const std::string_view name = interface.ifa_name;
    if (name.starts_with("docker") || name.starts_with("br-") || name.starts_with("virbr") ||
        name.starts_with("podman")) {
        return 1;
    }
    if (interface.ifa_addr->sa_family == AF_INET6) return 2;
    return (interface.ifa_flags & IFF_POINTOPOINT) != 0 ? 3 : 4;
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

Result<std::unique_ptr<FolderLock>> FolderLock::take(const std::filesystem::path& folder) {
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) return std::unexpected(last_error());
    auto lock = std::make_unique<FolderLock>(descriptor);
    if (::flock(descriptor, LOCK_EX | LOCK_NB) == 0) return lock;
    if (errno == EWOULDBLOCK) return nullptr;
    return std::unexpected(last_error());
}

FolderLock::~FolderLock() {
    ::close(descriptor_);
}

bool can_write(const std::filesystem::path& path) {
    return ::access(path.c_str(), R_OK | W_OK) == 0;
}

std::optional<std::string> lan_address() {
    ifaddrs* interfaces = nullptr;
    if (::getifaddrs(&interfaces) != 0) return std::nullopt;
    std::optional<std::string> best;
    int best_rank = 0;
    for (const ifaddrs* each = interfaces; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr == nullptr) continue;
        const socklen_t size = each->ifa_addr->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6);
        std::array<char, NI_MAXHOST> text{};
        if (::getnameinfo(each->ifa_addr, size, text.data(), text.size(), nullptr, 0, NI_NUMERICHOST) != 0) continue;
        if (const int rank = rank_of(*each, text.data()); rank > best_rank) {
            best = text.data();
            best_rank = rank;
        }
    }
    ::freeifaddrs(interfaces);
    return best;
}

void prepare_process_for_serving() {
    rlimit files{};
    if (::getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        ::setrlimit(RLIMIT_NOFILE, &files);
    }
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace brawl::wire
