#include <windows.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <mutex>
#include <stdexcept>

#include "tests/support/process.hpp"

namespace brawl::test {
namespace {

/// As POSIX reports a SIGKILL.
constexpr UINT status_when_killed = 128 + 9;

/// The C library splits a command line so: backslashes count double only before a quotation mark.
std::string in_quotes(const std::string& word) {
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char letter : word) {
        if (letter == '"') text.append(backslashes + 1, '\\');
        backslashes = letter == '\\' ? backslashes + 1 : 0;
        text += letter;
    }
    return text.append(backslashes, '\\') + "\" ";
}

std::wstring environment_with(const Words& variables) {
    std::vector<std::wstring> entries;
    wchar_t* inherited = ::GetEnvironmentStringsW();
    for (const wchar_t* each = inherited; *each != 0; each += std::wcslen(each) + 1) entries.emplace_back(each);
    ::FreeEnvironmentStringsW(inherited);
    for (const std::string& variable : variables) {
        const std::wstring entry = std::filesystem::path(variable).native();
        std::erase_if(entries, [&](const auto& old) { return old.starts_with(entry.substr(0, entry.find('=') + 1)); });
        entries.push_back(entry);
    }
    std::wstring block;
    for (const std::wstring& entry : entries) block += entry + L'\0';
    return block;
}

}  // namespace

void Process::start(Words words, const Words& variables) {
    if (!words[0].ends_with(".exe")) words[0] += ".exe";
    std::string command;
    for (const std::string& word : words) command += in_quotes(word);
    std::wstring environment = environment_with(variables);

    // A program inherits every handle that is marked for it, also those meant for another.
    static std::mutex starting;
    const std::scoped_lock lock{starting};
    SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
    STARTUPINFOA streams{.cb = sizeof streams, .dwFlags = STARTF_USESTDHANDLES};
    HANDLE pipe = nullptr;
    if (!::CreatePipe(&pipe, &streams.hStdOutput, &inherited, 1 << 16)) throw std::runtime_error("cannot make a pipe");
    ::SetHandleInformation(pipe, HANDLE_FLAG_INHERIT, 0);
    pipe_ = reinterpret_cast<std::intptr_t>(pipe);
    streams.hStdInput = ::CreateFileW(L"NUL", GENERIC_READ, FILE_SHARE_READ, &inherited, OPEN_EXISTING, 0, nullptr);
    streams.hStdError =
        ::CreateFileW(errors_file().c_str(), GENERIC_WRITE, FILE_SHARE_READ, &inherited, CREATE_ALWAYS, 0, nullptr);
    PROCESS_INFORMATION made{};
    // It gets a hidden console of its own, so that Ctrl+C reaches no other.
    const bool started =
        ::CreateProcessA(nullptr, command.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT,
                         environment.data(), nullptr, &streams, &made);
    for (HANDLE handle : {streams.hStdInput, streams.hStdOutput, streams.hStdError}) ::CloseHandle(handle);
    if (!started) throw std::runtime_error("cannot start " + words[0]);
    ::CloseHandle(made.hThread);
    handle_ = made.hProcess;
    id_ = static_cast<int>(made.dwProcessId);
}

Process::~Process() {
    kill();
    await_exit();
    ::CloseHandle(handle_);
    ::CloseHandle(reinterpret_cast<HANDLE>(pipe_));
}

void Process::signal(int number) const {
    if (number != SIGINT && number != SIGTERM) throw std::invalid_argument("Windows has no such signal");
    // Only a process on the same console can press Ctrl+C, and it hears the press too.
    ::FreeConsole();
    if (status_ || !::AttachConsole(id_)) return;
    ::SetConsoleCtrlHandler([](DWORD) -> BOOL { return TRUE; }, TRUE);
    ::GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    ::FreeConsole();
}

void Process::kill() const {
    ::TerminateProcess(handle_, status_when_killed);
}

bool Process::read_more() {
    auto* const pipe = reinterpret_cast<HANDLE>(pipe_);
    const ULONGLONG limit = ::GetTickCount64() + longest_silence_ms;
    DWORD size = 0;
    // An anonymous pipe cannot be waited on with a time limit, and the program's console may hold it open for longer.
    for (bool ended = false; ::PeekNamedPipe(pipe, nullptr, 0, nullptr, &size, nullptr) && size == 0;) {
        if (ended) return false;
        if (::GetTickCount64() > limit) throw std::runtime_error("a program hangs: " + errors());
        ended = ::WaitForSingleObject(handle_, 2) == WAIT_OBJECT_0;
    }
    std::array<char, 4096> bytes{};
    if (!::ReadFile(pipe, bytes.data(), bytes.size(), &size, nullptr)) return false;
    output_.append(bytes.data(), size);
    return true;
}

int Process::await_exit() const {
    DWORD status = 0;
    ::WaitForSingleObject(handle_, INFINITE);
    ::GetExitCodeProcess(handle_, &status);
    return static_cast<int>(status);
}

}  // namespace brawl::test
