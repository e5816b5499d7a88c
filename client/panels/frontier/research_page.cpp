#include "client/panels/panels.hpp"

namespace brawl::client {
namespace {

constexpr std::array<std::string_view, 4> branch_tips{
    "The chance that each of your dice succeeds, in attack and in defence.",
    "Squares that a new fleet flies in a turn.", "How far from your stars you can send fleets, and how far they see.",
    "How often each star can be raised a colour. You choose the stars on their Develop pages."};

std::string step_text(const Ruleset& rules, Branch branch, int step) {
    Research before{};
    before[index(branch)] = step;
    Research after = before;
    ++after[index(branch)];
    return capitalised(gains_text(abilities_at(rules, 0, before), abilities_at(rules, 0, after)));
}

void draw_branch(GameScreen& game, Branch branch, float width) {
    const ui::Scope scope(index(branch));
    const int known = game.view()[*game.view().seat].research[index(branch)];
    const int chosen = known + static_cast<int>(std::ranges::count(game.orders().frontier.research, branch));
    const bool can_choose = research_to_choose(game.view(), game.orders()) > 0;
    ImGui::BeginGroup();
    ui::caption(branch_names[index(branch)]);
    ui::tooltip(branch_tips[index(branch)]);
    for (int step = 0; step < game.rules().research.steps(branch); ++step) {
        const ui::Scope row(step);
        const bool drafted = step >= known && step < chosen;
        const bool open = step == chosen && can_choose;
        const std::string_view state = step < known ? "known" : drafted ? "from next turn" : open ? "choose" : "locked";
        const bool pressed = ui::button(step_text(game.rules(), branch, step),
                                        {.look = open            ? ui::Look::primary
                                                 : step < chosen ? ui::Look::chosen
                                                                 : ui::Look::normal,
                                         .size = {width, 44},
                                         .enabled = step < chosen || open,
                                         .font = Font::label,
                                         .detail = state,
                                         .tip = drafted ? "Click to take it back." : branch_tips[index(branch)]});
        if (!pressed) continue;
        if (open) game.control.order([&](Orders& all) { all.frontier.research.push_back(branch); });
        if (drafted) {
            game.control.order(
                [&](Orders& all) { all.frontier.research.erase(std::ranges::find(all.frontier.research, branch)); });
        }
    }
    ImGui::EndGroup();
}

}  // namespace

void draw_research_page(GameScreen& game) {
    const int unspent = research_to_choose(game.view(), game.orders());
    ui::text(unspent > 0 ? fmt::format("You have {} to choose.", counted(unspent, "step"))
                         : "Each level buys one step. Conquests bring levels.",
             Font::body, unspent > 0 ? ink::warning : ink::muted);
    ui::gap(6);
    const float width = ui::share_of_room(branch_names.size());
    for (std::size_t branch = 0; branch < branch_names.size(); ++branch) {
        if (branch > 0) ui::same_line();
        draw_branch(game, static_cast<Branch>(branch), width);
    }
}

}  // namespace brawl::client
