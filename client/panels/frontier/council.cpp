#include "client/panels/panels.hpp"

namespace brawl::client {

void draw_council(GameScreen& game) {
    const ui::Modal modal("council", "Council", {780, 0});
    const std::vector<GameDialog> pages = council_pages(game.rules());
    std::vector<std::string> labels;
    labels.reserve(pages.size());
    for (const GameDialog page : pages) {
        labels.emplace_back(page == GameDialog::research ? "Research"
                            : page == GameDialog::market ? "Market"
                                                         : "Pacts");
    }
    int tab = static_cast<int>(std::ranges::find(pages, game.control.dialog()) - pages.begin());
    ui::tabs("pages", tab, labels);
    game.control.open(pages[tab]);
    {
        const ui::Region page("page", {0, std::min(350.0F, ui::screen().size().y - 170)});
        if (game.control.dialog() == GameDialog::research) draw_research_page(game);
        if (game.control.dialog() == GameDialog::market) draw_market_page(game);
        if (game.control.dialog() == GameDialog::pacts) draw_pacts_page(game);
    }
    // End turn may have opened it, and the rest of a double click there must not close it unread.
    if (modal.dismissed()) game.control.open(GameDialog::none);
}

}  // namespace brawl::client
