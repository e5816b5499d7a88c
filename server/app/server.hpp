#pragma once

#include <optional>

#include "server/app/data_folder.hpp"
#include "server/app/workers.hpp"
#include "server/net/switchboard.hpp"

namespace brawl::app {

struct ServerSettings {
    std::filesystem::path data;
    net::Binding binding;
    /// What the invite names, with a port if friends use another than the one bound.
    std::string public_host;
    host::Policy policy;
    net::Limits limits;
    std::function<void(const std::string&)> log;
    bool stop_on_signals = false;
};

/// A whole server: data folder, store, host and network, tied together.
class Server : private host::Runtime {
public:
    /// It listens when this returns. An error names the cause and the cure.
    static Result<std::unique_ptr<Server>> open(ServerSettings settings);
    explicit Server(ServerSettings settings);

    /// Serves until it is stopped, then saves and says goodbye.
    void run();
    /// Any thread may call these.
    void stop();
    const wire::Invite& first_invite() const { return invite_; }
    const wire::Invite& first_local_invite() const { return local_invite_; }
    const std::string& manager_key() const { return manager_key_; }
    /// What friends need beyond the invite; empty if the host has named a public address.
    const std::string& advice() const { return advice_; }

private:
    Result<> start();
    Result<> write_invites(const Credentials& credentials);
    void shut_down();
    void deliver(std::function<void()> job_result);

    host::Time now() const override;
    void wake_in(host::Time delay) override;
    void run(const host::JobLabel& label, host::Job job) override;
    void save(store::Batch batch) override;
    void log(const std::string& line) override;
    Result<std::string> replace_secret(const std::string& secret) override;

    ServerSettings settings_;
    DataFolder folder_;
    wire::Invite invite_;
    wire::Invite local_invite_;
    std::string manager_key_;
    std::string advice_;
    bool stopping_ = false;

    // Each of these uses only those above it.
    std::unique_ptr<wire::FolderLock> lock_;
    wire::Loop loop_;
    wire::Timer alarm_{loop_};
    std::optional<store::Writer> writer_;
    std::unique_ptr<net::Listener> listener_;
    net::Switchboard switchboard_;
    std::optional<host::Host> host_;
    Workers light_;
    Workers heavy_;
    Workers history_;
};

}  // namespace brawl::app
