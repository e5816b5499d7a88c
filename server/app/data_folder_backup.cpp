#include "server/app/data_folder.hpp"
#include "server/app/folder_files.hpp"
#include "shared/game/refusal.hpp"

namespace brawl::app {

Result<store::Losses> DataFolder::back_up_to(const std::filesystem::path& copy) const {
    namespace fs = std::filesystem;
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
    if (const auto made = os::write_private_file(draft, "", os::IfPresent::keep); !made) {
        return std::unexpected(made.error());
    }
    store::Losses losses;
    try {
        losses = store::copy_readable(**database, draft);
    } catch (const std::exception& failure) {
        fs::remove(draft, error);
        return refuse("Cannot copy the database to {}: {}.", copy.string(), failure.what());
    }
    // Not the local invite, or commands that name the backup would manage the running server.
    for (const std::string_view name : {certificate_name, secret_name, manager_key_name, invite_name}) {
        const auto text = read(name);
        if (!text && name != invite_name) losses.push_back(fmt::format("the file {}", name));
        if (!text) continue;
        if (const auto written = os::write_private_file(copy / name, *text, os::IfPresent::keep); !written) {
            return std::unexpected(written.error());
        }
    }
    fs::rename(draft, copy / database_name);
    os::sync_folder_of(copy / database_name);
    return losses;
}

bool DataFolder::is_fresh_backup() const {
    // A backup by release 0.1.0 has no invite, and neither has a folder whose first start failed.
    return !is_there(path_ / local_invite_name) && is_there(path_ / secret_name) && (has_invite() || has_had_players());
}

}  // namespace brawl::app
