#include "server/app/server.hpp"
#include "shared/os/network.hpp"

namespace brawl::app {
namespace {

constexpr std::chrono::seconds between_certificate_checks{2};

unsigned thread_count() {
    return std::clamp(std::thread::hardware_concurrency(), 2U, 8U);
}

}  // namespace

Result<std::unique_ptr<Server>> Server::open(ServerSettings settings) {
    os::prepare_process_for_serving();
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
    if (settings_.first_date)
        calendar_shift_ = std::chrono::ceil<host::Time>(*settings_.first_date - std::chrono::system_clock::now());
    start_poster();
    if (settings_.stop_on_signals) loop_.on_stop_signal([this] { shut_down(); });
}

Result<> Server::start() {
    auto lock = folder_.claim();
    if (!lock) return std::unexpected(lock.error());
    lock_ = std::move(*lock);
    const bool from_backup = folder_.is_fresh_backup();
    try {
        writer_.emplace(
            folder_.database_file(), settings_.kept_room,
            [this](const store::Progress& progress) { loop_.post([this, progress] { host_->saved(progress); }); },
            [this](const std::string& line) { loop_.post([this, line] { log(line); }); });
        const auto credentials = folder_.credentials();
        if (!credentials) return std::unexpected(credentials.error());
        auto listener = net::Listener::open(loop_, settings_.binding, credentials->certificate);
        if (!listener) return std::unexpected(listener.error());
        listener_ = std::move(*listener);
        if (auto reached = become_reachable(*credentials); !reached) return reached;
        manager_key_ = credentials->keys.manager_key;
        host_.emplace(static_cast<Runtime&>(*this), switchboard_, folder_.database_file(), settings_.policy,
                      credentials->keys);
        certificate_ = credentials->certificate;
        watch_certificate(true);
    } catch (const std::exception& error) {
        return std::unexpected(folder_.database_error(error));
    }
    if (from_backup) {
        log("This data folder is a backup. Its older invite and bans apply again: if you have replaced the invite or "
            "banned anyone since it was made, do so again.");
    }
    switchboard_.serve(*listener_, *host_);
    return {};
}

Result<> Server::become_reachable(const Credentials& credentials) {
    if (const auto named = wire::parse_address(settings_.public_host); !settings_.public_host.empty() && !named) {
        return std::unexpected("The public host is wrong: " + named.error());
    }
    local_invite_ = {
        .address = listener_->address(), .secret = credentials.keys.secret, .fingerprint = credentials.fingerprint};
    reachability_.emplace(
        loop_, Reachability::Setup{.bound = local_invite_,
                                   .wishes = {.open_port = settings_.open_port, .public_host = settings_.public_host},
                                   .changed = std::bind_front(&Server::follow_reachability, this)});
    if (local_invite_.address.host.empty()) local_invite_.address.host = "127.0.0.1";
    if (settings_.announce) reachability_->announce(credentials.certificate);
    return folder_.save_invites(reachability_->status().invite, local_invite_);
}

void Server::follow_reachability(const lan::HostingStatus& before, const lan::HostingStatus& now) {
    if (now.invite != before.invite) {
        wire::Invite local_invite = local_invite_;
        local_invite.secret = now.invite.secret;
        if (const auto saved = folder_.save_invites(now.invite, local_invite); !saved) log(saved.error());
    }
    const bool is_news = now.advice != before.advice || now.invite.address != before.invite.address;
    if (is_news && settings_.router_answered) settings_.router_answered(now);
}

void Server::watch_certificate(bool was_there) {
    const auto there = folder_.check_certificate_is(certificate_);
    if (there.has_value() != was_there) log(there ? "The certificate is back." : there.error());
    certificate_watch_.set(between_certificate_checks,
                           std::bind_front(&Server::watch_certificate, this, there.has_value()));
}

void Server::run() {
    loop_.run();
}

void Server::stop() {
    loop_.post([this] { shut_down(); });
}

void Server::set_webhook(std::optional<alerts::Webhook> webhook) {
    loop_.post([this, webhook = std::move(webhook)] {
        if (std::exchange(settings_.webhook, webhook) == webhook) return;
        start_poster();
        host_->review_games();
    });
}

void Server::start_poster() {
    poster_.reset();
    if (!settings_.webhook) return;
    poster_.emplace(*settings_.webhook, [this](const std::string& line) { loop_.post([this, line] { log(line); }); });
}

void Server::skip_to(wire::Date then) {
    loop_.post([this, then] {
        // The calendar counts whole seconds, so an alarm for that date may lie up to one after it.
        const host::Time end = now() + (then - date()) + std::chrono::seconds(2);
        while (wake_at_ && *wake_at_ <= end) {
            skipped_ += std::max(host::Time{}, *std::exchange(wake_at_, std::nullopt) - now());
            host_->wake();
        }
        skipped_ += std::max(host::Time{}, end - now());
        if (wake_at_) wake_in(*wake_at_ - now());
    });
}

void Server::shut_down() {
    if (std::exchange(stopping_, true)) return;
    listener_->stop();
    // The last chance to save a copy of it.
    std::ignore = folder_.check_certificate_is(certificate_);
    host_->close();
    host_->saved(writer_->finish());
    host_->dismiss();
    reachability_->stop();
    switchboard_.when_quiet([this] { loop_.stop(); });
}

void Server::deliver(std::function<void()> job_result) {
    loop_.post([this, result = std::move(job_result)] { host_->finish(result); });
}

host::Time Server::now() const {
    return std::chrono::floor<host::Time>(std::chrono::steady_clock::now().time_since_epoch()) + skipped_;
}

wire::Date Server::date() const {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now() + calendar_shift_ + skipped_);
}

void Server::post(alerts::Alert alert) {
    if (poster_) poster_->add(std::move(alert));
}

void Server::wake_in(host::Time delay) {
    wake_at_ = now() + delay;
    alarm_.set(delay, [this] {
        wake_at_.reset();
        host_->wake();
    });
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
    if (const auto saved = folder_.save_secret(secret); !saved) return std::unexpected(saved.error());
    reachability_->replace_secret(secret);
    return to_text(reachability_->status().invite);
}

}  // namespace brawl::app
