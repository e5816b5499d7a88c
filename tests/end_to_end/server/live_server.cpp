#include "tests/end_to_end/server/live_server.hpp"

#include <SQLiteCpp/Database.h>

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/read.hpp>
#include <asio/write.hpp>
#include <csignal>
#include <thread>

#include "shared/game/text.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

constexpr std::chrono::seconds longest_wait{120};

}  // namespace

Caller::Caller(const wire::Invite& invite) {
    const auto lost = [this](const std::string& reason) {
        hung_up = true;
        loss = reason;
        loop_.stop();
    };
    const auto opened = [this] {
        open_ = true;
        loop_.stop();
    };
    const auto received = [this](std::string_view body) {
        take(body);
        loop_.stop();
    };
    channel_ = wire::dial(loop_, invite, {.opened = opened, .received = received, .refused = lost, .lost = lost});
    while (!open_ && !hung_up) Caller::pump();
}

void Caller::transmit(std::string_view bytes) {
    if (hung_up) return;
    channel_->write(bytes);
    loop_.post([this] { loop_.stop(); });
    loop_.run();
}

void Caller::vanish() {
    hung_up = true;
    channel_->drop();
}

void Caller::pump() {
    patience_.set(server_killed ? std::chrono::seconds{2} : longest_wait, [this] {
        if (!server_killed) throw std::runtime_error("the server has sent nothing for two minutes");
        vanish();
        loop_.stop();
    });
    loop_.run();
    patience_.cancel();
}

LiveServer::LiveServer(Words flags) : flags_(std::move(flags)) {
    start();
}

void LiveServer::start(bool same_port) {
    Words words{"brawl-server", "--data", data(), "--port", std::to_string(same_port ? invite.address.port : 0)};
    words.insert(words.end(), flags_.begin(), flags_.end());
    // No time limit runs out on a slow machine, unless a test's flag sets it.
    process.emplace(words, Words{"BRAWL_BIND=127.0.0.1", "BRAWL_HANDSHAKE_SECONDS=600", "BRAWL_SILENCE_SECONDS=3600",
                                 "BRAWL_GRACE_SECONDS=3600"});
    const auto line = process->read_line();
    if (!line) throw std::runtime_error("the server did not start: " + process->errors());
    invite = wire::parse_invite(*line).value();
}

void LiveServer::kill() {
    process.reset();
    for (Caller& caller : callers) caller.server_killed = true;
}

int LiveServer::stop() {
    process->signal(SIGTERM);
    return process->wait();
}

Caller& LiveServer::join(const std::string& name) {
    Caller& caller = connect();
    caller.greet(name, name, invite.secret);
    return caller;
}

Caller& LiveServer::join(const std::string& name, std::uint64_t game) {
    Caller& caller = join(name);
    caller.carry_out(enter(game));
    return caller;
}

Finished LiveServer::command(Words words) const {
    words.insert(words.begin(), "brawl-server");
    words.insert(words.end(), {"--data", data().string()});
    return run(words);
}

void LiveServer::tamper(const std::string& sql) const {
    SQLite::Database((data() / "games.sqlite").string(), SQLite::OPEN_READWRITE).exec(sql);
}

struct PlainSocket::Parts {
    asio::ip::tcp::socket socket;
};

PlainSocket::PlainSocket(std::uint16_t port) {
    static asio::io_context context;
    parts_ = std::make_unique<Parts>(Parts{asio::ip::tcp::socket(context)});
    parts_->socket.connect({asio::ip::address_v4::loopback(), port});
}

PlainSocket::~PlainSocket() = default;

std::string PlainSocket::exchange(std::string_view bytes) const {
    std::error_code hung_up;
    std::string reply;
    asio::write(parts_->socket, asio::buffer(bytes), hung_up);
    asio::read(parts_->socket, asio::dynamic_buffer(reply), hung_up);
    return reply;
}

void wait_for(const std::function<bool()>& condition) {
    const auto limit = std::chrono::steady_clock::now() + longest_wait;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > limit) throw std::runtime_error("it has not happened in two minutes");
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
}

void pass_turns(Visitor& player, int turns) {
    for (int passed = 0; passed < turns; ++passed) {
        const std::uint32_t turn = player.turn->turn();
        player.end_turn();
        player.await_turn(turn + 1);
    }
}

void play_to_the_end(const std::vector<Visitor*>& players) {
    while (!players.front()->turn->over()) {
        const std::uint32_t turn = players.front()->turn->turn();
        for (Visitor* player : players) player->end_turn();
        for (Visitor* player : players) player->await_turn(turn + 1);
    }
}

std::map<std::string, std::string> files_in(const std::filesystem::path& folder) {
    std::map<std::string, std::string> files;
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
        files[file.path().filename().string()] = read_file(file.path(), 100'000'000).value();
    }
    // On Windows a killed server leaves this empty file, and the next one clears it away.
    files.erase("lock");
    return files;
}

void check_fails(const Finished& finished, const std::string& cause) {
    CHECK(finished.status == 1);
    CHECK_THAT(finished.errors, mentions(cause));
    CHECK(is_one_line(finished.errors));
    CHECK(finished.output.empty());
}

bool is_one_line(std::string_view text) {
    return text.ends_with('\n') && std::ranges::count(text, '\n') == 1;
}

}  // namespace brawl::test
