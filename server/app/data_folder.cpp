#include "server/app/data_folder.hpp"

#include <fmt/format.h>

#include "shared/game/refusal.hpp"
#include "shared/game/text.hpp"
#include "shared/wire/certificate.hpp"
#include "shared/wire/crypto.hpp"

namespace brawl::app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view database_name = "games.sqlite";
constexpr std::string_view certificate_name = "certificate.pem";
constexpr std::string_view secret_name = "secret";
constexpr std::string_view manager_key_name = "manager-key";
constexpr std::string_view invite_name = "invite";
constexpr std::string_view local_invite_name = "local-invite";
constexpr std::size_t max_small_file_bytes = 64 * 1024;

bool is_there(const fs::path& path) {
    std::error_code unreadable;
    return fs::exists(path, unreadable) || unreadable;
}

}  // namespace

fs::path DataFolder::database_file() const {
    return path_ / database_name;
}

Result<std::unique_ptr<wire::FolderLock>> DataFolder::claim() const {
    const auto unusable = [&](const std::string& cause) {
        return refuse("Cannot use the data folder {}: {}. Let this user write to it, or choose another with --data.",
                      path_.string(), cause);
    };
    if (const auto error = os::make_private_folder(path_)) return unusable(error.message());
    if (!wire::can_write(path_)) return unusable("it is not writable");
    if (is_there(database_file()) && !wire::can_write(database_file())) {
        return unusable(fmt::format("{} in it is not writable, perhaps because another user made it", database_name));
    }
    auto lock = wire::FolderLock::take(path_);
    if (!lock) return unusable(lock.error());
    if (!*lock) {
        return refuse("Another server is using the data folder {}. Stop it, or choose another with --data.",
                      path_.string());
    }
    if (!is_there(database_file())) {
        if (const auto made = wire::write_private_file(database_file(), "", wire::IfPresent::keep); !made) {
            return std::unexpected(made.error() + " Choose another data folder with --data.");
        }
    }
    return lock;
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

Result<wire::Invite> DataFolder::local_invite() const {
    const auto text = read(local_invite_name);
    return text ? wire::parse_invite(*text) : std::unexpected(text.error());
}

Result<std::string> DataFolder::manager_key() const {
    const auto text = read(manager_key_name);
    return text ? keyword(*text) : text;
}

Result<std::unique_ptr<store::Database>> DataFolder::open_database() const {
    if (const auto used = read(certificate_name); !used) return std::unexpected(used.error());
    try {
        return std::make_unique<store::Database>(database_file(), store::Database::Access::read);
    } catch (const std::exception& error) {
        return std::unexpected(database_error(error));
    }
}

Result<> DataFolder::back_up_to(const fs::path& copy) const {
    const auto database = open_database();
    if (!database) return std::unexpected(database.error());
    std::error_code error;
    if (is_there(copy) && !(fs::is_directory(copy, error) && fs::is_empty(copy, error))) {
        return refuse("{} already exists. Name a new or empty folder.", copy.string());
    }
    error = os::make_private_folder(copy);
    if (error) return refuse("Cannot make {}: {}.", copy.string(), error.message());

    // The database gets its name last, so that a backup that was cut short cannot pass for a whole one.
    const fs::path draft = copy / "unfinished-backup";
    if (auto made = wire::write_private_file(draft, "", wire::IfPresent::keep); !made) return made;
    try {
        (*database)->copy_to(draft);
    } catch (const std::exception& failure) {
        fs::remove(draft, error);
        return refuse("Cannot copy the database to {}: {}.", copy.string(), failure.what());
    }
    for (const std::string_view name : {certificate_name, secret_name, manager_key_name}) {
        const auto text = read(name);
        if (!text) return std::unexpected(text.error());
        if (auto written = wire::write_private_file(copy / name, *text, wire::IfPresent::keep); !written) {
            return written;
        }
    }
    fs::rename(draft, copy / database_name);
    wire::sync_folder_of(copy / database_name);
    return {};
}

std::string DataFolder::database_error(const std::exception& error) const {
    return fmt::format("Cannot open {}: {}.", database_file().string(), error.what());
}

Result<std::string> DataFolder::read(std::string_view name) const {
    if (!is_there(path_ / name)) {
        return refuse("No server has run in {}. Name its data folder with --data.", path_.string());
    }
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
    return wire::write_private_file(path_ / name, text + '\n', wire::IfPresent::replace);
}

}  // namespace brawl::app
