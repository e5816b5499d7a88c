#pragma once

#include <deque>

#include "shared/wire/channel.hpp"
#include "tests/support/process.hpp"
#include "tests/visitor/visitor.hpp"

namespace brawl::test {

/// A visitor on a real TLS connection. It reads only while the test waits on it.
class Caller : public Visitor {
public:
    explicit Caller(const wire::Invite& invite);
    ~Caller() override { vanish(); }

    void transmit(std::string_view bytes) override;
    /// As if the program had been killed.
    void vanish();

    /// Why the connection ended, as the client's side saw it.
    std::string loss;
    /// Wine can keep a killed program's socket open, so from then on a short silence counts as hanging up.
    bool server_killed = false;

private:
    void pump() override;

    wire::Loop loop_;
    wire::Timer patience_{loop_};
    std::shared_ptr<wire::Channel> channel_;
    bool open_ = false;
};

/// `brawl-server` as a process of its own, on loopback.
class LiveServer {
public:
    explicit LiveServer(Words flags = {});

    /// On any free port, or on the one that it had.
    void start(bool same_port = false);
    void kill();
    /// Gives its exit status.
    int stop();

    /// The name is the identity too.
    Caller& join(const std::string& name);
    /// Joins and enters a game.
    Caller& join(const std::string& name, std::uint64_t game);
    Caller& connect() { return callers.emplace_back(invite); }
    Finished command(Words words) const;
    /// Runs SQL on its database.
    void tamper(const std::string& sql) const;
    std::filesystem::path data() const { return folder.path() / "data"; }

    TempFolder folder;
    std::optional<Process> process;
    wire::Invite invite;
    std::deque<Caller> callers;

private:
    Words flags_;
};

/// A plain TCP connection to a loopback port.
class PlainSocket {
public:
    explicit PlainSocket(std::uint16_t port);
    ~PlainSocket();
    PlainSocket(const PlainSocket&) = delete;
    PlainSocket& operator=(const PlainSocket&) = delete;

    /// Sends these bytes and gives all that comes until the other side hangs up.
    std::string exchange(std::string_view bytes) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// Throws if it has not come true after two minutes.
void wait_for(const std::function<bool()>& condition);
/// For the only player in a game.
void pass_turns(Visitor& player, int turns);
void play_to_the_end(const std::vector<Visitor*>& players);
/// By name, with their contents.
std::map<std::string, std::string> files_in(const std::filesystem::path& folder);
/// Checks that a program has failed with one line, which names this cause.
void check_fails(const Finished& finished, const std::string& cause);
bool is_one_line(std::string_view text);

}  // namespace brawl::test
