#pragma once

#include <memory>
#include <string>
#include <vector>

namespace brawl::test {

/// A chat service's webhook, on loopback.
class Endpoint {
public:
    struct Request {
        std::string target;
        std::string content_type;
        std::string body;
    };

    /// It answers with these statuses in turn, and then with 204. With `certificate_file`, which also holds the key, it
    /// speaks TLS.
    explicit Endpoint(std::vector<int> statuses = {}, const std::string& certificate_file = {});
    ~Endpoint();

    std::string url() const;
    /// While it holds, it takes requests in and does not answer.
    void hold(bool holding);
    /// All so far, once there are at least `count`. Throws if they do not come.
    std::vector<Request> await(std::size_t count);
    /// All so far, once one has this text in it.
    std::vector<Request> await(const std::string& text);

    static constexpr const char* path = "/hooks/SecretToken?thread=7";

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace brawl::test
