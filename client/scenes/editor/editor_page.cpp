#include <fmt/format.h>

#include "client/profile/choices.hpp"
#include "client/scenes/dialogs/dialogs.hpp"
#include "client/scenes/editor/editor_canvas.hpp"
#include "client/scenes/editor/editor_panels.hpp"
#include "client/scenes/pages.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/session/own_challenges.hpp"
#include "client/session/words/wording.hpp"
#include "shared/game/ruleset_file.hpp"
#include "shared/game/text.hpp"

namespace brawl::client {
namespace {

constexpr float editor_bar_height = 54;
constexpr float editor_side_width = 276;

Result<Map> read_bench(const std::filesystem::path& file) {
    const auto text = read_file(file, max_map_draft_bytes);
    return text ? parse_map_draft(*text, file.filename().string()) : std::unexpected{text.error()};
}

/// A file that cannot be read is put aside, so that the next edit does not overwrite it.
Map kept_map(Context& context, const std::filesystem::path& file) {
    if (std::error_code error; !std::filesystem::exists(file, error)) return blank_map();
    Result<Map> map = read_bench(file);
    if (map) return std::move(*map);
    const auto aside = set_aside(file);
    context.complain(aside ? fmt::format("{}. Your last map is kept as {}.", map.error(), aside->filename().string())
                           : fmt::format("{}. {}.", map.error(), aside.error()));
    return blank_map();
}

/// The map on the bench is kept between visits, so leaving the editor loses nothing. Two windows on one profile
/// work on the same map, each taking in what the other has done.
class EditorPage final : public Page {
public:
    explicit EditorPage(Shell& shell)
        : shell_{shell},
          context_{shell.context},
          bench_{MapDraft{kept_map(context_, bench_file())}, built_in_ruleset(ruleset_choices[0]).value()},
          canvas_{context_, bench_},
          kept_{bench_.map()},
          bench_watch_{bench_file()} {}

    ~EditorPage() override { keep_bench(); }

    bool poll() override {
        if (!bench_watch_.changed()) return false;
        if (read_file(bench_file(), max_map_draft_bytes) == kept_text_) return false;
        Result<Map> map = read_bench(bench_file());
        if (!map || *map == kept_) return false;
        context_.notify("Another window has changed the map. Undo takes that back.");
        bench_.replace(std::move(*map));
        bench_.draft.begin_step();
        note_kept();
        return true;
    }

    void frame() override {
        const ui::Rect screen = ui::screen();
        canvas_.frame(
            {{editor_side_width, editor_bar_height}, screen.max - ui::Vec{ui::cramped() ? 0 : editor_side_width, 0}});
        check_if_changed();
        const auto side = [&](float x, ui::Vec pivot) {
            return ui::PanelOptions{.at = {x, editor_bar_height + 14},
                                    .pivot = pivot,
                                    .size = {editor_side_width, 0},
                                    .max_height = screen.size().y - editor_bar_height - 28};
        };
        if (!ui::cramped()) {
            const ui::Panel panel{"editor checks", side(screen.max.x - 14, ui::anchor::top_right)};
            draw_checks();
        }
        {
            const ui::Panel panel{"editor tools", side(14, ui::anchor::top_left)};
            draw_tools();
            if (ui::cramped()) {
                ui::divider();
                draw_checks();
            }
        }
        draw_top_bar();
        if (context_.commands.pressed(Command::focus_panels)) in_panels_ = !in_panels_;
        if (context_.commands.pressed(Command::back)) step_back();
        run_dialog(dialog_);
        // After each finished gesture, so that a crash costs nothing.
        if (!ImGui::IsAnyMouseDown()) keep_bench();
    }

    bool navigates() const override { return in_panels_; }
    std::string title() const override { return "Map editor"; }

private:
    std::filesystem::path bench_file() const { return shell_.profile.data / "editor.toml"; }

    void draw_tools() {
        std::string& mirror = context_.settings.editor_mirror;
        bench_.draft.mirror = static_cast<Mirror>(std::max(0, place_in(mirror_names, keyword(mirror))));
        draw_editor_tools(bench_);
        mirror = mirror_names[index(bench_.draft.mirror)];
    }

    void draw_checks() {
        if (const auto star = draw_editor_checks(bench_)) canvas_.select(*star);
    }

    void keep_bench() {
        if (kept_ == bench_.map()) return;
        note_kept();
        if (const auto saved = save_file(bench_file(), kept_text_); !saved) context_.complain(saved.error());
    }

    void note_kept() {
        kept_ = bench_.map();
        kept_text_ = to_toml(kept_);
    }

    void step_back() {
        if (std::exchange(in_panels_, false) || std::exchange(bench_.selected, std::nullopt)) return;
        go_to_menu(shell_);
    }

    void check_if_changed() {
        if (checked_ == bench_.map()) return;
        checked_ = bench_.map();
        bench_.faults = map_faults(*bench_.rules, bench_.map());
        bench_.fairness = bench_.map().seats() > 1 ? fairness_of(*bench_.rules, bench_.map()) : Fairness{};
    }

    /// A button of the top bar that a command also presses.
    bool tool(std::string_view label, std::optional<Command> command, bool enabled = true) {
        const std::string key = command ? context_.commands.keymap.hint(*command) : "";
        const bool clicked = ui::button(label, {.look = ui::Look::quiet,
                                                .size = {ui::cramped() ? 58.0F : 70.0F, ui::control_height},
                                                .enabled = enabled,
                                                .tip = key});
        ui::same_line(4);
        return clicked || (enabled && command && context_.commands.pressed(*command));
    }

    /// A map is often saved straight after it has been named.
    bool saves_from_a_field() {
        Commands& commands = context_.commands;
        return ui::typing() && !dialog_ &&
               std::ranges::any_of(commands.keymap.keys(Command::editor_save),
                                   [&](Chord chord) { return chord.control && !chord.alt && commands.take(chord); });
    }

    void draw_top_bar() {
        const ui::Panel bar{"editor bar",
                            {.size = {ui::screen().size().x, editor_bar_height}, .padding = {14, 10}, .rounding = 0}};
        if (ui::icon_button("back", ui::Icon::left, {.tip = "Back. The map stays here for next time."})) {
            go_to_menu(shell_);
        }
        if (!ui::cramped()) {
            ui::draw_text(ui::canvas(), {62, editor_bar_height / 2}, "Map editor", ui::Font::heading, ui::ink::text,
                          ui::anchor::left);
        }
        ui::same_line(ui::cramped() ? 8 : editor_side_width - 20);
        MapDraft& draft = bench_.draft;
        if (tool("New", {})) ask_to_replace(Replacement::blank);
        if (tool("Open", {})) ask_to_replace(Replacement::file);
        const std::optional<Replacement> replacement = std::exchange(agreed_replacement_, {});
        if (replacement == Replacement::blank) take(blank_map());
        if (replacement == Replacement::file) {
            dialog_ = map_dialog(shell_.profile, [this](Map map) { return take(std::move(map)), Result<>{}; });
        }
        if (tool("Save", Command::editor_save) || saves_from_a_field()) save();
        const bool undo = ui::stepping(tool("Undo", Command::undo, draft.can_undo()));
        const bool redo = ui::stepping(tool("Redo", Command::redo, draft.can_redo()));
        if (undo) draft.undo();
        if (redo) draft.redo();
        if (undo || redo) bench_.selected.reset();
        if (ui::button(
                "Challenge",
                {.look = ui::Look::quiet, .enabled = bench_.faults.empty(), .tip = "Start a challenge on this map"})) {
            start_challenge();
        }

        ui::align_right(ui::cramped() ? 200 : editor_side_width);
        const ui::Vec size{ui::share_of_room(2), ui::control_height};
        if (ui::button("Host it", {.size = size, .enabled = bench_.faults.empty()})) {
            go_to_new_lobby(shell_, Home::hosted, bench_.map());
        }
        ui::same_line();
        if (ui::button("Play it", {.look = ui::Look::primary, .size = size, .enabled = bench_.faults.empty()})) {
            go_to_new_lobby(shell_, Home::solo, bench_.map());
        }
    }

    void start_challenge() {
        const auto file = start_own_challenge(shell_.profile.challenges(), bench_.map());
        if (!file) return context_.complain(file.error());
        context_.notify("Saved as " + file->string(), ui::ink::good);
        go_to_challenge_file(shell_, *file);
    }

    enum class Replacement : std::uint8_t { blank, file };

    void ask_to_replace(Replacement replacement) {
        const auto agree = [this, replacement] {
            agreed_replacement_ = replacement;
            ui::request_frame();
        };
        if (bench_.map().stars.empty() || to_toml(bench_.map()) == text_on_disk_) return agree();
        dialog_ = confirm_dialog("Drop this map?", "It has changes that are not saved.", "Drop it", agree);
    }

    void take(Map map) {
        if (!bench_.map().stars.empty()) context_.notify("Undo brings the other map back");
        bench_.replace(std::move(map));
        saved_as_.clear();
        text_on_disk_ = to_toml(bench_.map());
    }

    void save() {
        const std::string text = to_toml(bench_.map());
        const std::filesystem::path file = shell_.profile.maps() / (file_name_for(bench_.map().name) + ".toml");
        if (!parse_map(text)) {
            return context_.complain(
                "A map file needs every star named and inside the edge. Your work stays in the editor until then.");
        }
        const auto write = [this, file, text] {
            if (const auto saved = save_file(file, text); !saved) return context_.complain(saved.error());
            saved_as_ = file;
            text_on_disk_ = text;
            context_.notify("Saved as " + file.string(), ui::ink::good);
        };
        std::error_code error;
        if (file == saved_as_ || !std::filesystem::exists(file, error)) return write();
        dialog_ =
            confirm_dialog("Replace the saved map?",
                           fmt::format("You have a map called “{}” already. To keep both, give this one another name.",
                                       bench_.map().name),
                           "Replace", write);
    }

    Shell& shell_;
    Context& context_;
    Workbench bench_;
    EditorCanvas canvas_;
    /// As it is on disk.
    Map kept_;
    std::string kept_text_ = to_toml(kept_);
    FileWatch bench_watch_;
    std::optional<Map> checked_;
    std::filesystem::path saved_as_;
    /// The map as it was last opened or saved.
    std::string text_on_disk_;
    std::optional<Replacement> agreed_replacement_;
    std::unique_ptr<Dialog> dialog_;
    bool in_panels_ = false;
};

}  // namespace

void go_to_editor(Shell& shell) {
    shell.go([](Shell& owner) { return std::make_unique<EditorPage>(owner); });
}

}  // namespace brawl::client
