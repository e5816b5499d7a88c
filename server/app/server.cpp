#include "server/app/server.hpp"

#include <fmt/format.h>

namespace brawl::app {
namespace {

unsigned thread_count() {
    return std::clamp(std::thread::hardware_concurrency(), 2U, 8U);
}

bool is_loopback(std::string_view host) {
    return host.starts_with("127.") || host == "::1";
}

std::string advice_for(const wire::Address& address) {
    if (is_loopback(address.host)) return "This invite works on this machine only.";
    return fmt::format(
        "This invite works on your local network. For friends outside it, forward TCP port {} from your router to {} "
        "and set your public address as the public host, or share a VPN.",
        address.port, address.host);
}

}  // namespace

Result<std::unique_ptr<Server>> Server::open(ServerSettings settings) {
    wire::prepare_process_for_serving();
    auto server = std::make_unique<Server>(std::move(settings));
    if (const auto started = server->start(); !started) return std::unexpected(started.error());
    return server;
}

Server::Server(ServerSettings settings)
    : settings_(std::move(settings)),
      folder_(settings_.data),
      switchboard_(loop_, settings_.limits),
      light_(thread_count(), std::bind_front(&Server::deliver, this)),
      heavy_(thread_count(), std::bind_front(&Server::deliver, this)),
      history_(1, std::bind_front(&Server::deliver, this)) {
    if (settings_.stop_on_signals) loop_.on_stop_signal([this] { shut_down(); });
}

Result<> Server::start() {
    auto lock = folder_.claim();
    if (!lock) return std::unexpected(lock.error());
    lock_ = std::move(*lock);
    try {
        writer_.emplace(folder_.database_file(), [this](const store::Progress& progress) {
            loop_.post([this, progress] { host_->saved(progress); });
        });
        const auto credentials = folder_.credentials();
        if (!credentials) return std::unexpected(credentials.error());
        auto listener = net::Listener::open(loop_, settings_.binding, credentials->certificate);
        if (!listener) return std::unexpected(listener.error());
        listener_ = std::move(*listener);
        if (auto written = write_invites(*credentials); !written) return written;
        manager_key_ = credentials->keys.manager_key;
        host_.emplace(static_cast<Runtime&>(*this), switchboard_, folder_.database_file(), settings_.policy,
                      credentials->keys);
    } catch (const std::exception& error) {
        return std::unexpected(folder_.database_error(error));
    }
    switchboard_.serve(*listener_, *host_);
    return {};
}

Result<> Server::write_invites(const Credentials& credentials) {
    const wire::Address bound = listener_->address();
    local_invite_ = {.address = bound, .secret = credentials.keys.secret, .fingerprint = credentials.fingerprint};
    if (bound.host.empty()) local_invite_.address.host = "127.0.0.1";
    invite_ = local_invite_;
    if (settings_.public_host.empty()) {
        if (bound.host.empty()) invite_.address.host = wire::lan_address().value_or(invite_.address.host);
        advice_ = advice_for(invite_.address);
    } else {
        const auto address = wire::parse_address(settings_.public_host, bound.port);
        if (!address) return std::unexpected("The public host is wrong: " + address.error());
        invite_.address = *address;
    }
    return folder_.save_invites(invite_, local_invite_);
}

void Server::run() {
    loop_.run();
}

void Server::stop() {
    loop_.post([this] { shut_down(); });
}

void Server::shut_down() {
    if (std::exchange(stopping_, true)) return;
    listener_->stop();
    host_->close();
    host_->saved(writer_->finish());
    host_->dismiss();
    switchboard_.when_quiet([this] { loop_.stop(); });
}

void Server::deliver(std::function<void()> job_result) {
    loop_.post([this, result = std::move(job_result)] { host_->finish(result); });
}

host::Time Server::now() const {
    return std::chrono::floor<host::Time>(std::chrono::steady_clock::now().time_since_epoch());
}

void Server::wake_in(host::Time delay) {
    alarm_.set(delay, [this] { host_->wake(); });
}

void Server::run(const host::JobLabel& label, host::Job job) {
    switch (label.queue) {
        case host::WorkQueue::light: return light_.add(label, std::move(job));
        case host::WorkQueue::heavy: return heavy_.add(label, std::move(job));
        case host::WorkQueue::history: return history_.add(label, std::move(job));
    }
}

void Server::save(store::Batch batch) {
    writer_->submit(std::move(batch));
}

void Server::log(const std::string& line) {
    if (settings_.log) settings_.log(line);
}

Result<std::string> Server::replace_secret(const std::string& secret) {
    wire::Invite invite = invite_;
    wire::Invite local_invite = local_invite_;
    invite.secret = local_invite.secret = secret;
    if (const auto saved = folder_.save_secret(secret); !saved) return std::unexpected(saved.error());
    if (const auto saved = folder_.save_invites(invite, local_invite); !saved) log(saved.error());
    return to_text(invite);
}

}  // namespace brawl::app
