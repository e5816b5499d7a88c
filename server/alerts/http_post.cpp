#include "server/alerts/http_post.hpp"

#include <fmt/format.h>
#include <httplib.h>

#include <charconv>

#include "server/alerts/formats.hpp"

namespace brawl::alerts {
namespace {

constexpr std::chrono::seconds time_to_connect{5};
constexpr std::chrono::seconds time_to_answer{10};
constexpr int too_many_requests = 429;

PostFailure failure_to_reach(httplib::Error error) {
    using httplib::Error;
    switch (error) {
        case Error::SSLServerVerification: return {.reason = "its certificate is not one that this system trusts"};
        case Error::Connection:
        case Error::ConnectionTimeout:
        case Error::SSLConnection: return {.reason = "it cannot be reached", .worth_retrying = true};
        default: return {.reason = fmt::format("it gave no answer ({})", httplib::to_string(error))};
    }
}

PostFailure failure_with(int status, const std::string& retry_after) {
    PostFailure failure{.reason = fmt::format("it answered with HTTP status {}", status),
                        .worth_retrying = status == too_many_requests || status >= 500};
    // Rounded up, since Discord sends fractions.
    if (int seconds = 0;
        std::from_chars(retry_after.data(), retry_after.data() + retry_after.size(), seconds).ec == std::errc{}) {
        failure.retry_after = std::chrono::seconds(seconds) + std::chrono::seconds(retry_after.contains('.') ? 1 : 0);
    }
    return failure;
}

}  // namespace

std::expected<void, PostFailure> post_now(const Webhook& webhook, const Alert& alert, const std::stop_token& stop) {
    httplib::Client client(webhook.origin);
    client.set_connection_timeout(time_to_connect);
    client.set_read_timeout(time_to_answer);
    client.set_write_timeout(time_to_answer);
    client.set_url_encode(false);

    Post post = post_for(alert, webhook.service);
    httplib::Request request;
    request.method = "POST";
    request.path = webhook.path;
    request.headers = {post.headers.begin(), post.headers.end()};
    request.set_header("User-Agent", "InterstellarBrawl/" BRAWL_VERSION);
    request.body = std::move(post.body);
    // The headers say all that matters, and a body could be endless.
    request.response_handler = [](const httplib::Response&) { return false; };

    const std::stop_callback hang_up(stop, [&client] { client.stop(); });
    httplib::Response response;
    auto error = httplib::Error::Success;
    client.send(request, response, error);
    if (response.status < 0) return std::unexpected(failure_to_reach(error));
    if (response.status / 100 == 2) return {};
    return std::unexpected(failure_with(response.status, response.get_header_value("Retry-After")));
}

}  // namespace brawl::alerts
