#include "server/alerts/poster.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "server/alerts/http_post.hpp"

namespace brawl::alerts {
namespace {

constexpr std::size_t max_waiting = 1000;
/// With waits that double from a second, they last a quarter of an hour.
constexpr int max_tries = 11;
constexpr std::chrono::seconds longest_wait = std::chrono::hours(1);

bool outdates(const Alert& newer, const Alert& older) {
    const bool of_a_turn = older.kind == Alert::Kind::new_turn || older.kind == Alert::Kind::near_deadline;
    return newer.game == older.game && of_a_turn && newer.kind != Alert::Kind::seat_request;
}

}  // namespace

Poster::Poster(Webhook webhook, std::function<void(const std::string&)> log)
    : webhook_(std::move(webhook)), log_(std::move(log)), thread_(std::bind_front(&Poster::work, this)) {}

void Poster::add(Alert alert) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(queue_, [&](const Waiting& waiting) { return outdates(alert, waiting.alert); });
    if (queue_.size() == max_waiting) queue_.pop_front();
    queue_.push_back({.alert = std::move(alert)});
    changed_.notify_one();
}

void Poster::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [this] { return !queue_.empty(); }) && !stop.stop_requested()) {
        Waiting next = std::move(queue_.front());
        queue_.pop_front();
        lock.unlock();
        const auto pause = try_to_post(next, stop);
        lock.lock();
        if (!pause) continue;
        const auto is_newer = [&](const Waiting& other) { return outdates(other.alert, next.alert); };
        if (std::ranges::none_of(queue_, is_newer)) queue_.push_front(std::move(next));
        changed_.wait_for(lock, stop, *pause, [] { return false; });
    }
}

std::optional<std::chrono::seconds> Poster::try_to_post(Waiting& waiting, const std::stop_token& stop) {
    using std::chrono::seconds;
    Alert alert = waiting.alert;
    if (alert.time_left)
        *alert.time_left -= std::chrono::floor<seconds>(std::chrono::steady_clock::now() - waiting.since);
    const auto posted = post_now(webhook_, alert, stop);
    if (stop.stop_requested()) return std::nullopt;
    const std::string failure = posted ? "" : posted.error().reason;
    if (std::exchange(last_failure_, failure) != failure) {
        log_(posted ? "The webhook takes posts again." : fmt::format("The webhook has failed: {}.", failure));
    }
    if (posted || !posted.error().worth_retrying || ++waiting.tries == max_tries) return std::nullopt;
    return std::clamp(posted.error().retry_after.value_or(seconds(1 << (waiting.tries - 1))), seconds(1), longest_wait);
}

}  // namespace brawl::alerts
