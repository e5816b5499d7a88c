#include "client/panels/feed.hpp"

#include "client/panels/officers_bar.hpp"
#include "client/panels/panels.hpp"
#include "client/session/planning/order_list.hpp"
#include "client/session/words/rival_words.hpp"

namespace brawl::client {
namespace {

constexpr std::size_t most_idle_lines = 2;
constexpr float feed_row_height = 42;

/// A title and its detail beside a coloured bar, with `spare` left free at the right. Long ones wrap.
ui::Touch feed_row(const std::string& title, const std::string& detail, Ink colour, float spare, bool chosen = false) {
    const float width = ui::room() - spare - 12;
    const float title_height = ui::text_size(title, Font::label, width).y + 2;
    const float height = std::max(feed_row_height, title_height + ui::text_size(detail, Font::small, width).y + 9);
    const ui::Touch row = ui::touch("row", {-spare, height}, {.words = title + ": " + detail});
    if (!ImGui::IsItemVisible()) return row;
    ui::Canvas& on = ui::canvas();
    if (row.hovered || chosen) ui::draw_box(on, row.box, ui::faded(ink::white, chosen ? 0.1F : 0.06F), 0, 5);
    ui::draw_box(on, {row.box.min + Vec{0, 5}, row.box.min + Vec{3, height - 5}}, colour, 0, 1.5F);
    ui::draw_text(on, row.box.min + Vec{11, 4}, title, Font::label, ink::text, anchor::top_left, width);
    ui::draw_text(on, row.box.min + Vec{11, 4 + title_height}, detail, Font::small, ink::muted, anchor::top_left,
                  width);
    return row;
}

bool row_button(std::string_view id, ui::Icon icon, std::string_view tip) {
    ui::same_line(2);
    return ui::icon_button(id, icon, {.look = ui::Look::quiet, .size = {26, feed_row_height}, .tip = tip});
}

void follow_entry(GameScreen& game, const CallToAct& entry) {
    if (entry.item.star) game.control.go_to(*entry.item.star);
    if (entry.place == CallToAct::Place::research) game.control.open(GameDialog::research);
    if (entry.place == CallToAct::Place::rivals) game.control.open(GameDialog::rivals);
    if (entry.place == CallToAct::Place::cards) game.control.show_cards(true);
}

/// `turn` is that of the view which told of it.
void draw_entry(GameScreen& game, const CallToAct& entry, Turn turn, std::size_t number) {
    static constexpr std::array tone_inks{ink::danger, ink::good, ink::warning, ink::faint};
    const ui::Scope scope(number);
    const NewsItem& item = entry.item;
    if (feed_row(item.title, item.detail, tone_inks[index(item.tone)], item.battle ? 28 : 0).pressed) {
        follow_entry(game, entry);
    }
    if (item.battle && row_button("watch", ui::Icon::play, game.with_key("Watch the battle", Command::watch_battles))) {
        game.battles.play({*item.battle}, BattleOverlay::Ending::waits, turn - 1);
    }
    ui::gap(-6);
}

/// What the view of this turn had to tell, first contacts first.
std::vector<NewsItem> news_in_turn(GameScreen& game, Turn turn) {
    std::vector<NewsItem> news = contact_news(game.state(), turn);
    const std::vector<NewsItem>& rest = game.control.recent_turns().news(turn, game.names());
    news.insert(news.end(), rest.begin(), rest.end());
    return news;
}

/// What waits for the player, then what has just happened.
std::vector<CallToAct> entries_of_this_turn(GameScreen& game) {
    std::vector<CallToAct> entries = game.control.calls_to_act();
    for (const NewsItem& item : news_in_turn(game, game.view().turn)) entries.push_back({item});
    return entries;
}

void add_idle_ships(const GameScreen& game, std::vector<CallToAct>& entries) {
    if (!game.control.can_order()) return;
    const std::vector<IdleStack>& idle = game.planner().idle();
    for (const IdleStack& stack : std::span(idle).first(std::min(idle.size(), most_idle_lines))) {
        const std::string title = plural(stack.ships.total(), "{} ship idle at {}", "{} ships idle at {}",
                                         star_name(game.view(), stack.star));
        entries.push_back(
            {{NewsTone::plain, title, describe(roster_of(game.view(), game.view().seat), stack.ships), stack.star}});
    }
}

}  // namespace

void draw_order_list(GameScreen& game) {
    const std::vector<OrderLine> lines = list_orders(game.view(), game.orders(), game.names());
    const float half = ui::share_of_room(2);
    const bool undo =
        ui::stepping(small_button("Undo", half, game.key(Command::undo), game.planner().draft().can_undo()));
    ui::same_line();
    const bool redo =
        ui::stepping(small_button("Redo", half, game.key(Command::redo), game.planner().draft().can_redo()));
    if (ui::cramped()) draw_officers(game);
    if (lines.empty()) ui::text("No orders yet in this turn.", Font::small, ink::muted);
    for (std::size_t place = 0; place < lines.size(); ++place) {
        // Officers can draft hundreds, and those far below the page need only take up room.
        if (ImGui::GetCursorPosY() > ImGui::GetScrollY() + 2 * ui::screen().size().y) {
            ui::reserve({0, feed_row_height * static_cast<float>(lines.size() - place)});
            break;
        }
        const ui::Scope scope(place);
        const OrderLine& line = lines[place];
        const Ink colour = line.move ? ui::seat_ink(game.view().seat) : ink::faint;
        const std::string* reason = line.move ? game.control.reason_for(*line.move) : nullptr;
        const std::string detail = reason != nullptr ? fmt::format("{}\n{}", line.detail, *reason) : line.detail;
        if (feed_row(line.title, detail, colour, 28, place == game.selection().move).pressed && line.star) {
            game.control.go_to(*line.star);
            if (line.move) game.control.select({.move = place});
        }
        if (row_button("delete", ui::Icon::close, "Delete this order") && game.control.order(line.remove)) {
            return;
        }
        ui::gap(-6);
    }
    if (undo) game.control.undo();
    if (redo) game.control.redo();
}

bool Feed::has_room(GameScreen& game) {
    return !ui::cramped() || game.selection().empty() || game.control.chat().has_keyboard();
}

void Feed::turn_began() {
    events_visited_ = 0;
    if (page_ == Page::orders) page_ = Page::news;
}

void Feed::listen(GameScreen& game) {
    const bool typing = game.control.chat().has_keyboard();
    const bool hidden = game.control.focus() == KeyboardFocus::battle || !has_room(game);
    if (typing) page_ = Page::chat;
    if (game.control.focus() != KeyboardFocus::battle && !ImGui::IsAnyMouseDown() &&
        game.context.commands.pressed(Command::next_event)) {
        page_ = Page::news;
        std::vector<CallToAct> entries = entries_of_this_turn(game);
        std::erase_if(entries, [](const CallToAct& entry) { return !entry.item.star; });
        if (!entries.empty()) follow_entry(game, entries[events_visited_++ % entries.size()]);
    }
    chat_.listen(game, page_ == Page::chat && !hidden);
}

void Feed::draw(GameScreen& game, float top, float bottom) {
    const ui::Panel panel("feed",
                          {.at = {ui::screen().max.x - screen_margin, top},
                           .pivot = anchor::top_right,
                           .size = {right_column_width(), page_ == Page::chat ? std::min(420.0F, bottom - top) : 0},
                           .max_height = bottom - top,
                           .padding = {14, 10}});
    draw_tabs(game);
    if (page_ == Page::news) draw_news(game);
    if (page_ == Page::orders) draw_order_list(game);
    if (page_ == Page::chat) chat_.draw(game);
    if (page_ == Page::seats) draw_seat_rows(game, true);
}

void Feed::draw_tabs(GameScreen& game) {
    const auto with_count = [](std::string_view name, std::size_t count) {
        return count == 0 ? std::string(name) : fmt::format("{} {}", name, count);
    };
    std::vector<Page> pages{Page::news, Page::chat};
    // An open chat hides attacks and offers, so their number shows on the tab.
    const std::size_t hidden = page_ == Page::chat ? game.control.calls_to_act().size() : 0;
    std::vector<std::string> labels{with_count(ui::cramped() ? "NEWS" : "THIS TURN", hidden),
                                    with_count("CHAT", chat_.unread())};
    if (game.control.can_order()) {
        pages.insert(pages.begin() + 1, Page::orders);
        labels.insert(labels.begin() + 1, with_count("ORDERS", game.planner().order_count()));
    }
    if (ui::cramped()) {
        pages.push_back(Page::seats);
        labels.emplace_back("SEATS");
    }
    int tab = static_cast<int>((std::ranges::find(pages, page_) - pages.begin()) % pages.size());
    // Whoever turns to the chat may type at once, and those keys must not be commands.
    if (ui::tabs("pages", tab, labels, Font::caption) && pages[tab] == Page::chat) game.control.chat().want_keyboard();
    page_ = pages[tab];
}

void Feed::draw_news(GameScreen& game) {
    std::vector<CallToAct> entries = entries_of_this_turn(game);
    add_idle_ships(game, entries);
    if (entries.empty()) ui::text("All is quiet.", Font::small, ink::muted);
    std::size_t number = 0;
    for (const CallToAct& entry : entries) draw_entry(game, entry, game.view().turn, number++);

    std::vector<Turn> earlier = game.control.recent_turns().turns();
    std::erase_if(earlier, [&](Turn turn) { return turn == game.view().turn || news_in_turn(game, turn).empty(); });
    if (earlier.empty()) return;
    ui::gap(4);
    if (ui::button(shows_earlier_turns_ ? "Hide earlier turns" : "Earlier turns",
                   {.look = ui::Look::quiet, .size = {0, 22}, .font = Font::small, .id = "earlier turns"})) {
        shows_earlier_turns_ = !shows_earlier_turns_;
    }
    if (!shows_earlier_turns_) return;
    for (const Turn turn : earlier) {
        section(fmt::format("Turn {}", turn - 1));
        for (const NewsItem& item : news_in_turn(game, turn)) draw_entry(game, {item}, turn, number++);
    }
}

}  // namespace brawl::client
