#include "client/panels/feed.hpp"

#include "client/panels/panels.hpp"
#include "client/session/planning/order_list.hpp"

namespace brawl::client {
namespace {

constexpr std::size_t turns_of_news_kept = 30;
constexpr std::size_t most_idle_lines = 2;
constexpr float feed_row_height = 42;

/// A line of the event list, with what a click on it does.
struct Entry {
    NewsItem item;
    BoardDialog dialog = BoardDialog::none;
};

/// Two lines beside a coloured bar, with `spare` left free at the right.
ui::Touch feed_row(const std::string& title, const std::string& detail, Ink colour, float spare, bool chosen = false) {
    const ui::Touch row = ui::touch("row", {-spare, feed_row_height});
    if (!ImGui::IsItemVisible()) return row;
    ui::Canvas& on = ui::canvas();
    if (row.hovered || chosen) ui::draw_box(on, row.box, ui::faded(ink::white, chosen ? 0.1F : 0.06F), 0, 5);
    ui::draw_box(on, {row.box.min + Vec{0, 5}, row.box.min + Vec{3, feed_row_height - 5}}, colour, 0, 1.5F);
    const float width = row.box.size().x - 12;
    const std::string short_title = ui::fitted(title, Font::label, width);
    const std::string short_detail = ui::fitted(detail, Font::small, width);
    ui::draw_text(on, row.box.min + Vec{11, 4}, short_title, Font::label);
    ui::draw_text(on, row.box.min + Vec{11, 22}, short_detail, Font::small, ink::muted);
    if (short_title != title || short_detail != detail) ui::tooltip(title + "\n" + detail);
    return row;
}

bool row_button(ui::Icon icon, std::string_view tip) {
    ui::same_line(2);
    return ui::icon_button("action", icon, {.look = ui::Look::quiet, .size = {26, feed_row_height}, .tip = tip});
}

void follow_entry(Board& board, const Entry& entry) {
    if (entry.item.star) board.go_to(*entry.item.star);
    board.dialog = entry.dialog;
}

void draw_entry(Board& board, const Entry& entry, std::size_t number) {
    static constexpr std::array tone_inks{ink::danger, ink::good, ink::warning, ink::faint};
    const ui::Scope scope(number);
    const NewsItem& item = entry.item;
    if (feed_row(item.title, item.detail, tone_inks[index(item.tone)], item.battle ? 28 : 0).pressed) {
        follow_entry(board, entry);
    }
    if (item.battle && row_button(ui::Icon::play, board.with_key("Watch the battle", Command::watch_battles))) {
        board.battles.play({*item.battle}, BattleOverlay::Ending::waits);
    }
    ui::gap(-6);
}

/// What waits for the player in this turn.
std::vector<Entry> calls_to_act(Board& board) {
    const View& view = board.view();
    std::vector<Entry> entries;
    if (!board.planner.can_order()) return entries;
    for (const Threat& threat : board.planner.threats()) {
        entries.push_back(
            {{NewsTone::bad,
              fmt::format("{} under attack in {}", star_name(view, threat.star), turns_until(view, threat.arrival)),
              fmt::format("{} · holds {}", counted(threat.attack.ships.total(), "ship"),
                          chance_text(chance_to_hold(board.odds_cache, threat))),
              threat.star}});
    }
    if (const int unspent = research_to_choose(view, board.orders()); unspent > 0) {
        entries.push_back({{NewsTone::notable, "Choose your research", counted(unspent, "step") + " to spend"},
                           BoardDialog::research});
    }
    for (const Offer& offer : view.offers) {
        if (offer.to != view.seat ||
            std::ranges::count(board.orders().frontier.proposals, offer.from, &Proposal::to) > 0) {
            continue;
        }
        entries.push_back({{NewsTone::notable, fmt::format("{} offered", capitalised(pact_names[index(offer.level)])),
                            fmt::format("By {}, until turn {}", board.name_of(offer.from), offer.lapses)},
                           BoardDialog::pacts});
    }
    return entries;
}

void add_idle_ships(const Board& board, std::vector<Entry>& entries) {
    if (!board.planner.can_order()) return;
    const std::vector<IdleStack>& idle = board.planner.idle();
    for (const IdleStack& stack : std::span(idle).first(std::min(idle.size(), most_idle_lines))) {
        entries.push_back(
            {{NewsTone::plain,
              fmt::format("{} idle at {}", counted(stack.ships.total(), "ship"), star_name(board.view(), stack.star)),
              describe(board.rules(), stack.ships), stack.star}});
    }
}

}  // namespace

void draw_order_list(Board& board) {
    const std::vector<OrderLine> lines = list_orders(board.view(), board.orders(), board.names);
    const float half = ui::share_of_room(2);
    const bool undo = small_button("Undo", half, board.key(Command::undo), board.planner.draft().can_undo());
    ui::same_line();
    const bool redo = small_button("Redo", half, board.key(Command::redo), board.planner.draft().can_redo());
    if (lines.empty()) ui::text("No orders yet in this turn.", Font::small, ink::muted);
    for (std::size_t place = 0; place < lines.size(); ++place) {
        const ui::Scope scope(place);
        const OrderLine& line = lines[place];
        const Ink colour = line.move ? ui::seat_ink(board.view().seat) : ink::faint;
        if (feed_row(line.title, line.detail, colour, 28, place == board.selection.move).pressed && line.star) {
            board.go_to(*line.star);
            if (line.move) board.select({.move = place});
        }
        if (row_button(ui::Icon::close, "Delete this order") && board.order(line.remove)) {
            board.selection.move.reset();
            return;
        }
        ui::gap(-6);
    }
    if (undo) board.undo();
    if (redo) board.redo();
}

void Feed::record(const View& view, const SeatNames& names) {
    std::erase_if(past_, [&](const PastTurn& past) { return past.turn >= view.turn || past.items.empty(); });
    past_.push_front({view.turn, news_of(view, names)});
    if (past_.size() > turns_of_news_kept) past_.pop_back();
    events_visited_ = 0;
    if (page_ == Page::orders) page_ = Page::news;
}

void Feed::listen(Board& board) {
    Commands& commands = board.context.commands;
    if (commands.pressed(Command::chat)) {
        page_ = Page::chat;
        chat_.begin_typing();
        if (ui::cramped()) board.select({});
    }
    if (commands.pressed(Command::next_event)) {
        page_ = Page::news;
        std::vector<Entry> entries = calls_to_act(board);
        for (const NewsItem& item : past_.front().items) entries.push_back({item});
        std::erase_if(entries, [](const Entry& entry) { return !entry.item.star; });
        if (!entries.empty()) follow_entry(board, entries[events_visited_++ % entries.size()]);
    }
    chat_.listen(board, page_ == Page::chat && (!ui::cramped() || board.selection.empty()));
}

void Feed::draw(Board& board, float top, float bottom) {
    const ui::Panel panel("feed",
                          {.at = {ui::screen().max.x - screen_margin, top},
                           .pivot = anchor::top_right,
                           .size = {right_column_width(), page_ == Page::chat ? std::min(420.0F, bottom - top) : 0},
                           .max_height = std::min(420.0F, bottom - top),
                           .padding = {14, 10}});
    draw_tabs(board);
    if (page_ == Page::news) draw_news(board);
    if (page_ == Page::orders) draw_order_list(board);
    if (page_ == Page::chat) chat_.draw(board);
    if (page_ == Page::seats) draw_seat_rows(board, true);
}

void Feed::draw_tabs(Board& board) {
    const auto with_count = [](std::string_view name, std::size_t count) {
        return count == 0 ? std::string(name) : fmt::format("{} {}", name, count);
    };
    std::vector<Page> pages{Page::news, Page::chat};
    // An open chat hides attacks and offers, so their number shows on the tab.
    const std::size_t hidden = page_ == Page::chat ? calls_to_act(board).size() : 0;
    std::vector<std::string> labels{with_count(ui::cramped() ? "NEWS" : "THIS TURN", hidden),
                                    with_count("CHAT", chat_.unread())};
    if (board.planner.can_order()) {
        pages.insert(pages.begin() + 1, Page::orders);
        labels.insert(labels.begin() + 1,
                      with_count("ORDERS", list_orders(board.view(), board.orders(), board.names).size()));
    }
    if (ui::cramped()) {
        pages.push_back(Page::seats);
        labels.emplace_back("SEATS");
    }
    int tab = static_cast<int>((std::ranges::find(pages, page_) - pages.begin()) % pages.size());
    ui::tabs("pages", tab, labels, Font::caption);
    page_ = pages[tab];
}

void Feed::draw_news(Board& board) {
    std::vector<Entry> entries = calls_to_act(board);
    for (const NewsItem& item : past_.front().items) entries.push_back({item});
    add_idle_ships(board, entries);
    if (entries.empty()) ui::text("All is quiet.", Font::small, ink::muted);
    std::size_t number = 0;
    for (const Entry& entry : entries) draw_entry(board, entry, number++);

    bool& earlier = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("earlier"));
    if (past_.size() == 1) return;
    ui::gap(4);
    if (ui::button(earlier ? "Hide earlier turns" : "Earlier turns",
                   {.look = ui::Look::quiet, .size = {0, 22}, .font = Font::small, .id = "earlier turns"})) {
        earlier = !earlier;
    }
    for (auto past = past_.begin() + 1; earlier && past != past_.end(); ++past) {
        section(fmt::format("Turn {}", past->turn - 1));
        for (const NewsItem& item : past->items) draw_entry(board, {item}, number++);
    }
}

}  // namespace brawl::client
