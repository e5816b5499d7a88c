#pragma once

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

/// An X server of the test's own, with a pointer, a keyboard and empty XDG folders.
class Desktop {
public:
    Desktop();
    ~Desktop();

    /// Runs a program on this desktop to its end, and gives what it printed. Throws if it fails.
    std::string run_here(const std::vector<std::string>& words) const;
    std::vector<std::string> variables() const;
    client::Profile profile(const std::string& name) const;

    /// Ends the X server under its windows.
    void shut_down();

    /// Their X ids.
    std::set<std::string> game_windows() const;

    /// Keys as xdotool names them.
    void press(std::vector<std::string> keys) const;
    void click(Pixel place, int button = 1) const;
    void drag(Pixel from, Pixel to) const;

    /// The white hearts of the stars on screen, the nearest to `place` first.
    std::vector<Pixel> stars_near(Pixel place) const;

private:
    TempFolder folder_;
    Process server_;
    std::string display_;
};

/// The real client, filling a desktop. Its title tells which screen it shows.
class GameWindow {
public:
    GameWindow(const Desktop& desktop, const std::string& profile, std::vector<std::string> flags = {});

    std::string title() const;
    void wait_for_title(const std::string& words) const;
    /// Puts it in front and gives it the keyboard.
    void activate() const;
    /// Asks it to end, and gives its exit status.
    int close();
    Process& process() { return process_; }

private:
    const Desktop& desktop_;
    /// The windows that were there before it.
    std::set<std::string> others_;
    Process process_;
    std::string window_;
};

}  // namespace brawl::test
