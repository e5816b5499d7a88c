#pragma once

#include <chrono>
#include <set>

#include "client/profile/profile.hpp"
#include "tests/support/process.hpp"

namespace brawl::test {

struct Pixel {
    int x = 0;
    int y = 0;

    bool operator==(const Pixel&) const = default;
};

inline constexpr Pixel screen_size{1366, 768};
inline constexpr Pixel screen_middle{screen_size.x / 2, screen_size.y / 2};

/// An X server of the test's own, with a pointer, a keyboard and empty XDG folders.
class Desktop {
public:
    Desktop();
    ~Desktop();

    /// Runs a program on this desktop to its end, and gives what it printed. Throws if it fails.
    std::string run_here(const std::vector<std::string>& words) const;
    std::vector<std::string> variables() const;
    std::string display() const { return ":" + display_; }
    client::Profile profile(const std::string& name) const;

    /// Ends the X server under its windows.
    void shut_down();

    /// Their X ids.
    std::set<std::string> game_windows() const;

    /// Keys as xdotool names them.
    void press(std::vector<std::string> keys) const;
    void type(const std::string& text) const;
    void point_at(Pixel place) const;
    void click(Pixel place, int button = 1) const;
    void drag(Pixel from, Pixel to, int button = 1) const;

    /// The white hearts of the stars on screen, the nearest to `place` first.
    std::vector<Pixel> stars_near(Pixel place) const;

private:
    TempFolder folder_;
    Process server_;
    std::string display_;
};

/// A line of the list that the client writes to `BRAWL_CONTROLS_FILE`.
struct Control {
    std::string state;
    Pixel place;
    std::string name;
    std::string words;
};

/// The real client, filling a desktop. Whatever works it waits for the window's own word, never for a time.
class GameWindow {
public:
    GameWindow(const Desktop& desktop, const std::string& profile, std::vector<std::string> flags = {});

    std::string title() const;
    void wait_for_title(const std::string& words) const;
    /// In the title, a label, a field, a paragraph or a banner.
    bool shows(const std::string& words) const;
    void wait_for_words(const std::string& words) const;
    std::vector<Control> controls() const;
    /// Waits for a control that is enabled and has this name or these words. `skip` passes over the first few.
    Control find(const std::string& name, int skip = 0) const;
    void click(const std::string& name, int skip = 0) const;
    /// The same without waiting until the click has been taken, for one that ends the program.
    void press(const std::string& name, int skip = 0) const;
    /// Waits until it has taken all input so far. This moves the pointer to the screen's corner.
    void settle() const;
    /// Presses Enter, late enough not to count as a part of the gesture before.
    void end_turn() const;
    /// The same for a control, which an Enter that comes at once after another does not press.
    void enter_after(std::chrono::milliseconds pause = std::chrono::milliseconds{500}) const;
    /// From the menu to a lobby.
    void host_a_game() const;
    /// Opens the list with this name, and clicks one of its lines.
    void choose(const std::string& list, const std::string& choice) const;
    /// Puts it in front and gives it the keyboard.
    void activate() const;
    /// As its title bar's close button does.
    void ask_to_close() const;
    /// Tells it to end, and gives its exit status.
    int close();
    Process& process() { return process_; }

private:
    const Desktop& desktop_;
    /// The windows that were there before it.
    std::set<std::string> others_;
    TempFolder folder_;
    Process process_;
    std::string window_;
    mutable Pixel last_click_{-100, -100};
};

}  // namespace brawl::test
