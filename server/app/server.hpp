#pragma once

#include <optional>

#include "server/alerts/poster.hpp"
#include "server/app/data_folder.hpp"
#include "server/app/reachability.hpp"
#include "server/app/workers.hpp"
#include "server/net/switchboard.hpp"

namespace brawl::app {

struct ServerSettings {
    std::filesystem::path data;
    net::Binding binding;
    /// What the invite names, with a port if friends use another than the one bound.
    std::string public_host;
    /// Asks the router for the port. `router_answered` is called with its first answer, and with any that differs.
    bool open_port = false;
    std::function<void(const lan::HostingStatus&)> router_answered;
    /// Lists the server on the local network. It needs a host who answers those who ask to join.
    bool announce = false;
    host::Policy policy;
    net::Limits limits;
    std::optional<alerts::Webhook> webhook;
    /// What its calendar shows when it starts, if not the machine's date.
    std::optional<wire::Date> first_date;
    /// The bytes of disk kept for the games that people are playing; 0 for the usual share.
    std::uintmax_t kept_room = 0;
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
    lan::Hosting& hosting() { return *reachability_; }
    void set_webhook(std::optional<alerts::Webhook> webhook);
    /// Moves its clocks on to this date, doing all that falls due on the way, so that days can be tried in moments.
    void skip_to(wire::Date then);

    const wire::Invite& first_local_invite() const { return local_invite_; }
    const std::string& manager_key() const { return manager_key_; }

private:
    Result<> start();
    Result<> become_reachable(const Credentials& credentials);
    void follow_reachability(const lan::HostingStatus& before, const lan::HostingStatus& now);
    void watch_certificate(bool was_there);
    void shut_down();
    void start_poster();
    void deliver(std::function<void()> job_result);

    host::Time now() const override;
    wire::Date date() const override;
    void wake_in(host::Time delay) override;
    void run(const host::JobLabel& label, host::Job job) override;
    void save(store::Batch batch) override;
    void log(const std::string& line) override;
    bool has_webhook() const override { return poster_.has_value(); }
    void post(alerts::Alert alert) override;
    Result<std::string> replace_secret(const std::string& secret) override;

    ServerSettings settings_;
    DataFolder folder_;
    wire::Invite local_invite_;
    std::string manager_key_;
    std::string certificate_;
    bool stopping_ = false;
    /// Added to the machine's steady clock and to its calendar.
    host::Time skipped_{};
    host::Time calendar_shift_{};
    std::optional<host::Time> wake_at_;

    // Each of these uses only those above it.
    std::unique_ptr<os::FolderLock> lock_;
    wire::Loop loop_;
    wire::Timer alarm_{loop_};
    wire::Timer certificate_watch_{loop_};
    std::optional<alerts::Poster> poster_;
    std::optional<store::Writer> writer_;
    std::unique_ptr<net::Listener> listener_;
    std::optional<Reachability> reachability_;
    net::Switchboard switchboard_;
    std::optional<host::Host> host_;
    Workers light_;
    Workers heavy_;
    Workers history_;
};

}  // namespace brawl::app
