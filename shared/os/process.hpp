#pragma once

#include <cstdio>
#include <string>

namespace brawl::os {

/// The processor time that this thread has used.
double thread_seconds();

/// For `stdin`, `stdout` or `stderr`.
bool is_terminal(std::FILE* stream);

/// Call it first in every program. Text is then UTF-8 with plain line ends, and closing the console is a SIGTERM.
void prepare_console();

/// Tells the user why the program ends: on standard error, or in a message box where Windows shows no console.
void report_failure(const std::string& program, const std::string& cause);

}  // namespace brawl::os
