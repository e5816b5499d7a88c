#include <windows.h>

#include <SFML/System/Utf.hpp>
#include <cstring>
#include <iterator>

#include "client/ui/clipboard.hpp"

// SFML's clipboard drops every character past U+FFFF on Windows, and so most emoji.
namespace brawl::client::ui {

std::string read_clipboard() {
    std::string text;
    if (OpenClipboard(nullptr) == 0) return text;
    HANDLE memory = GetClipboardData(CF_UNICODETEXT);
    if (const auto* wide = static_cast<const wchar_t*>(GlobalLock(memory))) {
        sf::Utf16::toUtf8(wide, wide + wcsnlen(wide, GlobalSize(memory) / sizeof *wide), std::back_inserter(text));
        GlobalUnlock(memory);
    }
    CloseClipboard();
    return text;
}

void write_clipboard(std::string_view text) {
    std::wstring wide;
    sf::Utf8::toUtf16(text.begin(), text.end(), std::back_inserter(wide));
    if (OpenClipboard(GetActiveWindow()) == 0) return;
    EmptyClipboard();
    const std::size_t bytes = (wide.size() + 1) * sizeof(wchar_t);
    if (HANDLE memory = GlobalAlloc(GMEM_MOVEABLE, bytes)) {
        std::memcpy(GlobalLock(memory), wide.c_str(), bytes);
        GlobalUnlock(memory);
        if (SetClipboardData(CF_UNICODETEXT, memory) == nullptr) GlobalFree(memory);
    }
    CloseClipboard();
}

}  // namespace brawl::client::ui
