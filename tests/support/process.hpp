#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tests/support/temp_folder.hpp"

namespace brawl::test {

/// A program that a test has started. It is killed at the end of the test if it still runs.
class Process {
public:
    /// A first word that starts with `brawl` is one of the project's programs. `variables` read `NAME=value`.
    explicit Process(std::vector<std::string> words, const std::vector<std::string>& variables = {});
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    int id() const { return id_; }
    void signal(int number) const;
    /// The next line of standard output, or nothing at its end. Throws after two minutes of silence.
    std::optional<std::string> read_line();
    /// Reads standard output to its end and gives the exit status, or 128 plus the signal that ended the program.
    int wait();
    /// Standard output that has not been read as lines.
    const std::string& output() const { return output_; }
    /// Standard error so far.
    std::string errors() const;

private:
    bool read_more();

    TempFolder folder_;
    int id_ = 0;
    int pipe_ = -1;
    std::string output_;
    std::optional<int> status_;
};

struct Finished {
    int status = 0;
    std::string output;
    std::string errors;
};

/// Runs a program to its end.
Finished run(std::vector<std::string> words, const std::vector<std::string>& variables = {});

}  // namespace brawl::test
