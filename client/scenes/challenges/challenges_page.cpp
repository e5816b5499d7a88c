#include <fmt/format.h>

#include <chrono>

#include "client/map/challenge_art.hpp"
#include "client/panels/goal_panel.hpp"
#include "client/scenes/challenges/challenge_overlays.hpp"
#include "client/scenes/dialogs/dialogs.hpp"
#include "client/scenes/menu/menu_page.hpp"
#include "client/scenes/pages.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/session/own_challenges.hpp"
#include "client/session/session.hpp"
#include "shared/game/text.hpp"

namespace brawl::client {
namespace {

constexpr std::string_view own_chapter = "Your own";

/// One tile of the page.
struct ChallengeEntry {
    /// A built-in one's id, or a file's path.
    std::string key;
    std::string chapter;
    std::string name;
    Result<challenge::ChallengePtr> challenge;
    /// From 1 in the story; 0 for a file.
    int number = 0;
    std::optional<Turn> best;
    std::optional<challenge::Medal> medal;
};

class ChallengesPage final : public Page {
public:
    ChallengesPage(Shell& shell, const std::string& chosen, const std::filesystem::path& file)
        : shell_{shell}, own_{shell.profile.challenges()} {
        shell.record.refresh();
        if (!file.empty()) own_.add(file);
        list_entries();
        const auto wanted = std::ranges::find_if(entries_, [&](const ChallengeEntry& entry) {
            if (!file.empty()) return entry.key == file.string();
            return chosen.empty() ? !entry.medal : entry.challenge && (*entry.challenge)->id == chosen;
        });
        choose(wanted == entries_.end() ? entries_.front().key : wanted->key);
        if (!shell.own_servers.was_ever_used(Home::solo)) return;
        if (const auto server = shell.own_servers.peek(Home::solo)) {
            saved_games_.emplace(shell.options_for((*server)->local_invite, (*server)->manager_key));
            saved_games_->follow_games();
        }
    }

    bool poll() override {
        bool news = saved_games_ && saved_games_->poll();
        // So that a file that is being written beside the game shows each change.
        if (const auto now = std::chrono::steady_clock::now(); now > next_look_) {
            next_look_ = now + std::chrono::seconds{1};
            if (own_.refresh()) {
                list_entries();
                news = true;
            }
        }
        return news;
    }

    void frame() override {
        const PageFrame page = page_frame(shell_, "Challenges", ui::cramped() ? "" : "Each turns on one idea", 1240);
        if (page.back) go_back_to_menu(shell_, "Challenges");
        draw_tally(page.body.at(ui::anchor::top_right) - Vec{8, 32});
        const float split = page.body.max.x - std::min(400.0F, std::floor(page.body.size().x * 0.48F));
        {
            const ui::Panel panel{"challenge list", filling({page.body.min, {split - 12, page.body.max.y}})};
            draw_tiles();
        }
        {
            const ui::Panel panel{"challenge", filling({{split, page.body.min.y}, page.body.max})};
            const auto entry = std::ranges::find(entries_, chosen_, &ChallengeEntry::key);
            draw_details(entry == entries_.end() ? entries_.front() : *entry);
        }
        run_dialog(dialog_);
    }

    std::string title() const override { return "Challenges"; }

private:
    void list_entries() {
        entries_.clear();
        for (const challenge::ChallengePtr& set : challenge::built_in_challenges()) {
            entries_.push_back({set->id, set->chapter, set->name(), set, static_cast<int>(entries_.size()) + 1});
        }
        for (const OwnChallenges::File& file : own_.files()) {
            const std::string name =
                file.challenge ? (*file.challenge)->name() : printable(file.path.filename().string());
            entries_.push_back({file.path.string(), std::string{own_chapter}, name, file.challenge});
        }
        for (ChallengeEntry& entry : entries_) {
            const PlayedGame* best =
                entry.challenge ? best_of_challenge(shell_.record.games(), (*entry.challenge)->id) : nullptr;
            if (best == nullptr) continue;
            entry.best = best->turns;
            entry.medal = challenge::medal_for((*entry.challenge)->par, best->turns).value_or(challenge::Medal::bronze);
        }
    }

    void choose(const std::string& key) {
        chosen_ = key;
        follow_choice_ = true;
        ui::request_frame();
    }

    /// The latest try that is not over.
    const GameSummary* unfinished(const challenge::Challenge& set) const {
        if (!saved_games_ || !saved_games_->games()) return nullptr;
        const GameSummary* latest = nullptr;
        for (const GameSummary& game : *saved_games_->games()) {
            const bool open = game.challenge == set.id && game.yours && game.phase != GamePhase::over && !game.damaged;
            if (open && (latest == nullptr || game.id > latest->id)) latest = &game;
        }
        return latest;
    }

    void play(const challenge::ChallengePtr& set) {
        const GameSummary* game = unfinished(*set);
        if (game == nullptr) return go_to_challenge(shell_, set);
        go_to_server(shell_, Home::solo, {.game = game->id});
    }

    void draw_tally(Vec right) const {
        for (std::size_t place = challenge::medal_names.size(); place-- > 0;) {
            const auto medal = static_cast<challenge::Medal>(place);
            const auto count = std::ranges::count_if(
                entries_, [&](const ChallengeEntry& entry) { return entry.number > 0 && entry.medal == medal; });
            const Rect words = ui::draw_text(ui::background(), right, std::to_string(count), ui::Font::heading,
                                             count > 0 ? ui::ink::text : ui::ink::faint, ui::anchor::right);
            draw_medal(ui::background(), {words.min.x - 19, right.y}, 12, medal, count > 0 ? 1 : 0.45F);
            right.x = words.min.x - 52;
        }
    }

    void draw_tiles() {
        const int columns = std::max(2, static_cast<int>(ui::room() / 150));
        const float width = ui::share_of_room(columns);
        int column = 0;
        for (const ChallengeEntry& entry : entries_) {
            if (&entry == entries_.data() || entry.chapter != (&entry - 1)->chapter) {
                if (&entry != entries_.data()) ui::gap(2);
                ui::caption(entry.chapter);
                column = 0;
            }
            if (column++ % columns != 0) ui::same_line();
            draw_tile(entry, {width, 112});
        }
        if (own_.files().empty()) {
            ui::gap(2);
            ui::caption(own_chapter);
        }
        if (ui::button("Open a file…")) ask_for_file();
        ui::same_line();
        if (ui::button("Make one", {.tip = "Draw a map in the editor, and choose Challenge there"}))
            go_to_editor(shell_);
    }

    void draw_tile(const ChallengeEntry& entry, Vec size) {
        const ui::Scope scope{entry.key};
        const bool chosen = entry.key == chosen_;
        const bool follows = chosen && std::exchange(follow_choice_, false);
        if (follows) ui::take_focus();
        const ui::Touch tile = ui::touch("tile", size, {.words = entry.name});
        if (follows && !ImGui::IsRectVisible(tile.box.max - Vec{2, 2}, tile.box.max)) ImGui::SetScrollHereY(0.8F);
        // The details follow the keyboard, so that Enter plays what they show.
        if (tile.focused && std::exchange(focused_, entry.key) != entry.key && !follow_choice_) choose(entry.key);
        if (tile.pressed) choose(entry.key);
        if (tile.pressed && entry.challenge && !ImGui::IsMouseReleased(ImGuiMouseButton_Left)) play(*entry.challenge);
        if (!ImGui::IsItemVisible()) return;

        ui::Canvas& on = ui::canvas();
        const Rect picture{tile.box.min + Vec{3, 3}, tile.box.max - Vec{3, 29}};
        ui::draw_box(on, tile.box, chosen ? ui::rgb(0x1b3a68) : ui::faded(ui::ink::raised, tile.hovered ? 1 : 0.6F),
                     chosen ? ui::ink::primary : 0, 9);
        if (entry.challenge) {
            draw_challenge_picture(on, picture, **entry.challenge, suns_, skies_);
        } else {
            ui::draw_box(on, picture, ui::ink::well);
            ui::draw_text(on, picture.centre(), "Has a fault", ui::Font::label, ui::ink::danger, ui::anchor::centre);
        }
        if (entry.number > 0)
            ui::draw_text(on, picture.min + Vec{6, 4}, std::to_string(entry.number), ui::Font::label, ui::ink::text);
        const Vec foot{tile.box.min.x + 9, tile.box.max.y - 15};
        const float room = size.x - 32;
        const ui::Font font =
            ui::text_size(entry.name, ui::Font::label).x <= room ? ui::Font::label : ui::Font::caption;
        ui::draw_text(on, foot, ui::fitted(entry.name, font, room), font, ui::ink::text, ui::anchor::left);
        draw_medal(on, {tile.box.max.x - 14, foot.y}, entry.medal ? 10 : 7, entry.medal);
    }

    void draw_details(const ChallengeEntry& entry) {
        const GameSummary* begun = entry.challenge ? unfinished(**entry.challenge) : nullptr;
        {
            const ui::Region region{"details", {0, entry.challenge ? -56.0F : 0}};
            if (entry.challenge && !ui::cramped())
                draw_challenge_picture(ui::canvas(), ui::reserve({0, 230}), **entry.challenge, suns_, skies_);
            ui::text(ui::fitted(entry.name, ui::Font::heading, ui::room()), ui::Font::heading);
            if (entry.challenge) {
                draw_terms(entry, **entry.challenge);
            } else {
                ui::paragraph(entry.challenge.error(), ui::Font::body, ui::ink::danger);
            }
            if (entry.number == 0) draw_file(entry.key);
        }
        if (!entry.challenge) return;
        if (begun != nullptr) {
            if (ui::button("Start again", {.size = {120, 48}, .tip = "The try that you began is dropped."})) {
                dialog_ = start_again_dialog(begun->turn, [this, game = begun->id, set = *entry.challenge] {
                    saved_games_->delete_game(game);
                    go_to_challenge(shell_, set);
                });
            }
            ui::same_line();
        }
        if (ui::button(begun != nullptr ? fmt::format("Go on from turn {}", begun->turn) : "Play",
                       {.look = ui::Look::primary, .size = {0, 48}, .font = ui::Font::heading, .id = "Play"})) {
            play(*entry.challenge);
        }
    }

    static void draw_terms(const ChallengeEntry& entry, const challenge::Challenge& set) {
        if (!set.map.description.empty()) ui::quotation(set.map.description, ui::Font::body, ui::ink::muted);
        ui::gap(2);
        draw_goal_lines(goal_lines(set), ui::Font::strong);
        ui::gap(2);
        draw_par_row(set.par, entry.medal);
        if (!set.idea.empty()) ui::figure("Idea", set.idea, ui::ink::accent);
        ui::figure("Rules", capitalised(set.ruleset));
        ui::figure("Your best",
                   entry.best ? fmt::format("{}, in turn {}", capitalised(challenge::medal_names[index(*entry.medal)]),
                                            *entry.best)
                              : "Not won yet",
                   entry.medal ? medal_ink(*entry.medal) : ui::ink::muted);
    }

    void draw_file(const std::string& path) {
        ui::divider();
        ui::paragraph("Change its file in any text editor, and this page follows.", ui::Font::small);
        if (!ui::button("Copy its path",
                        {.size = {ui::snug, 28}, .font = ui::Font::label, .tip = printable(path, 400)}))
            return;
        ui::copy_to_clipboard(path);
        shell_.context.notify("The path is copied.", ui::ink::good);
    }

    void ask_for_file() {
        dialog_ = file_dialog({.title = "Open a challenge",
                               .folder = shell_.profile.challenges(),
                               .ending = ".toml",
                               .when_empty = "No challenges here. Those that you put in this folder stay on the page.",
                               .open = [this](const std::filesystem::path& file) -> Result<> {
                                   if (const auto read = challenge::read_challenge_file(file); !read)
                                       return std::unexpected{read.error()};
                                   own_.add(file);
                                   list_entries();
                                   choose(file.string());
                                   return {};
                               }});
    }

    Shell& shell_;
    OwnChallenges own_;
    std::vector<ChallengeEntry> entries_;
    std::string chosen_;
    std::string focused_;
    /// The keyboard and the scroll have yet to come to the chosen tile.
    bool follow_choice_ = false;
    std::optional<Session> saved_games_;
    std::chrono::steady_clock::time_point next_look_;
    StarPainter suns_;
    Postcards skies_;
    std::unique_ptr<Dialog> dialog_;
};

}  // namespace

void go_to_challenges(Shell& shell, const std::string& chosen) {
    shell.go(
        [chosen](Shell& owner) { return std::make_unique<ChallengesPage>(owner, chosen, std::filesystem::path{}); });
}

void go_to_challenge_file(Shell& shell, const std::filesystem::path& file) {
    std::error_code error;
    shell.go([whole = std::filesystem::absolute(file, error).lexically_normal()](Shell& owner) {
        return std::make_unique<ChallengesPage>(owner, "", whole);
    });
}

}  // namespace brawl::client
