#include "tests/endpoint/endpoint.hpp"

#include <httplib.h>

#include <algorithm>
#include <condition_variable>

namespace brawl::test {

struct Endpoint::Parts {
    void answer(const httplib::Request& request, httplib::Response& response) {
        std::unique_lock lock(mutex);
        response.status = requests.size() < statuses.size() ? statuses[requests.size()] : 204;
        if (response.status == 429) response.set_header("Retry-After", "0.25");
        if (response.status == 302) response.set_header("Location", "/elsewhere");
        requests.push_back({request.target, request.get_header_value("Content-Type"), request.body});
        changed.notify_all();
        changed.wait(lock, [this] { return !holding; });
    }

    std::vector<Request> await(const std::function<bool()>& arrived) {
        std::unique_lock lock(mutex);
        if (!changed.wait_for(lock, std::chrono::minutes(2), arrived)) throw std::runtime_error("no such post came");
        return requests;
    }

    std::vector<int> statuses;
    std::vector<Request> requests;
    bool holding = false;
    std::mutex mutex;
    std::condition_variable changed;
    std::unique_ptr<httplib::Server> server;
    std::string origin;
    std::jthread thread;
};

Endpoint::Endpoint(std::vector<int> statuses, const std::string& certificate_file) : parts_(std::make_unique<Parts>()) {
    Parts& parts = *parts_;
    parts.statuses = std::move(statuses);
    const char* file = certificate_file.c_str();
    parts.server = certificate_file.empty() ? std::make_unique<httplib::Server>()
                                            : std::make_unique<httplib::SSLServer>(file, file);
    parts.server->Post(".*", [&parts](const auto& request, auto& response) { parts.answer(request, response); });
    const int port = parts.server->bind_to_any_port("127.0.0.1");
    if (port <= 0) throw std::runtime_error("the endpoint cannot listen");
    parts.origin = std::string(certificate_file.empty() ? "http" : "https") + "://127.0.0.1:" + std::to_string(port);
    parts.thread = std::jthread([&parts] { parts.server->listen_after_bind(); });
    while (!parts.server->is_running()) std::this_thread::yield();
}

Endpoint::~Endpoint() {
    hold(false);
    parts_->server->stop();
}

std::string Endpoint::url() const {
    return parts_->origin + path;
}

void Endpoint::hold(bool holding) {
    const std::scoped_lock lock(parts_->mutex);
    parts_->holding = holding;
    parts_->changed.notify_all();
}

std::vector<Endpoint::Request> Endpoint::await(std::size_t count) {
    return parts_->await([&] { return parts_->requests.size() >= count; });
}

std::vector<Endpoint::Request> Endpoint::await(const std::string& text) {
    return parts_->await([&] {
        return std::ranges::any_of(parts_->requests,
                                   [&](const Request& request) { return request.body.contains(text); });
    });
}

}  // namespace brawl::test
