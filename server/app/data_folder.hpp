#pragma once

#include <filesystem>
#include <memory>

#include "server/host/environment.hpp"
#include "server/store/database.hpp"
#include "shared/wire/invite.hpp"
#include "shared/wire/system.hpp"

namespace brawl::app {

struct Credentials {
    /// With its private key.
    std::string certificate;
    std::string fingerprint;
    host::Keys keys;
};

/// Where a server keeps all that it must not lose. Every file in it is readable by its owner only.
class DataFolder {
public:
    explicit DataFolder(std::filesystem::path path) : path_(std::move(path)) {}

    std::filesystem::path database_file() const;

    /// Makes the folder and an empty database if need be, and keeps other servers out while the lock lives.
    Result<std::unique_ptr<wire::FolderLock>> claim() const;
    /// Makes those that are missing.
    Result<Credentials> credentials() const;
    Result<> save_secret(const std::string& secret) const;
    /// Leaves word for the management commands of how friends, and how they themselves, reach the server.
    Result<> save_invites(const wire::Invite& invite, const wire::Invite& local_invite) const;

    Result<wire::Invite> invite() const;
    Result<wire::Invite> local_invite() const;
    Result<std::string> manager_key() const;
    /// For reading, whether or not a server is running.
    Result<std::unique_ptr<store::Database>> open_database() const;
    /// Makes a new data folder that is a copy of this one at one moment.
    Result<> back_up_to(const std::filesystem::path& copy) const;

    /// Says that the database cannot be opened, and why.
    std::string database_error(const std::exception& error) const;

private:
    Result<std::string> read(std::string_view name) const;
    Result<std::string> read_or_make(std::string_view name, std::string (*make)()) const;
    Result<std::string> read_or_make_key(std::string_view name) const;
    Result<> save(std::string_view name, const std::string& text) const;

    std::filesystem::path path_;
};

}  // namespace brawl::app
