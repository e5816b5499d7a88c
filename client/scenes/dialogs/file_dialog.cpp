#include <algorithm>

#include "client/scenes/dialogs/dialogs.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/session/launch_target.hpp"
#include "client/session/map_draft.hpp"
#include "client/session/words/wording.hpp"
#include "shared/game/embedded.hpp"
#include "shared/game/text.hpp"

namespace brawl::client {
namespace {

namespace fs = std::filesystem;

class FileDialog final : public Dialog {
public:
    explicit FileDialog(FileChoice choice) : choice_{std::move(choice)} {
        std::error_code error;
        fs::create_directories(choice_.folder, error);
        list(choice_.folder);
    }

    void frame() override {
        const ui::Modal modal{"files", choice_.title, {640, 500}};
        if (ui::icon_button("parent", ui::Icon::up, {.tip = "The folder above"})) list(folder_.parent_path());
        ui::same_line();
        if (entries_.empty() && choice_.built_in.empty()) ui::default_focus();
        if (ui::text_field("path", typed_, {.hint = "A file or folder", .max_characters = 4096}).entered) {
            choose(folder_ / typed_path(typed_));
        }
        if (!error_.empty()) ui::paragraph(error_, ui::Font::body, ui::ink::danger);
        draw_entries();
        done = done || modal.dismissed();
    }

private:
    struct Entry {
        bool is_folder = false;
        fs::path name;

        auto operator<=>(const Entry&) const = default;
    };

    void list(fs::path folder) {
        folder_ = std::move(folder);
        typed_ = folder_.string();
        entries_.clear();
        std::error_code error;
        for (fs::directory_iterator entry{folder_, error}; !error && entry != fs::directory_iterator{};
             entry.increment(error)) {
            std::error_code unreadable;
            const bool is_folder = entry->is_directory(unreadable);
            const fs::path name = entry->path().filename();
            if (!name.string().starts_with('.') &&
                (is_folder || keyword(name.extension().string()) == choice_.ending)) {
                entries_.push_back({is_folder, name});
            }
        }
        error_ = error ? error.message() : "";
        std::ranges::sort(entries_);
    }

    void choose(const fs::path& path) {
        std::error_code error;
        if (fs::is_directory(path, error)) {
            list(path.lexically_normal());
        } else {
            finish(choice_.open(path));
        }
    }

    void finish(const Result<>& opened) {
        done = opened.has_value();
        if (!opened) error_ = opened.error();
    }

    static bool row(std::size_t number, std::string_view name, std::string_view kind) {
        const ui::Scope scope{number};
        if (number == 0) ui::default_focus();
        const ui::Touch line = ui::list_row("entry", 32, false, name);
        if (!ImGui::IsItemVisible()) return line.pressed;
        ui::draw_text(ui::canvas(), line.box.at(ui::anchor::left) + ui::Vec{10, 0},
                      ui::fitted(name, ui::Font::body, line.box.size().x - 100), ui::Font::body, ui::ink::text,
                      ui::anchor::left);
        ui::draw_text(ui::canvas(), line.box.at(ui::anchor::right) - ui::Vec{10, 0}, kind, ui::Font::small,
                      ui::ink::muted, ui::anchor::right);
        return line.pressed;
    }

    void draw_entries() {
        const ui::Region region{"entries"};
        std::size_t rows = 0;
        if (folder_ == choice_.folder) {
            for (const FileChoice::BuiltIn& file : choice_.built_in) {
                if (row(rows++, file.name, file.note)) finish(file.open());
            }
        }
        std::optional<fs::path> chosen;
        for (const Entry& entry : entries_) {
            if (row(rows++, printable(entry.name.string(), 120), entry.is_folder ? "folder" : "")) {
                chosen = folder_ / entry.name;
            }
        }
        if (rows == 0) draw_placeholder(choice_.when_empty);
        if (chosen) choose(*chosen);
    }

    FileChoice choice_;
    fs::path folder_;
    std::vector<Entry> entries_;
    std::string typed_;
    std::string error_;
};

}  // namespace

std::unique_ptr<Dialog> file_dialog(FileChoice choice) {
    return std::make_unique<FileDialog>(std::move(choice));
}

std::unique_ptr<Dialog> map_dialog(const Profile& profile, const std::function<Result<>(Map)>& take) {
    FileChoice choice{
        .title = "Choose a map", .folder = profile.maps(), .ending = ".toml", .when_empty = "No maps here."};
    choice.open = [take](const fs::path& file) -> Result<> {
        auto map = load_map(file);
        return map ? take(std::move(*map)) : std::unexpected{map.error()};
    };
    for (const EmbeddedFile& file : built_in_maps()) {
        const Map map = parse_map(file.text).value();
        choice.built_in.push_back({map.name, plural(map.seats(), "{} seat · built in", "{} seats · built in"),
                                   [take, map] { return take(map); }});
    }
    return file_dialog(std::move(choice));
}

}  // namespace brawl::client
