#include "client/map/art/symbols.hpp"
#include "client/map/odyssey/pictures.hpp"
#include "client/panels/panels.hpp"
#include "client/session/words/figures.hpp"

namespace brawl::client {
namespace {

constexpr float least_figure_gap = 16;
/// What a symbol takes before its words.
constexpr float link_indent = 22;

/// The same for a figure. On a narrow screen another figure is worth more than their symbols.
float figure_indent() {
    return ui::screen().size().x < 1000 ? 0 : 29;
}

struct Link {
    std::string_view label;
    Symbol symbol;
    Command command;
    GameDialog dialog = GameDialog::none;
    Overlay overlay = Overlay::none;
    /// It has a key, so a narrow screen may leave it out.
    bool spare = false;
    /// Without room for its label, it shows its symbol alone.
    bool labelled = true;
};

std::vector<Link> links_of(const GameScreen& game) {
    std::vector<Link> links;
    const std::vector<GameDialog> pages = council_pages(game.rules());
    // A click on a figure opens these two as well, so on a cramped screen the figures come first.
    if (game.control.can_order()) {
        links.push_back({"Empire", Symbol::crown, Command::empire, GameDialog::empire, {}, ui::cramped()});
    }
    if (game.control.has_lore()) {
        links.push_back({"Peoples", Symbol::people, Command::lore, GameDialog::lore, {}, ui::cramped()});
    }
    if (game.control.can_order()) {
        if (game.control.can_design())
            links.push_back({"Designs", Symbol::ship, Command::designer, GameDialog::designer, {}, ui::cramped()});
        links.push_back({"Council", Symbol::council, Command::council, pages.front(), {}, ui::cramped()});
    }
    links.insert(links.end(), {{"Graphs", Symbol::graph, Command::graphs, {}, Overlay::graphs, true},
                               {"History", Symbol::clock, Command::history, {}, Overlay::history, true},
                               {"Help", Symbol::question, Command::help, {}, Overlay::help, true},
                               {"Menu", Symbol::menu, Command::back, {}, Overlay::menu}});
    return links;
}

float width_of(const Link& link) {
    return link.labelled ? link_indent + ui::text_size(link.label, Font::label).x + 20 : 34;
}

float width_of(const Figure& figure) {
    return figure_indent() + std::max(ui::caption_width(figure.name), ui::text_size(figure.value, Font::strong).x);
}

template <class Items>
float total_width(const Items& items, float gap = 0) {
    float width = 0;
    for (const auto& item : items) width += width_of(item) + gap;
    return width;
}

GameDialog dialog_for(const GameScreen& game, Figure::Topic topic) {
    const Ruleset& rules = game.rules();
    if (topic == Figure::Topic::level && rules.research.enabled) return GameDialog::research;
    if ((topic == Figure::Topic::level || topic == Figure::Topic::aether) && game.control.has_lore())
        return GameDialog::lore;
    const bool traded = topic == Figure::Topic::ore || topic == Figure::Topic::gold;
    return traded && rules.market.enabled ? GameDialog::market : GameDialog::empire;
}

std::pair<Symbol, Ink> symbol_of(Figure::Topic topic) {
    using enum Figure::Topic;
    switch (topic) {
        case stars: return {Symbol::star, ink::warning};
        case output: return {Symbol::gear, ui::rgb(0x8fb4ff)};
        case gold: return {Symbol::gold, ui::rgb(0xf5b53f)};
        case ore: return {Symbol::ore, ui::rgb(0x5fe0e6)};
        case debt: return {Symbol::hourglass, ui::rgb(0xff9d8a)};
        case level: return {Symbol::rank, ink::accent};
        case terraforming: return {Symbol::globe, ink::good};
        case beacons: return {Symbol::beacon, aether_ink};
        case aether: return {Symbol::aether, aether_ink};
        default: return {Symbol::flag, ink::warning};
    }
}

void draw_figure(GameScreen& game, const Figure& figure, float x) {
    ImGui::SetCursorScreenPos({x - 7, 5});
    const ui::Touch touched = ui::touch(figure.name, {width_of(figure) + 14, top_bar_height - 10});
    if (touched.hovered) ui::draw_box(ui::canvas(), touched.box, ink::raised);
    const auto [symbol, colour] = symbol_of(figure.topic);
    if (figure_indent() > 0)
        draw_symbol(ui::canvas(), {x + 11, top_bar_height / 2}, 10.5F, symbol, figure.urgent ? ink::warning : colour);
    ImGui::SetCursorScreenPos({x + figure_indent(), 9});
    ui::caption(figure.name);
    ui::draw_text(ui::canvas(), {x + figure_indent(), 25}, figure.value, Font::strong,
                  figure.urgent                           ? ink::warning
                  : figure.topic == Figure::Topic::aether ? aether_ink
                                                          : ink::text);
    if (touched.pressed && game.control.can_order()) game.control.open(dialog_for(game, figure.topic));
    if (touched.hovered || touched.focused) {
        ui::show_tooltip(figure.explanation, {touched.box.min, {x, top_bar_height + 4}});
    }
}

void follow(GameScreen& game, const Link& link) {
    game.control.open(link.dialog);
    game.context.wanted_overlay = link.overlay;
}

void draw_link(GameScreen& game, const Link& link) {
    const ui::Touch touched = ui::touch(link.label, {width_of(link), 34}, {.words = link.label});
    if (touched.hovered) ui::draw_box(ui::canvas(), touched.box, ink::raised);
    const Ink colour = touched.hovered ? ink::text : ink::muted;
    const Vec left = touched.box.at(anchor::left);
    draw_symbol(ui::canvas(), left + Vec{17, 0}, 8, link.symbol, colour);
    if (link.labelled) {
        ui::draw_text(ui::canvas(), left + Vec{link_indent + 10, 0}, link.label, Font::label, colour, anchor::left);
    }
    ui::tooltip(game.with_key(link.label, link.command));
    if (touched.pressed) follow(game, link);
}

}  // namespace

void draw_top_bar(GameScreen& game) {
    const View& view = game.view();
    const float width = ui::screen().size().x;
    const ui::Panel bar("top bar",
                        {.at = {-1, -1}, .size = {width + 2, top_bar_height + 1}, .padding = {}, .rounding = 0});
    const Turn turn = view.outcome ? view.outcome->turns : view.turn;
    ImGui::SetCursorScreenPos({20, 13});
    const bool near_limit = !view.outcome && game.rules().turn_limit - turn < 10;
    const std::string limit = near_limit && !ui::cramped() ? fmt::format(" of {}", game.rules().turn_limit) : "";
    ui::text(fmt::format("Turn {}{}", turn, limit), Font::heading, near_limit ? ink::warning : ink::text);
    ui::tooltip(fmt::format("{} · {} rules\nThe game ends after turn {} at the latest.", game.state().name,
                            game.rules().name, game.rules().turn_limit));
    float x = std::max(ui::cramped() ? 0 : 130.0F, ImGui::GetItemRectMax().x + 24);

    std::vector<Link> links = links_of(game);
    for (const Link& link : links) {
        if (link.overlay != Overlay::none && link.command != Command::back &&
            game.context.commands.pressed(link.command))
            follow(game, link);
    }
    std::vector<Figure> figures = empire_figures(game.planner());
    const auto spare_room = [&] {
        return width - x - 10 - total_width(links) - total_width(figures, least_figure_gap);
    };
    // As room runs short: the common links lose their labels, figures are cut short, and then the rest give way.
    const auto unlabel = [&](bool overlays) {
        if (spare_room() >= 0) return;
        for (Link& link : links) link.labelled = link.labelled && (link.overlay != Overlay::none) != overlays;
    };
    unlabel(true);
    for (auto figure = figures.begin(); spare_room() < 0 && figure != figures.end(); ++figure) {
        if (!figure->urgent) figure->value = figure->brief;
    }
    unlabel(false);
    for (auto figure = figures.begin(); spare_room() < 0 && figure != figures.end(); ++figure) {
        figure->value = figure->brief;
    }
    for (auto link = std::ssize(links) - 1; spare_room() < 0 && link >= 0; --link) {
        if (links[link].spare) links.erase(links.begin() + link);
    }
    while (spare_room() < 0 && !figures.empty()) figures.pop_back();
    if (!view.seat) {
        ui::draw_text(ui::canvas(), {x, top_bar_height / 2},
                      fmt::format("Watching · {} of {} stars to win", stars_to_win(view), view.star_count), Font::body,
                      ink::muted, anchor::left);
    }
    const float gap = least_figure_gap + std::min(22.0F, spare_room() / std::max<float>(1, figures.size()));
    for (const Figure& figure : figures) {
        draw_figure(game, figure, std::round(x));
        x += width_of(figure) + gap;
    }

    ImGui::SetCursorScreenPos({width - 10 - total_width(links), 9});
    for (const Link& link : links) {
        draw_link(game, link);
        ui::same_line(0);
    }
}

}  // namespace brawl::client
