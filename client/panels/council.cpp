#include "client/panels/council.hpp"

#include "client/panels/panels.hpp"

namespace brawl::client {

void Council::frame(GameScreen& game) {
    const ui::Modal modal("council", "Council", {920, 0});
    const std::vector<GameDialog> pages = council_pages(game.rules());
    std::vector<std::string> labels;
    labels.reserve(pages.size());
    for (const GameDialog page : pages) {
        labels.emplace_back(page == GameDialog::research ? "Research"
                            : page == GameDialog::market ? "Market"
                            : game.rules().pacts.enabled ? "Rivals and pacts"
                                                         : "Rivals");
    }
    int tab = static_cast<int>(std::ranges::find(pages, game.control.dialog()) - pages.begin());
    if (pages.size() > 1) ui::tabs("pages", tab, labels);
    game.control.open(pages[tab]);
    {
        const float height = game.rules().pacts.enabled || pages.size() > 1 ? 460 : 300;
        const ui::Region page("page", {0, std::min(height, ui::screen().size().y - 150)});
        if (game.control.dialog() == GameDialog::research) draw_research_page(game);
        if (game.control.dialog() == GameDialog::market) draw_market_page(game);
        if (game.control.dialog() == GameDialog::rivals) rivals_.draw(game);
    }
    if (modal.finished()) game.control.open(GameDialog::none);
}

}  // namespace brawl::client
