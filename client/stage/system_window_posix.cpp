#include <algorithm>
#include <array>
#include <clocale>
#include <cstdlib>
#include <optional>
#include <stdexcept>
#include <string_view>

#include "client/input/key_positions.hpp"
#include "client/stage/system_window.hpp"
#include "shared/game/unicode.hpp"

// Xlib's macros take common names, so it comes after all else.
#include <GL/glx.h>
#include <X11/XKBlib.h>
#include <X11/Xutil.h>

// SFML 2.5 tells neither which key was pressed nor that the window was uncovered. So the keys, and the pointer with
// them to keep their order, are read on a connection of our own. SFML still reports closing and resizing.
namespace brawl::client {
namespace {

using Key = sf::Keyboard::Key;

constexpr long input_events = KeyPressMask | KeyReleaseMask | ButtonPressMask | ButtonReleaseMask | PointerMotionMask |
                              ButtonMotionMask | EnterWindowMask | LeaveWindowMask | FocusChangeMask;
/// X counts keys from 8.
constexpr unsigned first_key_code = 8;

/// The input method reads its dead keys by the locale, and only those of UTF-8 reach beyond Latin-1.
XIM open_input_method(Display* display) {
    const std::string before = std::setlocale(LC_CTYPE, nullptr);
    const char* own = std::setlocale(LC_CTYPE, "");
    const std::string_view name = own == nullptr ? "" : own;
    if (!(name.contains("UTF-8") || name.contains("utf8")) || XSupportsLocale() == False) {
        std::setlocale(LC_CTYPE, "C.UTF-8");
    }
    XIM method = nullptr;
    // The user's own input method may not be running.
    for (const char* choice : {"", "@im=none"}) {
        XSetLocaleModifiers(choice);
        if (method == nullptr) method = XOpenIM(display, nullptr, nullptr, nullptr);
    }
    std::setlocale(LC_CTYPE, before.c_str());
    return method;
}

struct InputConnection {
    Display* display = XOpenDisplay(nullptr);
    /// Null once an input method's own program has ended, which takes every input context with it.
    XIM method = nullptr;

    InputConnection() {
        if (display == nullptr) throw std::runtime_error("the display takes no more connections");
        // A held key then repeats with no release in between.
        XkbSetDetectableAutoRepeat(display, True, nullptr);
        method = open_input_method(display);
        const XIMCallback forget{reinterpret_cast<XPointer>(&method),
                                 [](XIM, XPointer kept, XPointer) { *reinterpret_cast<XIM*>(kept) = nullptr; }};
        if (method != nullptr) XSetIMValues(method, XNDestroyCallback, &forget, nullptr);
    }
};

/// It lasts as long as the program, so the locale is touched once, before there are other threads.
InputConnection& input_connection() {
    static InputConnection connection;
    return connection;
}

Key key_named(KeySym symbol) {
    static constexpr std::pair<KeySym, Key> names[] = {{XK_Escape, Key::Escape},
                                                       {XK_Return, Key::Enter},
                                                       {XK_KP_Enter, Key::Enter},
                                                       {XK_space, Key::Space},
                                                       {XK_Tab, Key::Tab},
                                                       {XK_BackSpace, Key::Backspace},
                                                       {XK_Insert, Key::Insert},
                                                       {XK_KP_Insert, Key::Insert},
                                                       {XK_Delete, Key::Delete},
                                                       {XK_KP_Delete, Key::Delete},
                                                       {XK_KP_Add, Key::Add},
                                                       {XK_KP_Subtract, Key::Subtract},
                                                       {XK_KP_Multiply, Key::Multiply},
                                                       {XK_KP_Divide, Key::Divide},
                                                       {XK_Shift_L, Key::LShift},
                                                       {XK_Shift_R, Key::RShift},
                                                       {XK_Control_L, Key::LControl},
                                                       {XK_Control_R, Key::RControl},
                                                       {XK_Alt_L, Key::LAlt},
                                                       {XK_Alt_R, Key::RAlt}};
    // In the order of X's symbols, on the keypad and off it.
    static constexpr std::array moves{Key::Home, Key::Left,   Key::Up,       Key::Right,
                                      Key::Down, Key::PageUp, Key::PageDown, Key::End};
    if (symbol >= XK_Home && symbol <= XK_End) return moves[symbol - XK_Home];
    if (symbol >= XK_KP_Home && symbol <= XK_KP_End) return moves[symbol - XK_KP_Home];
    if (symbol >= XK_KP_0 && symbol <= XK_KP_9) return static_cast<Key>(Key::Numpad0 + (symbol - XK_KP_0));
    if (symbol >= XK_F1 && symbol <= XK_F15) return static_cast<Key>(Key::F1 + (symbol - XK_F1));
    const auto* found = std::ranges::find(names, symbol, &std::pair<KeySym, Key>::first);
    return found == std::end(names) ? Key::Unknown : found->second;
}

/// The layout in use, or the first Latin one of those that the user switches between.
KeyLayout layout_for_commands(const XKeyEvent& event) {
    const auto layout_of = [display = event.display](int group) -> KeyLayout {
        // The symbols of ASCII are its own numbers.
        return [=](unsigned position) { return XkbKeycodeToKeysym(display, position + first_key_code, group, 0); };
    };
    const int in_use = XkbGroupForCoreState(event.state);
    for (const int group : {in_use, 0, 1, 2, 3}) {
        if (is_latin(layout_of(group))) return layout_of(group);
    }
    return layout_of(in_use);
}

Key key_pressed_in(XKeyEvent& event, bool keypad_digits) {
    KeySym symbol = XLookupKeysym(&event, 0);
    if (IsKeypadKey(symbol)) {
        const KeySym digit = XLookupKeysym(&event, 1);
        XLookupString(&event, nullptr, 0, &symbol, nullptr);
        return key_named(keypad_digits && digit >= XK_KP_0 && digit <= XK_KP_9 ? digit : symbol);
    }
    const Key named = key_named(symbol);
    return named == Key::Unknown ? key_at(event.keycode - first_key_code, layout_for_commands(event)) : named;
}

std::u32string text_of(XKeyEvent& event, XIC context) {
    std::string text(64, '\0');
    if (context == nullptr || input_connection().method == nullptr) {
        const int length = XLookupString(&event, text.data(), 1, nullptr, nullptr);
        return length == 1 && text[0] > 0 ? std::u32string(1, text[0]) : U"";
    }
    Status status = 0;
    const auto look_up = [&] {
        text.resize(Xutf8LookupString(context, &event, text.data(), static_cast<int>(text.size()), nullptr, &status));
    };
    look_up();
    if (status == XBufferOverflow) look_up();
    return to_characters(text);
}

std::optional<sf::Event> button_event(const XButtonEvent& button) {
    sf::Event event{};
    const bool down = button.type == ButtonPress;
    if (button.button == Button4 || button.button == Button5) {
        event.type = sf::Event::MouseWheelScrolled;
        event.mouseWheelScroll = {sf::Mouse::VerticalWheel, button.button == Button4 ? 1.0F : -1.0F, button.x,
                                  button.y};
        return down ? std::optional{event} : std::nullopt;
    }
    if (button.button < Button1 || button.button > Button3) return std::nullopt;
    static constexpr std::array buttons{sf::Mouse::Left, sf::Mouse::Middle, sf::Mouse::Right};
    event.type = down ? sf::Event::MouseButtonPressed : sf::Event::MouseButtonReleased;
    event.mouseButton = {buttons[button.button - Button1], button.x, button.y};
    return event;
}

void set_urgent(Display* display, ::Window window, bool urgent) {
    const std::unique_ptr<XWMHints, int (*)(void*)> kept{XGetWMHints(display, window), XFree};
    XWMHints hints = kept ? *kept : XWMHints{};
    hints.flags = urgent ? hints.flags | XUrgencyHint : hints.flags & ~XUrgencyHint;
    XSetWMHints(display, window, &hints);
    XFlush(display);
}

}  // namespace

struct SystemWindow::Parts {
    XIC context = nullptr;
    /// By key code, so that a key comes up under the name that it went down with.
    std::array<Key, 256> names{};

    void read_key(XKeyEvent& key, bool keypad_digits, std::vector<sf::Event>& events) {
        const bool down = key.type == KeyPress;
        // Text that an input method has made comes with no key.
        if (key.keycode != 0) {
            if (down) names[key.keycode] = key_pressed_in(key, keypad_digits);
            sf::Event& event = events.emplace_back(sf::Event{down ? sf::Event::KeyPressed : sf::Event::KeyReleased});
            event.key.code = names[key.keycode];
            event.key.control = (key.state & ControlMask) != 0;
            event.key.shift = (key.state & ShiftMask) != 0;
            event.key.alt = (key.state & Mod1Mask) != 0;
        }
        for (const char32_t character : down ? text_of(key, context) : U"") {
            events.emplace_back(sf::Event{sf::Event::TextEntered}).text.unicode = character;
        }
    }
};

SystemWindow::SystemWindow(sf::Window& window) : window_{window}, parts_{std::make_unique<Parts>()} {
    const ::Window handle = window.getSystemHandle();
    // Only one connection may ask for the buttons, and in full screen SFML has taken hold of the pointer.
    window.setActive();
    Display* sfml = glXGetCurrentDisplay();
    XWindowAttributes attributes{};
    XGetWindowAttributes(sfml, handle, &attributes);
    XSelectInput(sfml, handle, attributes.your_event_mask & ~input_events);
    XSync(sfml, False);
    for (XEvent queued; XCheckWindowEvent(sfml, handle, input_events, &queued) == True;) continue;
    XUngrabPointer(sfml, CurrentTime);
    XSync(sfml, False);

    const auto& [display, method] = input_connection();
    XSelectInput(display, handle, input_events | ExposureMask);
    parts_->names.fill(Key::Unknown);
    if (method != nullptr) {
        parts_->context = XCreateIC(method, XNInputStyle, XIMPreeditNothing | XIMStatusNothing, XNClientWindow, handle,
                                    XNFocusWindow, handle, nullptr);
    }
    if (parts_->context != nullptr) XSetICFocus(parts_->context);
    XSync(display, False);
}

SystemWindow::~SystemWindow() {
    const auto& [display, method] = input_connection();
    if (method != nullptr && parts_->context != nullptr) XDestroyIC(parts_->context);
    XSync(display, True);
}

SystemWindow::News SystemWindow::poll(Wanted wanted) {
    News news;
    std::vector<sf::Event>& events = news.events;
    for (sf::Event event{}; window_.pollEvent(event);) {
        if (event.type == sf::Event::Closed || event.type == sf::Event::Resized) events.push_back(event);
    }
    const auto& [display, method] = input_connection();
    while (XPending(display) > 0) {
        XEvent event;
        XNextEvent(display, &event);
        const bool of_a_key = event.type == KeyPress || event.type == KeyRelease;
        if ((wanted.text || !of_a_key) && XFilterEvent(&event, None) == True) continue;
        XIC context = method == nullptr ? nullptr : parts_->context;
        switch (event.type) {
            case KeyPress:
            case KeyRelease: parts_->read_key(event.xkey, wanted.keypad_digits, events); break;
            case ButtonPress:
            case ButtonRelease:
                if (const auto button = button_event(event.xbutton)) events.push_back(*button);
                break;
            case MotionNotify:
                events.emplace_back(sf::Event{sf::Event::MouseMoved}).mouseMove = {event.xmotion.x, event.xmotion.y};
                break;
            case LeaveNotify:
                if (event.xcrossing.mode == NotifyNormal) events.push_back({sf::Event::MouseLeft});
                break;
            case FocusIn:
            case FocusOut:
                if (context != nullptr) (event.type == FocusIn ? XSetICFocus : XUnsetICFocus)(context);
                if (event.type == FocusIn) set_urgent(display, window_.getSystemHandle(), false);
                events.push_back({event.type == FocusIn ? sf::Event::GainedFocus : sf::Event::LostFocus});
                break;
            case Expose: news.uncovered = true; break;
            case MappingNotify: XRefreshKeyboardMapping(&event.xmapping); break;
            default: break;
        }
        // This press may open a text field for the keys behind it.
        wanted.text = wanted.text || event.type == KeyPress || event.type == ButtonPress;
    }
    return news;
}

void SystemWindow::set_title(const std::string& title) {
    window_.setTitle(sf::String::fromUtf8(title.begin(), title.end()));
}

void SystemWindow::ask_for_attention() {
    if (!window_.hasFocus()) set_urgent(input_connection().display, window_.getSystemHandle(), true);
}

float desktop_scale() {
    const char* dots_an_inch = XGetDefault(input_connection().display, "Xft", "dpi");
    return dots_an_inch == nullptr ? 1 : std::strtof(dots_an_inch, nullptr) / 96;
}

}  // namespace brawl::client
