#pragma once

#include <functional>

#include "shared/lan/join_code.hpp"
#include "shared/lan/join_request.hpp"

namespace brawl::lan {

/// What an asker says and makes of the host's answers, without the connection.
class JoinSteps {
public:
    using Write = std::function<void(std::string_view frame)>;

    JoinSteps(FoundGame game, std::string player_name, Write write);

    void knock() const;
    void receive(std::string_view body);
    void confirm();
    /// The connection has broken, or the time is up.
    void lose();

    const JoinRequest::Progress& progress() const { return progress_; }

private:
    void reveal(const std::string& host_nonce);
    void take_invite(const std::string& text, std::uint16_t port);
    void distrust();

    FoundGame game_;
    JoinTranscript transcript_;
    Write write_;
    bool confirmed_ = false;
    JoinRequest::Progress progress_;
};

}  // namespace brawl::lan
