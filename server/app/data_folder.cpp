#include "server/app/data_folder.hpp"

#include <fmt/format.h>

#include "server/app/folder_files.hpp"
#include "server/store/room.hpp"
#include "shared/game/refusal.hpp"
#include "shared/game/text.hpp"
#include "shared/wire/certificate.hpp"
#include "shared/wire/crypto.hpp"

namespace brawl::app {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_small_file_bytes = 64 * 1024;

}  // namespace

fs::path DataFolder::database_file() const {
    return path_ / database_name;
}

Result<std::unique_ptr<os::FolderLock>> DataFolder::lock() const {
    if (!os::can_write(path_)) return unusable("it is not writable");
    if (is_there(database_file()) && !os::can_write(database_file())) {
        return unusable(fmt::format("{} in it is not writable, perhaps because another user made it", database_name));
    }
    auto taken = os::FolderLock::take(path_);
    if (!taken) return unusable(taken.error());
    return taken;
}

Result<std::unique_ptr<os::FolderLock>> DataFolder::claim() const {
    if (const auto error = os::make_private_folder(path_)) return unusable(error.message());
    auto taken = lock();
    if (!taken) return taken;
    if (!*taken) {
        return refuse("Another server is using the data folder {}. Stop it, or choose another with --data.",
                      path_.string());
    }
    if (const auto whole = check_whole(); !whole) return std::unexpected(whole.error());
    if (!is_there(database_file())) {
        if (const auto made = os::write_private_file(database_file(), "", os::IfPresent::keep); !made) {
            return std::unexpected(made.error() + " Choose another data folder with --data.");
        }
    }
    return taken;
}

Result<Credentials> DataFolder::credentials() const {
    const auto certificate = read_or_make(certificate_name, wire::make_certificate);
    if (!certificate) return std::unexpected(certificate.error());
    const auto fingerprint = wire::fingerprint_of(*certificate);
    if (!fingerprint) {
        return refuse("{} is damaged: {}. Restore it from a backup.", (path_ / certificate_name).string(),
                      fingerprint.error());
    }
    const auto secret = read_or_make_key(secret_name);
    if (!secret) return std::unexpected(secret.error());
    const auto key = read_or_make_key(manager_key_name);
    if (!key) return std::unexpected(key.error());
    return Credentials{
        .certificate = *certificate, .fingerprint = *fingerprint, .keys = {.secret = *secret, .manager_key = *key}};
}

Result<> DataFolder::save_secret(const std::string& secret) const {
    return save(secret_name, secret);
}

Result<> DataFolder::save_invites(const wire::Invite& invite, const wire::Invite& local_invite) const {
    const auto saved = save(invite_name, to_text(invite));
    return saved ? save(local_invite_name, to_text(local_invite)) : saved;
}

Result<wire::Invite> DataFolder::invite() const {
    const auto text = read(invite_name);
    return text ? wire::parse_invite(*text) : std::unexpected(text.error());
}

Result<wire::Invite> DataFolder::invite_to(const wire::Address& address) const {
    const auto certificate = read(certificate_name);
    if (!certificate) return std::unexpected(certificate.error());
    const auto fingerprint = wire::fingerprint_of(*certificate);
    if (!fingerprint) return std::unexpected(fingerprint.error());
    const auto secret = read(secret_name);
    if (!secret) return std::unexpected(secret.error());
    return wire::Invite{.address = address, .secret = keyword(*secret), .fingerprint = *fingerprint};
}

bool DataFolder::has_invite() const {
    return is_there(path_ / invite_name);
}

Result<wire::Invite> DataFolder::local_invite() const {
    if (is_fresh_backup()) return refuse("{} is a backup, and no server is running on it.", path_.string());
    const auto text = read(local_invite_name);
    return text ? wire::parse_invite(*text) : std::unexpected(text.error());
}

Result<std::string> DataFolder::manager_key() const {
    const auto text = read(manager_key_name);
    return text ? keyword(*text) : text;
}

Result<std::unique_ptr<store::Database>> DataFolder::open_database() const {
    if (const auto kept = check_database(); !kept) return std::unexpected(kept.error());
    if (!is_there(database_file())) return unused();
    using Access = store::Database::Access;
    try {
        try {
            return std::make_unique<store::Database>(database_file(), Access::read);
        } catch (const std::exception&) {
            // Even a reader makes files beside the database, which a full disk or a read-only folder forbids.
            const bool has_log = store::size_on_disk(database_file() += "-wal") > 0;
            if (!has_log) return std::make_unique<store::Database>(database_file(), Access::frozen);
            if (store::disk_room(database_file()) < store::Reserve::size) store::Reserve(path_).release();
            return std::make_unique<store::Database>(database_file(), Access::read);
        }
    } catch (const std::exception& error) {
        return std::unexpected(database_error(error));
    }
}

std::string DataFolder::database_error(const std::exception& error) const {
    return fmt::format("Cannot open {}: {}.{}", database_file().string(), error.what(),
                       store::is_file_damage(error) ? " Restore a backup of the folder." : "");
}

std::unexpected<std::string> DataFolder::unusable(const std::string& cause) const {
    return refuse("Cannot use the data folder {}: {}. Let this user write to it, or choose another with --data.",
                  path_.string(), cause);
}

std::unexpected<std::string> DataFolder::unused() const {
    return refuse("No server has run in {}. Name its data folder with --data.", path_.string());
}

Result<std::string> DataFolder::read(std::string_view name) const {
    if (!is_there(path_ / name)) return unused();
    return read_file(path_ / name, max_small_file_bytes);
}

Result<std::string> DataFolder::read_or_make(std::string_view name, std::string (*make)()) const {
    if (!is_there(path_ / name)) {
        if (const auto saved = save(name, make()); !saved) return std::unexpected(saved.error());
    }
    return read(name);
}

Result<std::string> DataFolder::read_or_make_key(std::string_view name) const {
    const auto text = read_or_make(name, wire::random_secret);
    if (!text) return std::unexpected(text.error());
    if (!wire::is_hex(keyword(*text), wire::secret_length)) {
        return refuse("{} is damaged. Delete it to get a new one.", (path_ / name).string());
    }
    return keyword(*text);
}

Result<> DataFolder::save(std::string_view name, const std::string& text) const {
    // A server must be able to start again on a full disk.
    if (read(name) == text + '\n') return {};
    if (store::disk_room(path_ / name) < max_small_file_bytes) store::Reserve(path_).release();
    return os::write_private_file(path_ / name, text + '\n', os::IfPresent::replace);
}

}  // namespace brawl::app
