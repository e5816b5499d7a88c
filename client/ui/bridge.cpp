#include "client/ui/bridge.hpp"

#include <imgui_internal.h>

#include <SFML/Graphics/RenderTarget.hpp>
#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "client/ui/clipboard.hpp"
#include "client/ui/fonts.hpp"
#include "client/ui/frame.hpp"
#include "client/ui/imgui_versions.hpp"
#include "client/ui/picture_cache.hpp"
#include "client/ui/typing.hpp"
#include "shared/game/unicode.hpp"

namespace brawl::client::ui {
namespace {

using Keyboard = sf::Keyboard;

/// Windows gives AltGr, which types letters, as Ctrl with Alt.
bool is_shortcut(const sf::Event::KeyEvent& key) {
    return key.control && !key.alt;
}

std::optional<Keystroke::Kind> editing_key_of(const sf::Event::KeyEvent& key) {
    using enum Keystroke::Kind;
    switch (key.code) {
        case Keyboard::Left: return left;
        case Keyboard::Right: return right;
        case Keyboard::Home: return home;
        case Keyboard::End: return end;
        case Keyboard::Backspace: return backspace;
        case Keyboard::Delete: return key.shift ? cut : erase;
        case Keyboard::Enter: return enter;
        default: break;
    }
    if (key.code == Keyboard::Insert && key.shift) return paste;
    if (!is_shortcut(key)) return std::nullopt;
    switch (key.code) {
        case Keyboard::A: return select_all;
        case Keyboard::Insert:
        case Keyboard::C: return copy;
        case Keyboard::V: return paste;
        case Keyboard::X: return cut;
        case Keyboard::Y: return redo;
        case Keyboard::Z: return key.shift ? redo : undo;
        default: return std::nullopt;
    }
}

FocusKey focus_key_of(const sf::Event::KeyEvent& key) {
    if (key.control || key.alt) return FocusKey::none;
    switch (key.code) {
        case Keyboard::Tab: return key.shift ? FocusKey::previous : FocusKey::next;
        case Keyboard::Up: return FocusKey::up;
        case Keyboard::Down: return FocusKey::down;
        case Keyboard::Left: return FocusKey::left;
        case Keyboard::Right: return FocusKey::right;
        case Keyboard::Enter: return FocusKey::enter;
        case Keyboard::Space: return FocusKey::space;
        case Keyboard::Escape: return FocusKey::escape;
        default: return FocusKey::none;
    }
}

bool is_function_key(const sf::Event::KeyEvent& key) {
    return key.code >= Keyboard::F1 && key.code <= Keyboard::F15;
}

/// Whether a text field that has the keyboard keeps this key to itself.
bool stays_in_field(const sf::Event::KeyEvent& key) {
    const FocusKey focus_key = focus_key_of(key);
    return editing_key_of(key) || focus_key == FocusKey::space ||
           (focus_key == FocusKey::none && !is_function_key(key));
}

}  // namespace

Bridge::Bridge() {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.GetClipboardTextFn = [](void*) {
        static std::string words;
        words = read_clipboard();
        return words.c_str();
    };
    io.SetClipboardTextFn = [](void*, const char* words) { write_clipboard(words); };
    io.Fonts->Flags |= ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoPowerOfTwoHeight;
    set_up_imgui_keys();
    apply_theme();
}

Bridge::~Bridge() {
    glyph_sheets().reset();
    clear_picture_cache();
    release_pictures();
    ImGui::DestroyContext();
}

bool Bridge::feed(const sf::Event& event, bool repeated) {
    ImGuiIO& io = ImGui::GetIO();
    switch (event.type) {
        case sf::Event::MouseMoved: pointer_ = Vec(event.mouseMove.x, event.mouseMove.y); return false;
        case sf::Event::MouseLeft:
            if (!ImGui::IsAnyMouseDown()) pointer_ = {-FLT_MAX, -FLT_MAX};
            return false;
        case sf::Event::MouseButtonPressed:
        case sf::Event::MouseButtonReleased:
            pointer_ = Vec(event.mouseButton.x, event.mouseButton.y);
            io.MouseDown[event.mouseButton.button] = event.type == sf::Event::MouseButtonPressed;
            return true;
        case sf::Event::MouseWheelScrolled:
            if (event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel) io.MouseWheel += event.mouseWheelScroll.delta;
            return false;
        case sf::Event::TextEntered:
            if (shortcut_ || !typing()) return false;
            feed_typing({.text = to_utf8(std::u32string(1, event.text.unicode))});
            typed_ = true;
            return false;
        case sf::Event::KeyPressed:
            shortcut_ = is_shortcut(event.key);
            // Enter, Space and Esc act once, however long they are held.
            if (repeated && focus_key_of(event.key) >= FocusKey::enter) return false;
            return feed_key_event(event.key, true);
        case sf::Event::KeyReleased: shortcut_ = false; return feed_key_event(event.key, false);
        case sf::Event::LostFocus:
            feed_modifiers(false, false, false);
            shortcut_ = false;
            // A button that comes up nowhere clicks nothing.
            if (ImGui::IsAnyMouseDown()) pointer_ = {-FLT_MAX, -FLT_MAX};
            std::ranges::fill(io.MouseDown, false);
            return true;
        default: return false;
    }
}

bool Bridge::must_wait(const sf::Event& event) const {
    if (event.type != sf::Event::KeyPressed) return typed_ && event.type == sf::Event::MouseButtonPressed;
    return typed_ && !stays_in_field(event.key);
}

bool Bridge::feed_key_event(const sf::Event::KeyEvent& key, bool down) {
    // An event tells the modifiers as they were before it.
    const auto held = [&](bool before, Keyboard::Key left, Keyboard::Key right) {
        return key.code == left || key.code == right ? down : before;
    };
    feed_modifiers(held(key.control, Keyboard::LControl, Keyboard::RControl),
                   held(key.shift, Keyboard::LShift, Keyboard::RShift), held(key.alt, Keyboard::LAlt, Keyboard::RAlt));
    if (!down) return false;
    if (!typing() || !stays_in_field(key)) {
        focus_key_ = focus_key_of(key);
        // The player asked for whatever this opens.
        if (focus_key_ == FocusKey::none) typing_state().guarded = false;
        return true;
    }
    const auto kind = editing_key_of(key);
    if (!kind) return false;
    feed_typing({.kind = *kind, .selecting = key.shift, .by_word = key.control});
    typed_ = true;
    return kind == Keystroke::Kind::enter;
}

void Bridge::begin_frame(const sf::RenderTarget& target, float wanted_scale, bool navigate) {
    const Vec pixels(target.getSize().x, target.getSize().y);
    const float fits = std::min(pixels.x / smallest_screen.x, pixels.y / smallest_screen.y);
    // Coarse steps spare new glyphs for each pixel of a resize.
    const float factor = std::max(0.5F, std::min(wanted_scale, std::floor(fits * 20) / 20));
    ImGuiIO& io = ImGui::GetIO();
    refresh_fonts(factor);
    io.Fonts->SetTexID(glyph_sheets()->picture(0).id());
    io.DisplaySize = pixels * (1 / factor);
    io.DisplayFramebufferScale = {factor, factor};
    io.MousePos = pointer_.x == -FLT_MAX ? pointer_ : pointer_ * (1 / factor);
    io.DeltaTime = std::max(1e-4F, static_cast<float>(now() - ImGui::GetTime()));

    typed_ = false;
    ImGui::NewFrame();
    begin_focus(std::exchange(focus_key_, FocusKey::none), navigate);
}

void Bridge::end_frame(sf::RenderTarget& target) {
    end_focus();
    ImGui::Render();
    glyph_sheets()->paint_new_glyphs();
    renderer_.render(target, *ImGui::GetDrawData());
    release_pictures();
}

}  // namespace brawl::client::ui
