#include "client/ui/bridge.hpp"

#include <imgui_internal.h>

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "client/ui/fonts.hpp"
#include "client/ui/frame.hpp"
#include "client/ui/imgui_versions.hpp"

namespace brawl::client::ui {
namespace {

using Keyboard = sf::Keyboard;

int editing_key_of(const sf::Event::KeyEvent& key) {
    switch (key.code) {
        case Keyboard::Left: return ImGuiKey_LeftArrow;
        case Keyboard::Right: return ImGuiKey_RightArrow;
        case Keyboard::Home: return ImGuiKey_Home;
        case Keyboard::End: return ImGuiKey_End;
        case Keyboard::Insert: return ImGuiKey_Insert;
        case Keyboard::Delete: return ImGuiKey_Delete;
        case Keyboard::Backspace: return ImGuiKey_Backspace;
        case Keyboard::Enter: return ImGuiKey_Enter;
        case Keyboard::A: return key.control ? ImGuiKey_A : -1;
        case Keyboard::C: return key.control ? ImGuiKey_C : -1;
        case Keyboard::V: return key.control ? ImGuiKey_V : -1;
        case Keyboard::X: return key.control ? ImGuiKey_X : -1;
        case Keyboard::Y: return key.control ? ImGuiKey_Y : -1;
        case Keyboard::Z: return key.control ? ImGuiKey_Z : -1;
        default: return -1;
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

const char* read_clipboard(void*) {
    static std::string words;
    const auto utf8 = sf::Clipboard::getString().toUtf8();
    words.assign(utf8.begin(), utf8.end());
    return words.c_str();
}

void write_clipboard(void*, const char* words) {
    const std::string_view utf8{words};
    sf::Clipboard::setString(sf::String::fromUtf8(utf8.begin(), utf8.end()));
}

}  // namespace

Bridge::Bridge() {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    // A blinking caret would need frames at rest.
    io.ConfigInputTextCursorBlink = false;
    io.GetClipboardTextFn = read_clipboard;
    io.SetClipboardTextFn = write_clipboard;
    io.Fonts->Flags |= ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoPowerOfTwoHeight;
    set_up_imgui_keys();
    apply_theme();
}

Bridge::~Bridge() {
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
            if (event.text.unicode < ' ' || event.text.unicode == 127) return false;
            io.AddInputCharacter(event.text.unicode);
            typed_ = true;
            return false;
        case sf::Event::KeyPressed:
            // Enter, Space and Esc act once, however long they are held.
            if (repeated && focus_key_of(event.key) >= FocusKey::enter) return false;
            return feed_key_event(event.key, true);
        case sf::Event::KeyReleased: return feed_key_event(event.key, false);
        case sf::Event::LostFocus:
            feed_modifiers(false, false, false);
            // A button that comes up nowhere clicks nothing.
            if (ImGui::IsAnyMouseDown()) pointer_ = {-FLT_MAX, -FLT_MAX};
            std::ranges::fill(io.MouseDown, false);
            return true;
        default: return false;
    }
}

bool Bridge::must_wait(const sf::Event& event) const {
    if (event.type != sf::Event::KeyPressed) return typed_ && event.type == sf::Event::MouseButtonPressed;
    const int editing_key = editing_key_of(event.key);
    // ImGui must see a key up for one frame between two presses.
    if (editing_key >= 0) return typed_ || editing_key == last_editing_key_;
    // It also drops the characters of a frame that ends with Ctrl down.
    const bool control = event.key.code == Keyboard::LControl || event.key.code == Keyboard::RControl;
    return typed_ && (control || focus_key_of(event.key) != FocusKey::none);
}

bool Bridge::feed_key_event(const sf::Event::KeyEvent& key, bool down) {
    // An event tells the modifiers as they were before it.
    const auto held = [&](bool before, Keyboard::Key left, Keyboard::Key right) {
        return key.code == left || key.code == right ? down : before;
    };
    feed_modifiers(held(key.control, Keyboard::LControl, Keyboard::RControl),
                   held(key.shift, Keyboard::LShift, Keyboard::RShift), held(key.alt, Keyboard::LAlt, Keyboard::RAlt));
    if (!down) return false;
    focus_key_ = focus_key_of(key);
    editing_key_ = editing_key_of(key);
    return focus_key_ != FocusKey::none || editing_key_ >= 0 || !ImGui::GetIO().WantTextInput;
}

void Bridge::begin_frame(const sf::RenderTarget& target, float wanted_scale, bool navigate) {
    const Vec pixels(target.getSize().x, target.getSize().y);
    const float fits = std::min(pixels.x / smallest_screen.x, pixels.y / smallest_screen.y);
    // Coarse steps spare a new atlas for each pixel of a resize.
    const float factor = std::max(0.5F, std::min(wanted_scale, std::floor(fits * 20) / 20));
    ImGuiIO& io = ImGui::GetIO();
    if (refresh_fonts(factor)) {
        unsigned char* image = nullptr;
        int width = 0;
        int height = 0;
        io.Fonts->GetTexDataAsRGBA32(&image, &width, &height);
        glyphs_.emplace(width, height, Picture::Kind::crisp);
        glyphs_->paint({reinterpret_cast<const Ink*>(image), static_cast<std::size_t>(width) * height}, width);
        io.Fonts->SetTexID(glyphs_->id());
    }
    io.DisplaySize = pixels * (1 / factor);
    io.DisplayFramebufferScale = {factor, factor};
    io.MousePos = pointer_.x == -FLT_MAX ? pointer_ : pointer_ * (1 / factor);
    io.DeltaTime = std::max(1e-4F, static_cast<float>(now() - ImGui::GetTime()));

    if (last_editing_key_ >= 0) feed_key(last_editing_key_, false);
    last_editing_key_ = std::exchange(editing_key_, -1);
    if (last_editing_key_ >= 0) feed_key(last_editing_key_, true);
    typed_ = false;
    ImGui::NewFrame();
    begin_focus(std::exchange(focus_key_, FocusKey::none), navigate);
}

void Bridge::end_frame(sf::RenderTarget& target) {
    end_focus();
    for (const ImGuiPopupData& list : ImGui::GetCurrentContext()->OpenPopupStack) {
        if (list.Window != nullptr) ImGui::BringWindowToDisplayFront(list.Window);
    }
    ImGui::Render();
    renderer_.render(target, *ImGui::GetDrawData());
    release_pictures();
}

}  // namespace brawl::client::ui
