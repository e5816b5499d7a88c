#pragma once

#include <stop_token>

#include "server/alerts/alert.hpp"
#include "server/alerts/webhook.hpp"

namespace brawl::alerts {

struct PostFailure {
    /// One line, without the address.
    std::string reason;
    /// It cannot have been posted, and may pass later.
    bool worth_retrying = false;
    /// As the service asks.
    std::optional<std::chrono::seconds> retry_after;
};

/// Posts once and waits for the answer. It checks the certificate, and follows no redirect.
std::expected<void, PostFailure> post_now(const Webhook& webhook, const Alert& alert, const std::stop_token& stop = {});

}  // namespace brawl::alerts
