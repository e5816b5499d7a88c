#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tests/support/temp_folder.hpp"

namespace brawl::test {

/// A word of a command line. On Windows a path does not become a string by itself.
struct Word : std::string {
    Word(const char* text) : std::string(text) {}
    Word(std::string text) : std::string(std::move(text)) {}
    Word(const std::filesystem::path& path) : std::string(path.string()) {}
};

struct Words : std::vector<std::string> {
    Words() = default;
    Words(std::initializer_list<Word> words) : std::vector<std::string>(words.begin(), words.end()) {}
    Words(std::vector<std::string> words) : std::vector<std::string>(std::move(words)) {}
};

/// A program that a test has started. It is killed at the end of the test if it still runs.
class Process {
public:
    /// A first word that starts with `brawl` is one of the project's programs. `variables` read `NAME=value`.
    explicit Process(Words words, const Words& variables = {});
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    int id() const { return id_; }
    /// Windows has only SIGINT and SIGTERM, and gets Ctrl+C for both.
    void signal(int number) const;
    /// Gives it no chance to tidy up.
    void kill() const;
    /// The next line of standard output, or nothing at its end. Throws after two minutes of silence.
    std::optional<std::string> read_line();
    /// Reads standard output to its end and gives the exit status, or 128 plus the signal that ended the program.
    int wait();
    /// Standard output that has not been read as lines.
    const std::string& output() const { return output_; }
    /// Standard error so far.
    std::string errors() const;

private:
    static constexpr int longest_silence_ms = 120'000;

    // Each system has its own of these three.
    void start(Words words, const Words& variables);
    bool read_more();
    int await_exit() const;

    std::filesystem::path errors_file() const { return folder_.path() / "errors"; }

    TempFolder folder_;
    int id_ = 0;
    /// Windows names a process by a handle as well.
    [[maybe_unused]] void* handle_ = nullptr;
    std::intptr_t pipe_ = -1;
    std::string output_;
    std::optional<int> status_;
};

struct Finished {
    int status = 0;
    std::string output;
    std::string errors;
};

/// Runs a program to its end.
Finished run(Words words, const Words& variables = {});

}  // namespace brawl::test
