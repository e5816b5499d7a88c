#include <SFML/System/Utf.hpp>
#include <array>
#include <iterator>
#include <utility>

#include "client/input/key_positions.hpp"
#include "client/stage/system_window.hpp"

// Its macros take common names, so it comes after all else.
#include <windows.h>

// Windows composes dead keys and names the keypad's keys by itself. Our procedure sees each message before SFML's.
namespace brawl::client {
namespace {

WNDPROC sfml_procedure = nullptr;
bool uncovered = false;

char32_t typed_at(unsigned position) {
    constexpr UINT leave_dead_keys_alone = 4;
    const std::array<BYTE, 256> none_down{};
    std::array<wchar_t, 4> text{};
    const int length = ToUnicode(MapVirtualKeyW(position, MAPVK_VSC_TO_VK), position, none_down.data(), text.data(),
                                 text.size(), leave_dead_keys_alone);
    return length == 1 ? text[0] : 0;
}

/// Windows gives most layouts' letter keys Latin names, but not all of them the ones that are printed there.
WPARAM letter_key(WPARAM given, LPARAM details) {
    const bool extended = (HIWORD(details) & KF_EXTENDED) != 0;
    if (extended || given == VK_PROCESSKEY || given == VK_PACKET || is_latin(typed_at)) return given;
    const sf::Keyboard::Key key = key_at(LOBYTE(HIWORD(details)), typed_at);
    return key >= sf::Keyboard::A && key <= sf::Keyboard::Z ? static_cast<WPARAM>('A' + (key - sf::Keyboard::A))
                                                            : given;
}

LRESULT CALLBACK watch_messages(HWND window, UINT message, WPARAM first, LPARAM second) {
    if (message == WM_PAINT) uncovered = true;
    if (message == WM_KEYDOWN || message == WM_KEYUP || message == WM_SYSKEYDOWN || message == WM_SYSKEYUP) {
        first = letter_key(first, second);
    }
    return CallWindowProcW(sfml_procedure, window, message, first, second);
}

WNDPROC swap_procedure(HWND window, WNDPROC procedure) {
    return reinterpret_cast<WNDPROC>(SetWindowLongPtrW(window, GWLP_WNDPROC, reinterpret_cast<LONG_PTR>(procedure)));
}

}  // namespace

struct SystemWindow::Parts {};

SystemWindow::SystemWindow(sf::Window& window) : window_{window} {
    sfml_procedure = swap_procedure(window.getSystemHandle(), watch_messages);
}

SystemWindow::~SystemWindow() {
    swap_procedure(window_.getSystemHandle(), sfml_procedure);
}

SystemWindow::News SystemWindow::poll(Wanted) {
    News news;
    for (sf::Event event{}; window_.pollEvent(event);) news.events.push_back(event);
    news.uncovered = std::exchange(uncovered, false);
    return news;
}

void SystemWindow::set_title(const std::string& title) {
    // SFML would drop the emoji of a game's name.
    std::wstring wide;
    sf::Utf8::toUtf16(title.begin(), title.end(), std::back_inserter(wide));
    SetWindowTextW(window_.getSystemHandle(), wide.c_str());
}

void SystemWindow::ask_for_attention() {
    if (window_.hasFocus()) return;
    FLASHWINFO flash{sizeof(FLASHWINFO), window_.getSystemHandle(), FLASHW_TRAY | FLASHW_TIMERNOFG, 0, 0};
    FlashWindowEx(&flash);
}

float desktop_scale() {
    HDC screen = GetDC(nullptr);
    const int dots_an_inch = GetDeviceCaps(screen, LOGPIXELSY);
    ReleaseDC(nullptr, screen);
    return static_cast<float>(dots_an_inch) / USER_DEFAULT_SCREEN_DPI;
}

}  // namespace brawl::client
