#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <thread>

#include "server/app/embedded_server.hpp"
#include "tests/end_to_end/server/live_server.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

/// Writes past this size then fail in the server, as they do on a full disk.
void limit_file_size(const LiveServer& server, rlim_t bytes) {
    const rlimit limit{.rlim_cur = bytes, .rlim_max = RLIM_INFINITY};
    REQUIRE(::prlimit(server.process->id(), RLIMIT_FSIZE, &limit, nullptr) == 0);
}

TEST_CASE("With a full disk the game waits, players are told, and play goes on once there is room") {
    LiveServer server;
    Caller& ann = server.join("Ann");
    ann.carry_out(start_alone());
    limit_file_size(server, 0);
    const auto request = ann.send(submit(1, tagged_orders(ann.view(), 3), true));
    ann.until([&] { return !ann.trouble.empty(); });
    CHECK_THAT(ann.trouble, mentions("cannot save"));
    CHECK_THAT(server.command({"health"}).errors, mentions("cannot save"));
    Caller& bob = server.join("Bob");
    bob.until([&] { return !bob.trouble.empty(); });
    CHECK_FALSE(ann.answers.contains(request));
    CHECK(ann.turn->turn() == 1);

    limit_file_size(server, RLIM_INFINITY);
    ann.await_turn(2);
    CHECK(ann.trouble.empty());
    CHECK(ann.answers.at(request).has_orders_saved());
    server.kill();
    server.start();
    CHECK(server.join("Ann", 1).view() == ann.view());
}

TEST_CASE("A server out of sockets drops silent strangers to let a friend in") {
    LiveServer server;
    REQUIRE(run({"prlimit", "--nofile=64", "--pid", std::to_string(server.process->id())}).status == 0);
    std::deque<PlainSocket> silent;
    while (silent.size() < 100) silent.emplace_back(server.invite.address.port);
    CHECK(server.join("Ann").id != 0);
}

/// From now on this thread, and those that it starts, get no IPv6 sockets, as on a kernel without them.
bool turn_off_ipv6() {
    std::array<sock_filter, 6> steps{{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                                      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_socket, 0, 3),
                                      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args)),
                                      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, AF_INET6, 0, 1),
                                      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EAFNOSUPPORT),
                                      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)}};
    const sock_fprog filter{.len = steps.size(), .filter = steps.data()};
    return ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

TEST_CASE("A server for every address listens whether or not the machine has IPv6") {
    const bool without_ipv6 = GENERATE(false, true);
    const TempFolder folder;
    Result<std::unique_ptr<app::EmbeddedServer>> server = std::unexpected("IPv6 could not be turned off");
    std::jthread([&] {
        if (!without_ipv6 || turn_off_ipv6()) {
            server = app::EmbeddedServer::start({.data = folder.path(), .loopback_only = false});
        }
    }).join();
    REQUIRE((server ? "" : server.error()).empty());
    wire::Invite invite = (*server)->local_invite();
    CHECK(Caller(invite).loss.empty());
    invite.address.host = "::1";
    if (without_ipv6) CHECK_THAT(Caller(invite).loss, mentions("Cannot reach [::1]"));
}

}  // namespace
}  // namespace brawl::test
