#include "client/panels/panels.hpp"

namespace brawl::client {

std::vector<BoardDialog> council_pages(const Ruleset& rules) {
    std::vector<BoardDialog> pages;
    if (rules.research.enabled) pages.push_back(BoardDialog::research);
    if (rules.market.enabled) pages.push_back(BoardDialog::market);
    if (rules.pacts.enabled) pages.push_back(BoardDialog::pacts);
    return pages;
}

void draw_council(Board& board) {
    const ui::Modal modal("council", "Council", {780, 0});
    const std::vector<BoardDialog> pages = council_pages(board.rules());
    std::vector<std::string> labels;
    labels.reserve(pages.size());
    for (const BoardDialog page : pages) {
        labels.emplace_back(page == BoardDialog::research ? "Research"
                            : page == BoardDialog::market ? "Market"
                                                          : "Pacts");
    }
    int tab = static_cast<int>(std::ranges::find(pages, board.dialog) - pages.begin());
    ui::tabs("pages", tab, labels);
    board.dialog = pages[tab];
    {
        const ui::Region page("page", {0, std::min(350.0F, ui::screen().size().y - 170)});
        if (board.dialog == BoardDialog::research) draw_research_page(board);
        if (board.dialog == BoardDialog::market) draw_market_page(board);
        if (board.dialog == BoardDialog::pacts) draw_pacts_page(board);
    }
    if (modal.dismissed()) board.dialog = BoardDialog::none;
}

}  // namespace brawl::client
