#include "tests/end_to_end/window/desktop.hpp"

#include <fmt/format.h>

#include <csignal>
#include <fstream>
#include <iterator>
#include <sstream>

#include "shared/game/text.hpp"
#include "tests/client/session/table.hpp"
#include "tests/end_to_end/window/close_button.hpp"

namespace brawl::test {
namespace {

/// Starts the client with settings under which nothing waits for an animation, and nothing leaves loopback.
std::vector<std::string> client_words(const Desktop& desktop, const std::string& profile,
                                      std::vector<std::string> flags) {
    const client::Settings settings{.name = profile,
                                    .reduced_motion = true,
                                    .show_battles = false,
                                    .prompts = false,
                                    .host_port = 0,
                                    .public_host = "127.0.0.1"};
    const auto file = desktop.profile(profile).settings_file();
    if (!std::filesystem::exists(file)) client::save_file(file, to_toml(settings)).value();
    flags.insert(flags.begin(), {"brawl", "--profile", profile});
    return flags;
}

std::vector<std::string> client_variables(const Desktop& desktop, const std::filesystem::path& folder) {
    std::vector<std::string> variables = desktop.variables();
    variables.push_back("BRAWL_CONTROLS_FILE=" + (folder / "controls").string());
    return variables;
}

int gap_squared(Pixel a, Pixel b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

}  // namespace

Desktop::Desktop()
    : server_{{"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", folder_.path().string(), "-screen",
               "0", fmt::format("{}x{}x24", screen_size.x, screen_size.y)}},
      display_{server_.read_line().value_or("")} {
    if (display_.empty()) throw std::runtime_error{"Xvfb did not start: " + server_.errors()};
}

Desktop::~Desktop() {
    shut_down();
}

void Desktop::shut_down() {
    server_.signal(SIGTERM);
    server_.wait();
}

std::vector<std::string> Desktop::variables() const {
    const std::string folder = folder_.path().string();
    return {"DISPLAY=" + display(),
            "XDG_CONFIG_HOME=" + folder + "/config",
            "XDG_DATA_HOME=" + folder + "/data",
            "LIBGL_ALWAYS_SOFTWARE=1",
            "ALSOFT_DRIVERS=null",
            "XMODIFIERS=@im=none"};
}

client::Profile Desktop::profile(const std::string& name) const {
    return {folder_.path() / "config/interstellar-brawl" / name, folder_.path() / "data/interstellar-brawl" / name};
}

std::string Desktop::run_here(const std::vector<std::string>& words) const {
    const Finished finished = run(words, variables());
    if (finished.status != 0) throw std::runtime_error{words[0] + " failed: " + finished.errors};
    return finished.output.substr(0, finished.output.find('\n'));
}

std::set<std::string> Desktop::game_windows() const {
    // A screen's name comes into the title with the first frame.
    std::istringstream found{run({"xdotool", "search", "--name", ". - Interstellar Brawl"}, variables()).output};
    return {std::istream_iterator<std::string>{found}, {}};
}

void Desktop::press(std::vector<std::string> keys) const {
    keys.insert(keys.begin(), {"xdotool", "key"});
    run_here(keys);
}

void Desktop::type(const std::string& text) const {
    run_here({"xdotool", "type", text});
}

void Desktop::point_at(Pixel place) const {
    run_here({"xdotool", "mousemove", std::to_string(place.x), std::to_string(place.y)});
}

void Desktop::click(Pixel place, int button) const {
    run_here(
        {"xdotool", "mousemove", std::to_string(place.x), std::to_string(place.y), "click", std::to_string(button)});
}

void Desktop::drag(Pixel from, Pixel to, int button) const {
    const std::string held = std::to_string(button);
    run_here({"xdotool", "mousemove", std::to_string(from.x), std::to_string(from.y), "mousedown", held, "mousemove",
              std::to_string(to.x), std::to_string(to.y), "mouseup", held});
}

std::vector<Pixel> Desktop::stars_near(Pixel place) const {
    // Xvfb keeps the screen in this file: a header, then four bytes for each pixel.
    const std::string file = read_file(folder_.path() / "Xvfb_screen0", std::size_t{64} << 20).value();
    const char* pixels = file.data() + file.size() - 4 * screen_size.x * screen_size.y;
    const auto white = [&](int x, int y) {
        const char* colour = pixels + 4 * (y * screen_size.x + x);
        return std::all_of(colour, colour + 3, [](unsigned char level) { return level >= 235; });
    };
    std::vector<Pixel> stars;
    // The margins leave out the panels.
    for (int y = 70; y < screen_size.y - 20; ++y) {
        for (int x = 320; x < screen_size.x - 320; ++x) {
            if (!white(x, y) || !white(x + 1, y) || !white(x, y + 1) || !white(x + 1, y + 1)) continue;
            if (std::ranges::none_of(stars, [&](Pixel star) { return gap_squared(star, {x, y}) < 40 * 40; })) {
                stars.push_back({x, y + 2});
            }
        }
    }
    std::ranges::sort(stars, {}, [&](Pixel star) { return gap_squared(star, place); });
    return stars;
}

GameWindow::GameWindow(const Desktop& desktop, const std::string& profile, std::vector<std::string> flags)
    : desktop_{desktop},
      others_{desktop.game_windows()},
      process_{client_words(desktop, profile, std::move(flags)), client_variables(desktop, folder_.path())} {
    wait_until("the window", [&] {
        if (process_.errors().contains("brawl: ")) throw std::runtime_error{process_.errors()};
        for (const std::string& window : desktop.game_windows()) {
            if (!others_.contains(window)) window_ = window;
        }
        return !window_.empty() && !title().empty();
    });

    activate();
}

std::string GameWindow::title() const {
    const std::vector<Control> all = controls();
    return all.empty() ? "" : all.front().words;
}

void GameWindow::wait_for_title(const std::string& words) const {
    wait_until("the title " + words, [&] { return title().contains(words); });
}

std::vector<Control> GameWindow::controls() const {
    std::vector<Control> all;
    std::ifstream list{folder_.path() / "controls"};
    for (Control next; list >> next.state >> next.place.x >> next.place.y; all.push_back(next)) {
        std::getline(list.ignore(), next.name, '\t');
        std::getline(list, next.words);
    }
    return all;
}

bool GameWindow::shows(const std::string& words) const {
    return std::ranges::any_of(controls(), [&](const Control& control) { return control.words.contains(words); });
}

void GameWindow::wait_for_words(const std::string& words) const {
    wait_until("the words " + words, [&] { return shows(words); });
}

Control GameWindow::find(const std::string& name, int skip) const {
    std::vector<Control> found;
    wait_until("the control " + name, [&] {
        found = controls();
        std::erase_if(found, [&](const Control& control) {
            return control.state == "text" || control.state == "disabled" ||
                   (control.name != name && control.words != name);
        });
        return std::ssize(found) > skip;
    });
    return found[skip];
}

void GameWindow::click(const std::string& name, int skip) const {
    press(name, skip);
    settle();
}

void GameWindow::press(const std::string& name, int skip) const {
    Control control;
    wait_until("the pointer on " + name, [&] {
        control = find(name, skip);
        desktop_.point_at(control.place);
        return control.state == "hovered";
    });
    // Otherwise the window would take two clicks on one place for a double click.
    if (gap_squared(std::exchange(last_click_, control.place), control.place) < 400) {
        std::this_thread::sleep_for(std::chrono::milliseconds{400});
        settle();
        last_click_ = {-100, -100};
        return press(name, skip);
    }
    desktop_.click(control.place);
}

void GameWindow::settle() const {
    // Input comes in order, so once the window knows of this move it has seen all before it.
    const auto points_at = [&](Pixel place) {
        return std::ranges::any_of(controls(), [&](const Control& control) {
            return control.name == "pointer" && gap_squared(control.place, place) < 25;
        });
    };
    for (const Pixel place : {Pixel{screen_size.x - 30, 2}, Pixel{screen_size.x - 2, 2}}) {
        desktop_.point_at(place);
        wait_until("the window to take its input", [&] { return points_at(place); });
    }
}

void GameWindow::end_turn() const {
    enter_after(std::chrono::milliseconds{1100});
}

void GameWindow::enter_after(std::chrono::milliseconds pause) const {
    settle();
    std::this_thread::sleep_for(pause);
    settle();
    desktop_.press({"Return"});
}

void GameWindow::host_a_game() const {
    click("Host");
    click("On this network");
    wait_for_title("Lobby");
}

void GameWindow::choose(const std::string& list, const std::string& choice) const {
    click(list);
    click(choice);
}

void GameWindow::ask_to_close() const {
    press_close_button(desktop_.display(), std::stoul(window_));
}

void GameWindow::activate() const {
    desktop_.run_here({"xdotool", "windowraise", window_, "windowfocus", "--sync", window_});
}

int GameWindow::close() {
    process_.signal(SIGTERM);
    const int status = process_.wait();
    wait_until("the window to go", [&] { return !desktop_.game_windows().contains(window_); });
    return status;
}

}  // namespace brawl::test
