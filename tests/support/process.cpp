#include "tests/support/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace brawl::test {
namespace {

constexpr int longest_silence_ms = 120'000;

}  // namespace

Process::Process(std::vector<std::string> words, const std::vector<std::string>& variables) {
    if (words[0].starts_with("brawl")) words[0] = BRAWL_BIN_DIR "/" + words[0];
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
    const auto errors_file = folder_.path() / "errors";
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, errors_file.c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    const int failure = ::posix_spawnp(&id_, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    ::close(ends[1]);
    if (failure != 0) throw std::runtime_error("cannot start " + words[0]);
}

Process::~Process() {
    if (!status_) {
        signal(SIGKILL);
        ::waitpid(id_, nullptr, 0);
    }
    ::close(pipe_);
}

void Process::signal(int number) const {
    if (!status_) ::kill(id_, number);
}

bool Process::read_more() {
    pollfd wanted{.fd = pipe_, .events = POLLIN};
    if (::poll(&wanted, 1, longest_silence_ms) == 0) throw std::runtime_error("a program hangs: " + errors());
    std::array<char, 4096> bytes{};
    const ssize_t size = ::read(pipe_, bytes.data(), bytes.size());
    if (size > 0) output_.append(bytes.data(), size);
    return size > 0;
}

std::optional<std::string> Process::read_line() {
    while (!output_.contains('\n')) {
        if (!read_more()) return std::nullopt;
    }
    std::string line = output_.substr(0, output_.find('\n'));
    output_.erase(0, line.size() + 1);
    return line;
}

int Process::wait() {
    if (status_) return *status_;
    while (read_more()) {
    }
    int status = 0;
    ::waitpid(id_, &status, 0);
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return *status_;
}

std::string Process::errors() const {
    std::ostringstream text;
    text << std::ifstream(folder_.path() / "errors").rdbuf();
    return text.str();
}

Finished run(std::vector<std::string> words, const std::vector<std::string>& variables) {
    Process process(std::move(words), variables);
    const int status = process.wait();
    return {.status = status, .output = process.output(), .errors = process.errors()};
}

}  // namespace brawl::test
