#include <fcntl.h>
#include <fmt/format.h>
#include <io.h>
#include <windows.h>

#include <csignal>
#include <cstdlib>
#include <tuple>

#include "shared/os/process.hpp"

namespace brawl::os {
namespace {

double seconds_of(FILETIME time) {
    return static_cast<double>(std::uint64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime) / 1e7;
}

bool is_open(std::FILE* stream) {
    return ::_fileno(stream) >= 0;
}

BOOL WINAPI stop_cleanly(DWORD event) {
    if (event == CTRL_C_EVENT) return FALSE;  // The C library makes a SIGINT of it.
    std::raise(SIGTERM);
    // Windows ends the process as soon as this returns, so it waits for `main` to do so.
    ::Sleep(INFINITE);
    return TRUE;
}

}  // namespace

double thread_seconds() {
    FILETIME made{}, ended{}, kernel{}, user{};
    ::GetThreadTimes(::GetCurrentThread(), &made, &ended, &kernel, &user);
    return seconds_of(kernel) + seconds_of(user);
}

bool is_terminal(std::FILE* stream) {
    // _isatty would count NUL as a terminal.
    DWORD mode = 0;
    return is_open(stream) && ::GetConsoleMode(reinterpret_cast<HANDLE>(::_get_osfhandle(::_fileno(stream))), &mode);
}

void prepare_console() {
    // The game has no console of its own, but borrows the one that it was started from.
    const bool borrowed = ::AttachConsole(ATTACH_PARENT_PROCESS);
    for (std::FILE* stream : {stdout, stderr}) {
        // fmt throws if it cannot print.
        if (!is_open(stream)) std::ignore = std::freopen(borrowed ? "CONOUT$" : "NUL", "w", stream);
        if (!is_terminal(stream)) ::_setmode(::_fileno(stream), _O_BINARY);
    }
    // Windows would hold back what goes to a file or a pipe, and a log has to be there as it happens.
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    static const UINT former_code_page = ::GetConsoleOutputCP();
    ::SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { ::SetConsoleOutputCP(former_code_page); });
    ::SetConsoleCtrlHandler(stop_cleanly, TRUE);
}

void report_failure(const std::string& program, const std::string& cause) {
    // fmt::print would throw if a borrowed console has gone with its owner.
    std::fputs(fmt::format("{}: {}\n", program, cause).c_str(), stderr);
    // A console made for this program alone, as by a double click, closes before anyone can read it.
    DWORD process = 0;
    const bool console_stays = ::GetConsoleProcessList(&process, 1) > 1;
    const DWORD kind = ::GetFileType(reinterpret_cast<HANDLE>(::_get_osfhandle(::_fileno(stderr))));
    if (console_stays || kind == FILE_TYPE_DISK || kind == FILE_TYPE_PIPE) return;
    ::MessageBoxA(nullptr, cause.c_str(), "Interstellar Brawl", MB_OK | MB_ICONERROR);
}

}  // namespace brawl::os
