#include "client/panels/panels.hpp"

namespace brawl::client {

std::vector<Dialog> council_pages(const Ruleset& rules) {
    std::vector<Dialog> pages;
    if (rules.research.enabled) pages.push_back(Dialog::research);
    if (rules.market.enabled) pages.push_back(Dialog::market);
    if (rules.pacts.enabled) pages.push_back(Dialog::pacts);
    return pages;
}

void draw_council(Board& board) {
    const ui::Modal modal("council", "Council", {780, 0});
    const std::vector<Dialog> pages = council_pages(board.rules());
    std::vector<std::string> labels;
    labels.reserve(pages.size());
    for (const Dialog page : pages)
        labels.emplace_back(page == Dialog::research ? "Research" : page == Dialog::market ? "Market" : "Pacts");
    int tab = static_cast<int>(std::ranges::find(pages, board.dialog) - pages.begin());
    ui::tabs("pages", tab, labels);
    board.dialog = pages[tab];
    {
        const ui::Region page("page", {0, std::min(350.0F, ui::screen().size().y - 170)});
        if (board.dialog == Dialog::research) draw_research_page(board);
        if (board.dialog == Dialog::market) draw_market_page(board);
        if (board.dialog == Dialog::pacts) draw_pacts_page(board);
    }
    if (modal.dismissed()) board.dialog = Dialog::none;
}

}  // namespace brawl::client
