#include "client/stage/window.hpp"

#include <fmt/format.h>

#include <SFML/System/Err.hpp>
#include <SFML/System/Sleep.hpp>
#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <limits>
#include <ostream>
#include <utility>

#include "client/stage/auto_scale.hpp"
#include "client/ui/control_list.hpp"
#include "client/ui/frame.hpp"
#include "client/ui/layout.hpp"
#include "client/ui/typing.hpp"

namespace brawl::client {
namespace {

constexpr double ambient_seconds = 10;
/// A window that is left open falls silent, and closes the audio device.
constexpr double music_seconds = 300;
constexpr double shortest_frame = 1.0 / 60;
constexpr const char* game_title = "Interstellar Brawl";

sf::Vector2u desktop_size() {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    return {desktop.width, desktop.height};
}

/// An owned sun, as on the map.
void set_icon(sf::Window& window) {
    constexpr int side = 64;
    std::vector<ui::Ink> pixels;
    pixels.reserve(std::size_t{side} * side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const float radius = std::hypot(static_cast<float>(x) - 31.5F, static_cast<float>(y) - 31.5F);
            ui::Ink colour =
                ui::mixed(ui::ink::well, ui::star_ink(Colour::yellow), std::max(13 - radius, 0.7F - radius / 34));
            colour = ui::mixed(colour, ui::ink::white, 7 - radius);
            pixels.push_back(ui::faded(ui::mixed(colour, ui::ink::accent, radius - 26), 31.5F - radius));
        }
    }
    window.setIcon(side, side, reinterpret_cast<const sf::Uint8*>(pixels.data()));
}

}  // namespace

Window::Window(Settings settings, sf::Vector2u size)
    : context_{.settings = std::move(settings)},
      screen_scale_{scale_for_screen(desktop_size(), desktop_scale())},
      windowed_size_{size.x > 0 ? size : first_window_size(desktop_size(), screen_scale_)} {
    context_.commands.keymap = Keymap{context_.settings.keys};
    if (controls_file_ != nullptr) ui::start_control_list();
    create();
    // From here on SFML reports only what is no fault in a game, such as a missing audio device.
    sf::err().rdbuf(nullptr);
}

void Window::create() {
    if (window_.isOpen() && !full_screen_) windowed_size_ = window_.getSize();
    full_screen_ = context_.settings.full_screen;
    system_.reset();
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    if (full_screen_) {
        window_.create(desktop, game_title, sf::Style::Fullscreen);
    } else {
        window_.create({windowed_size_.x, windowed_size_.y}, game_title);
        // SFML 2.5 centres a window by the desktop's width in both directions.
        const sf::Vector2i spare = sf::Vector2i(desktop.width, desktop.height) - sf::Vector2i{windowed_size_};
        window_.setPosition({std::max(0, spare.x / 2), std::max(0, spare.y / 2)});
    }
    set_icon(window_);
    system_.emplace(window_);
    // Keys that were down in the old window come up nowhere.
    context_.commands.feed({sf::Event::LostFocus});
    title_.clear();
    wake();
}

void Window::run(Scene& scene, const std::function<bool()>& poll) {
    open_ = true;
    for (double last_look = seconds(); open_;) {
        if (const double before = std::exchange(last_look, seconds()); events_.empty())
            ui::frame_clock().input_at = before;
        collect_events();
        if (poll()) wake();
        if (std::exchange(context_.attention_wanted, false)) system_->ask_for_attention();
        const double time = seconds();
        const bool wants_music = focused_ && !context_.settings.muted && time < last_activity_ + music_seconds;
        context_.speaker.set_music(context_.mood, wants_music ? context_.settings.music_volume : 0);
        const double due = settling_frames_ > 0 || ui::focus_settling() ? 0 : ui::frame_clock().due;
        if (!open_ || !events_.empty() || time >= std::max(due, ui::now() + shortest_frame)) {
            draw(scene);
            if (full_screen_ != context_.settings.full_screen) create();
        } else {
            // SFML cannot wait for an event and for the network at once, so the loop naps, longer at rest.
            sf::sleep(sf::milliseconds(due < time + 0.05 ? 2 : time < last_activity_ + 2 ? 8 : 30));
        }
    }
}

void Window::wake() {
    last_activity_ = seconds();
    // What one frame changes, the next shows.
    settling_frames_ = 2;
}

void Window::collect_events() {
    const auto news = system_->poll({.text = ui::typing(), .keypad_digits = !ui::typing()});
    events_.insert(events_.end(), news.events.begin(), news.events.end());
    if (news.uncovered) ui::request_frame();
    // A quick pointer would otherwise draw more frames than a screen shows.
    const double early = ui::now() + shortest_frame - seconds();
    if (early > 0 && !events_.empty() && events_.back().type == sf::Event::MouseMoved) {
        sf::sleep(sf::seconds(static_cast<float>(early)));
    }
}

void Window::feed_events() {
    // The last frame counts as a turning away, so that what a field shows takes effect.
    ui::frame_clock().lost_focus = !open_;
    if (ui::focus_settling()) return;
    bool moved = false;
    for (bool needs_frame = false; !events_.empty(); events_.pop_front()) {
        const sf::Event& event = events_.front();
        // A key's character stays in its frame, so the key that opens a text field is not typed into it.
        if (needs_frame && event.type != sf::Event::TextEntered) return;
        if (bridge_.must_wait(event)) return;
        // A drag has to be seen moving before it is let go.
        if (moved && event.type == sf::Event::MouseButtonReleased) return;
        moved = moved || event.type == sf::Event::MouseMoved;
        if (event.type == sf::Event::Closed) context_.close_wanted = true;
        if (event.type == sf::Event::LostFocus) {
            focused_ = false;
            ui::frame_clock().lost_focus = true;
        }
        if (event.type == sf::Event::GainedFocus) focused_ = true;
        context_.commands.feed(event);
        if (is_echo(event)) continue;
        needs_frame = bridge_.feed(event, context_.commands.repeating()) || needs_frame;
        wake();
    }
}

bool Window::is_echo(const sf::Event& event) {
    const bool is_key = event.type == sf::Event::KeyPressed;
    if (is_key && context_.commands.repeating()) return false;
    if (is_key || event.type == sf::Event::KeyReleased) held_as_command_ = is_key && !ui::typing();
    // The key that has opened a field types nothing, however long it is held.
    if (event.type == sf::Event::TextEntered) return held_as_command_ && context_.commands.repeating();
    if (!context_.double_press.feed(event, ui::input_time(), seconds())) return false;
    if (is_key && context_.double_press.is_second()) context_.commands.mark_doubled();
    const bool presses = !is_key || event.key.code == sf::Keyboard::Enter || event.key.code == sf::Keyboard::Space;
    bool& spent = ui::press_judge().spent;
    spent = spent && presses && context_.double_press.is_second();
    if (spent && is_key) context_.commands.take_chord();
    if (spent && context_.double_press.is_slow_second()) context_.notify("Two quick presses count as one");
    return spent;
}

void Window::advance_clock() {
    ui::FrameClock& clock = ui::frame_clock();
    const double time = seconds();
    clock.step = static_cast<float>(std::min(time - clock.now, 0.1));
    clock.now = time;
    clock.due = std::numeric_limits<double>::infinity();
    clock.reduced_motion = context_.settings.reduced_motion;
    clock.ambient_runs = focused_ && !clock.reduced_motion && time < last_activity_ + ambient_seconds;
    if (clock.ambient_runs) clock.ambient += clock.step;
}

void Window::draw(Scene& scene) {
    const bool pressed = std::ranges::any_of(events_, [](const sf::Event& event) {
        return event.type == sf::Event::KeyPressed || event.type == sf::Event::MouseWheelScrolled;
    });
    feed_events();
    advance_clock();
    if (pressed) ui::press_judge().note_input();
    settling_frames_ = std::max(0, settling_frames_ - 1);
    Settings& settings = context_.settings;
    Commands& commands = context_.commands;
    using enum Commands::Reach;
    commands.set_reach(ui::keyboard_taken() ? function_keys : scene.navigates() ? beside_focus : all);

    const float scale = settings.interface_scale == automatic_scale
                            ? scale_for_window(window_.getSize(), screen_scale_)
                            : static_cast<float>(settings.interface_scale) / 100;
    bridge_.begin_frame(window_, scale, scene.navigates());
    window_.clear({4, 6, 14});
    context_.mood = Mood::peace;
    scene.frame();
    if (commands.pressed(Command::full_screen)) settings.full_screen = !settings.full_screen;
    if (commands.pressed(Command::mute)) {
        settings.muted = !settings.muted;
        context_.notify(settings.muted ? "Sound off" : "Sound on");
    }
    if (ui::control_pressed() && (scene.navigates() || ui::keyboard_taken())) context_.play(Sound::click);
    draw_notices();
    ui::draw_tooltip();
    bridge_.end_frame(window_);
    commands.end_frame();
    window_.display();

    const std::string title = scene.title().empty() ? game_title : scene.title() + " - " + game_title;
    if (std::exchange(title_, title) != title) system_->set_title(title);
    if (controls_file_ != nullptr) write_control_list();
}

void Window::write_control_list() {
    const std::string list = "text\t0\t0\ttitle\t" + title_ + "\n" + ui::take_control_list();
    // A list is worth acting on only once the frame has taken all input.
    if (!events_.empty() || ui::focus_settling()) return ui::request_frame();
    if (list == controls_) return;
    // Replaced in one step for its readers, but not flushed, which would slow every frame.
    const std::string draft = std::string{controls_file_} + ".new";
    std::ofstream{draft, std::ios::binary} << list;
    std::error_code error;
    std::filesystem::rename(draft, controls_file_, error);
    if (error) return ui::request_frame_in(0.1);
    controls_ = list;
}

void Window::draw_notices() {
    if (ui::press_judge().dropped) context_.notify("The screen changed just then, so that press did nothing");
    if (ui::enter_unused()) context_.notify("Tab and the arrows choose what Enter presses, and Esc goes back");
    if (const auto limit = std::exchange(ui::typing_state().overfilled_at, std::nullopt)) {
        context_.notify(fmt::format("That field is full: it holds {} characters", *limit), ui::ink::warning);
    }
    for (const Notices::Notice& notice : context_.notices.showing(ui::now())) {
        ui::banner(notice.text, notice.colour);
        ui::request_frame_in(notice.until - ui::now());
    }
}

}  // namespace brawl::client
