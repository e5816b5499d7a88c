#include "tests/support/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>

namespace brawl::test {

void Process::start(Words words, const Words& variables) {
    if (!variables.empty()) {
        words.insert(words.begin(), variables.begin(), variables.end());
        words.insert(words.begin(), "env");
    }
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);

    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot make a pipe");
    pipe_ = ends[0];
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, errors_file().c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    const int failure = ::posix_spawnp(&id_, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    ::close(ends[1]);
    if (failure != 0) throw std::runtime_error("cannot start " + words[0]);
}

Process::~Process() {
    if (!status_) {
        kill();
        await_exit();
    }
    ::close(static_cast<int>(pipe_));
}

void Process::signal(int number) const {
    if (!status_) ::kill(id_, number);
}

void Process::kill() const {
    signal(SIGKILL);
}

bool Process::read_more() {
    pollfd wanted{.fd = static_cast<int>(pipe_), .events = POLLIN};
    if (::poll(&wanted, 1, longest_silence_ms) == 0) throw std::runtime_error("a program hangs: " + errors());
    std::array<char, 4096> bytes{};
    const ssize_t size = ::read(wanted.fd, bytes.data(), bytes.size());
    if (size > 0) output_.append(bytes.data(), size);
    return size > 0;
}

int Process::await_exit() const {
    int status = 0;
    ::waitpid(id_, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

}  // namespace brawl::test
