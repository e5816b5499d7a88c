#pragma once

#include <filesystem>
#include <memory>

#include "server/host/environment.hpp"
#include "server/store/salvage.hpp"
#include "shared/os/files.hpp"
#include "shared/wire/invite.hpp"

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

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path database_file() const;

    /// Makes the folder and an empty database if need be, and keeps other servers out while the lock lives.
    Result<std::unique_ptr<os::FolderLock>> claim() const;
    /// Only the lock. Nothing if a server has it.
    Result<std::unique_ptr<os::FolderLock>> lock() const;
    /// Makes those that are missing.
    Result<Credentials> credentials() const;
    Result<> save_secret(const std::string& secret) const;
    /// Leaves word for the management commands of how friends, and how they themselves, reach the server.
    Result<> save_invites(const wire::Invite& invite, const wire::Invite& local_invite) const;

    bool has_invite() const;
    Result<wire::Invite> invite() const;
    Result<wire::Invite> invite_to(const wire::Address& address) const;
    Result<wire::Invite> local_invite() const;
    Result<std::string> manager_key() const;
    /// For reading, whether or not a server is running.
    Result<std::unique_ptr<store::Database>> open_database() const;

    /// Makes a new data folder that is a copy of this one at one moment, and names what could not be read.
    Result<store::Losses> back_up_to(const std::filesystem::path& copy) const;
    /// Whether it is a backup that no server has started on yet.
    bool is_fresh_backup() const;

    /// Refuses a folder that has been used and has lost its database or its certificate, with the cure.
    Result<> check_whole() const;
    /// The same for a running server's certificate, of which it then saves a copy.
    Result<> check_certificate_is(const std::string& certificate) const;
    /// Lets a server start with a new database or certificate in place of a lost one, and says what that costs.
    Result<std::string> accept_loss() const;

    /// Says that the database cannot be opened, and why.
    std::string database_error(const std::exception& error) const;

private:
    Result<> check_database() const;
    Result<> check_certificate() const;
    bool has_had_players() const;
    std::unexpected<std::string> unusable(const std::string& cause) const;
    std::unexpected<std::string> unused() const;
    Result<std::string> read(std::string_view name) const;
    Result<std::string> read_or_make(std::string_view name, std::string (*make)()) const;
    Result<std::string> read_or_make_key(std::string_view name) const;
    Result<> save(std::string_view name, const std::string& text) const;

    std::filesystem::path path_;
};

}  // namespace brawl::app
