#include "client/map/art/parade.hpp"
#include "client/map/art/symbols.hpp"
#include "client/map/galaxy_picture.hpp"
#include "client/scenes/dialogs/dialogs.hpp"
#include "client/scenes/menu/menu_page.hpp"
#include "client/scenes/pages.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/scenes/review/results.hpp"
#include "client/session/review/background.hpp"
#include "client/session/review/shelf.hpp"
#include "client/session/words/dates.hpp"
#include "shared/game/text.hpp"
#include "shared/wire/replay.hpp"

namespace brawl::client {
namespace {

/// The saved replays as cards. Only those in sight are read, one at a time, and only they keep their pictures.
class ShelfPage final : public Page {
public:
    explicit ShelfPage(Shell& shell) : shell_{shell} {
        for (ShelvedFile& file : replays_in(shell.profile.replays())) cards_.push_back({std::move(file)});
    }

    bool poll() override {
        if (!reading_ || reading_->result() == nullptr) return false;
        cards_[being_read_].summary = *reading_->result();
        reading_.reset();
        return true;
    }

    void frame() override {
        const PageFrame page =
            page_frame(shell_, "Replays", plural(std::ssize(cards_), "{} saved game", "{} saved games"));
        if (page.back) go_back_to_menu(shell_, "Replays");
        {
            const ui::Panel panel{"shelf", filling(page.body)};
            if (cards_.empty()) draw_empty_shelf(panel.box());
            const ui::Region region{"cards"};
            const int columns = std::max(1, static_cast<int>(ui::room() / 500));
            const Vec size{ui::share_of_room(columns), ui::cramped() ? 150.0F : 204.0F};
            for (std::size_t number = 0; number < cards_.size(); ++number) {
                if (number % columns > 0) ui::same_line();
                draw_card(number, size);
            }
        }
        draw_file_button(page.body);
        run_dialog(dialog_);
    }

    std::string title() const override { return "Saved replays"; }

private:
    struct Card {
        ShelvedFile file;
        std::optional<Result<ReplaySummary>> summary;
        std::optional<GalaxyPicture> picture;
    };

    static void draw_empty_shelf(Rect box) {
        draw_flight({ui::canvas(), box.centre() + Vec{50, -56}, 34}, SeatId{0}, 2);
        ui::draw_text(ui::canvas(), box.centre() + Vec{0, 44}, "No replays yet", ui::Font::heading, ui::ink::text,
                      ui::anchor::centre);
        ui::draw_text(ui::canvas(), box.centre() + Vec{0, 74},
                      "When a game ends, Save the replay puts it on this shelf.", ui::Font::body, ui::ink::muted,
                      ui::anchor::centre);
    }

    void draw_file_button(Rect body) {
        const ui::Panel panel{"other file",
                              {.at = body.at(ui::anchor::top_right) + Vec{4, -12},
                               .pivot = ui::anchor::bottom_right,
                               .padding = {4, 4},
                               .framed = false}};
        if (!ui::button("Open a file…")) return;
        dialog_ = file_dialog(
            {.title = "Open a replay",
             .folder = shell_.profile.replays(),
             .ending = std::string{wire::replay_ending},
             .when_empty = "No replays in this folder.",
             .open = [this](const std::filesystem::path& file) { return go_to_replay(shell_, file, go_to_shelf); }});
    }

    void draw_card(std::size_t number, Vec size) {
        Card& card = cards_[number];
        const ui::Scope scope{number};
        const std::string file_name = printable(card.file.path.stem().string(), 120);
        if (number == 0) ui::default_focus();
        const ui::Touch touched = ui::touch("replay", size, {.words = file_name});
        if (touched.pressed) {
            if (const auto opened = go_to_replay(shell_, card.file.path, go_to_shelf); !opened) {
                shell_.context.complain(capitalised(opened.error()));
            }
        }
        if (!ImGui::IsItemVisible()) {
            card.summary.reset();
            return card.picture.reset();
        }
        ui::tooltip(file_name);
        if (!card.summary && !reading_) {
            being_read_ = number;
            reading_.emplace([file = card.file.path](const std::stop_token&) { return summarise_replay(file); });
        }
        ui::Canvas& on = ui::canvas();
        ui::draw_box(on, touched.box, touched.hovered ? ui::ink::raised : ui::ink::well,
                     touched.hovered ? ui::ink::primary : ui::ink::edge, 10);
        const Rect picture{touched.box.min + Vec{8, 8}, touched.box.min + Vec{size.y + 14, size.y - 8}};
        const Rect words{{picture.max.x + 16, picture.min.y + 4}, touched.box.max - Vec{16, 10}};
        if (card.summary && *card.summary) {
            const ReplaySummary& game = **card.summary;
            if (!card.picture) card.picture.emplace(sketch_of(*game.last, sky_named(game.dice_commitment)));
            card.picture->draw(on, picture);
            draw_symbol(on, picture.max - Vec{18, 18}, 12, Symbol::play,
                        touched.hovered ? ui::ink::white : ui::ink::muted);
            return draw_summary(words, game, card.file.saved);
        }
        on.AddRectFilled(picture.min, picture.max, ui::ink::space);
        draw_symbol(on, picture.centre(), 22, card.summary ? Symbol::question : Symbol::hourglass, ui::ink::faint);
        ui::draw_text(on, words.min, ui::fitted(file_name, ui::Font::strong, words.size().x), ui::Font::strong);
        ui::draw_text(on, words.min + Vec{0, 26},
                      card.summary ? ui::fitted(capitalised(card.summary->error()), ui::Font::small, words.size().x * 4)
                                   : "Reading…",
                      ui::Font::small, card.summary ? ui::ink::danger : ui::ink::muted, ui::anchor::top_left,
                      words.size().x);
    }

    static void draw_summary(Rect box, const ReplaySummary& game, Date saved) {
        constexpr float row_height = 24;
        ui::Canvas& on = ui::canvas();
        const View& last = *game.last;
        const auto line = [&](Vec at, const std::string& words, ui::Font font, Ink ink, float spare = 0) {
            ui::draw_text(on, at, ui::fitted(words, font, box.max.x - at.x - spare), font, ink);
        };
        const bool won = last.outcome && !last.outcome->winners.empty();
        if (won) draw_symbol(on, box.min + Vec{10, 13}, 10, Symbol::trophy, ui::ink::warning);
        line(box.min + Vec{won ? 30.0F : 0, 0},
             last.outcome ? verdict_of(last, game.names, std::nullopt) : "Unfinished", ui::Font::heading,
             ui::ink::text);
        line(box.min + Vec{0, 31}, game.game_name, ui::Font::label, ui::ink::text);
        line(box.min + Vec{0, 51},
             plural(last.turn - 1, "{} turn · {} · {}", "{} turns · {} · {}", capitalised(last.rules->name),
                    day_text(saved, date_now())),
             ui::Font::small, ui::ink::muted);
        const auto rows = static_cast<std::size_t>((box.size().y - 80) / row_height);
        const std::size_t shown = game.standings.size() > rows ? rows - 1 : game.standings.size();
        for (std::size_t row = 0; row < shown; ++row) {
            const Standing& standing = game.standings[row];
            const Vec left = box.min + Vec{0, 84 + row_height * row};
            const Ink ink = ui::faded(ui::seat_ink(standing.seat), standing.out ? 0.6F : 1);
            ui::draw_emblem(on, left + Vec{8, 8}, 5.5F, standing.seat, ink);
            line(left + Vec{24, 0}, game.names[index(standing.seat)], ui::Font::label, ink, 124);
            ui::draw_bar(on, {{box.max.x - 118, left.y + 5}, {box.max.x - 52, left.y + 11}},
                         static_cast<float>(standing.stars) / std::max(1, last.star_count), ink);
            ui::draw_text(on, {box.max.x, left.y}, standing.out ? "out" : fmt::format("{} ★", standing.stars),
                          ui::Font::label, ui::ink::muted, ui::anchor::top_right);
        }
        if (shown == game.standings.size()) return;
        line(box.min + Vec{24, 84 + row_height * shown}, fmt::format("and {} more", game.standings.size() - shown),
             ui::Font::small, ui::ink::muted);
    }

    Shell& shell_;
    std::vector<Card> cards_;
    std::size_t being_read_ = 0;
    std::optional<Background<Result<ReplaySummary>>> reading_;
    std::unique_ptr<Dialog> dialog_;
};

}  // namespace

void go_to_shelf(Shell& shell) {
    shell.go([](Shell& owner) { return std::make_unique<ShelfPage>(owner); });
}

}  // namespace brawl::client
