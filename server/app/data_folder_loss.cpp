// A first start writes the database, then the certificate, then the secret. So whichever is there proves that those
// before it have been.

#include "server/app/data_folder.hpp"
#include "server/app/folder_files.hpp"
#include "server/store/room.hpp"
#include "shared/game/refusal.hpp"
#include "shared/wire/certificate.hpp"

namespace brawl::app {
namespace {

bool is_missing_or_empty(const std::filesystem::path& file) {
    std::error_code unreadable;
    return !is_there(file) || std::filesystem::file_size(file, unreadable) == 0;
}

std::unexpected<std::string> refuse_loss(const std::filesystem::path& file, const std::filesystem::path& rescued,
                                         std::string_view without_it) {
    const std::string loss = fmt::format("{} is {}", file.string(), is_there(file) ? "empty" : "missing");
    if (is_there(rescued)) {
        return refuse("{}. The server saved a copy: stop the server, and rename {} to {}.", loss,
                      rescued.filename().string(), file.filename().string());
    }
    return refuse("{}. Put it back, or restore a backup. To go on {}, run `brawl-server accept-loss --data {}`.", loss,
                  without_it, file.parent_path().string());
}

}  // namespace

Result<> DataFolder::check_whole() const {
    const auto kept = check_database();
    return kept ? check_certificate() : kept;
}

Result<> DataFolder::check_database() const {
    const bool was_made = !is_missing_or_empty(path_ / certificate_name) || !is_missing_or_empty(path_ / secret_name);
    if (!was_made || !is_missing_or_empty(database_file())) return {};
    return refuse_loss(database_file(), store::rescued_copy_of(database_file()), "without its games, players and bans");
}

Result<> DataFolder::check_certificate() const {
    if (!is_missing_or_empty(path_ / certificate_name)) return {};
    if (!is_there(path_ / secret_name) && !has_had_players()) return {};
    return refuse_loss(path_ / certificate_name, path_ / rescued_certificate_name,
                       "with a new invite, and hand every player their seat again");
}

Result<> DataFolder::check_certificate_is(const std::string& certificate) const {
    if (!is_missing_or_empty(path_ / certificate_name)) return {};
    if (!is_there(path_ / rescued_certificate_name)) {
        // If this fails, the refusal names the other cures.
        std::ignore = os::write_private_file(path_ / rescued_certificate_name, certificate, os::IfPresent::keep);
    }
    return refuse_loss(path_ / certificate_name, path_ / rescued_certificate_name, "with a new invite");
}

bool DataFolder::has_had_players() const {
    try {
        store::Database database(database_file(), store::Database::Access::frozen);
        return database.counters().last_game > 0 || !database.players().empty();
    } catch (const std::exception&) {
        return false;
    }
}

Result<std::string> DataFolder::accept_loss() const {
    const bool lost_database = !check_database();
    const bool lost_certificate = !check_certificate();
    if (!lost_database && !lost_certificate) {
        return refuse("{} has lost neither its database nor its certificate.", path_.string());
    }
    const auto taken = lock();
    if (!taken) return std::unexpected(taken.error());
    if (!*taken) return refuse("Stop the server first.");
    std::string summary;
    if (lost_database) {
        // SQLite would delete it, and it may hold the last turns of a database that turns up again.
        std::error_code none;
        std::filesystem::rename(database_file() += "-wal", database_file() += "-wal.lost", none);
        or_fail(os::write_private_file(database_file(), "", os::IfPresent::replace));
        const store::Database made(database_file(), store::Database::Access::write);
        summary += "The folder has a new database, with no games, players or bans. ";
    }
    if (lost_certificate) {
        if (const auto saved = save(certificate_name, wire::make_certificate()); !saved) {
            return std::unexpected(saved.error());
        }
        summary +=
            "The folder has a new certificate. Friends need the new invite, and join as new players: `hand-seat` gives "
            "them their seats back. ";
    }
    return summary + "The server can start again.";
}

}  // namespace brawl::app
