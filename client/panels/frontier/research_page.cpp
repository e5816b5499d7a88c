#include "client/map/art/symbols.hpp"
#include "client/map/brush.hpp"
#include "client/panels/panels.hpp"
#include "shared/game/frontier/development.hpp"
#include "shared/game/odyssey/perks.hpp"

// The research tree: the seat's level is its root, and each branch runs to the right, a node for each step.
namespace brawl::client {
namespace {

struct BranchLook {
    Symbol symbol;
    Ink colour;
    std::string_view tip;
};
constexpr std::array<BranchLook, 4> branch_looks{
    {{Symbol::sights, ui::rgb(0xff8f7a), "The chance that each of your dice succeeds, in attack and in defence."},
     {Symbol::drive, ui::rgb(0xffc65c), "Squares that a new fleet flies in a turn."},
     {Symbol::radar, ink::accent, "How far from your stars you can send fleets, and how far they see."},
     {Symbol::globe, ink::good,
      "How often each star can be raised a colour. You choose the stars on their Develop pages."}}};

enum class Step : std::uint8_t { known, drafted, open, next, locked };
constexpr std::array<std::string_view, 3> step_words{"known", "from next turn", "choose"};

constexpr float node_radius = 23;

std::string step_text(const Ruleset& rules, Branch branch, int step) {
    Research before{};
    before[index(branch)] = step;
    Research after = before;
    ++after[index(branch)];
    return capitalised(gains_text(abilities_at(rules, 0, before), abilities_at(rules, 0, after)));
}

/// A hexagon, which is filled once the step is taken, glows while it can be chosen and has a lock until then.
void draw_node(Vec centre, const BranchLook& look, Step state, bool lit) {
    const Brush node = Brush{ui::canvas(), centre, node_radius + (lit ? 2 : 0)}.at({}, 1, full_circle / 4);
    const bool taken = state <= Step::drafted;
    const Ink colour = state == Step::locked ? darker(ui::mixed(look.colour, ink::faint, 0.65F), 0.15F) : look.colour;
    if (state <= Step::open) node.glow({}, state == Step::open ? 2.1F : 1.7F, ui::faded(colour, taken ? 0.4F : 0.7F));
    node.polygon({}, 1, 6, darker(colour, taken ? 0.1F : 0.85F));
    node.polygon({}, 1, 6, state == Step::open ? ink::white : lighter(colour, taken ? 0.4F : 0), 0.08F);
    draw_symbol(ui::canvas(), centre, node.radius * 0.52F, look.symbol, taken ? darker(colour, 0.92F) : colour);
    if (state == Step::next) return;
    const Vec badge = centre + Vec{17, -15};
    static constexpr std::array icons{ui::Icon::tick, ui::Icon::play, ui::Icon::plus, ui::Icon::none, ui::Icon::lock};
    ui::canvas().AddCircleFilled(badge, 8, state == Step::open ? ink::primary : ink::well);
    ui::draw_icon(ui::canvas(), badge, 4, icons[index(state)], state == Step::locked ? ink::faint : ink::white);
}

/// `box` is the branch's row, to the right of the root. Gives where its last node ends.
float draw_branch(GameScreen& game, Branch branch, Vec root, Rect box, float stride) {
    const ui::Scope scope(index(branch));
    const BranchLook& look = branch_looks[index(branch)];
    const Research& research = game.view()[*game.view().seat].research;
    const int known = research[index(branch)];
    const int chosen = research_under(research, game.orders().frontier)[index(branch)];
    const bool can_choose = research_to_choose(game.view(), game.orders()) > 0;
    const std::vector<Branch>& drafted = game.orders().frontier.research;
    const bool can_switch = !can_choose && !drafted.empty() && drafted.back() != branch;
    const int steps = game.rules().research.steps(branch);
    const auto line_ink = [&](int step) { return step < chosen ? look.colour : ink::track; };
    const auto centre_of = [&](int step) { return box.min + Vec{110 + stride * (step + 0.5F), node_radius + 6}; };
    ui::Canvas& on = ui::canvas();

    const Vec fork{box.min.x, centre_of(0).y};
    const float bend = (root.x + fork.x) / 2;
    on.AddBezierCubic(root, {bend, root.y}, {bend, fork.y}, fork, line_ink(0), 3);
    ImGui::SetCursorScreenPos(fork + Vec{4, -23});
    ui::text(capitalised(branch_names[index(branch)]), Font::strong, look.colour);
    ui::tooltip(look.tip);
    ui::draw_text(on, fork + Vec{4, 6}, fmt::format("{} of {}", chosen, steps), Font::small, ink::muted);
    for (int step = 0; step < steps; ++step) {
        const Vec from = step == 0 ? fork : centre_of(step - 1);
        on.AddRectFilled(from - Vec{0, 1.5F}, centre_of(step) + Vec{0, 1.5F}, line_ink(step));
    }
    for (int step = 0; step < steps; ++step) {
        const ui::Scope row(step);
        const Step state = step < known     ? Step::known
                           : step < chosen  ? Step::drafted
                           : step == chosen ? (can_choose ? Step::open : Step::next)
                                            : Step::locked;
        const std::string gain = step_text(game.rules(), branch, step);
        const Vec centre = centre_of(step);
        ImGui::SetCursorScreenPos({centre.x - stride / 2 + 4, box.min.y + 2});
        const bool switches = state == Step::next && can_switch;
        const ui::Touch node = ui::touch(gain, {stride - 8, box.size().y - 4},
                                         {.enabled = state <= Step::open || switches, .words = gain});
        ui::tooltip(state == Step::drafted ? "Click to take it back."
                    : switches             ? "Click to take this in place of your last choice."
                                           : look.tip);
        draw_node(centre, look, state, node.hovered && state != Step::known);
        const Rect words =
            ui::draw_text(on, centre + Vec{0, node_radius + 3}, ui::fitted(gain, Font::label, stride + 16), Font::label,
                          state == Step::locked ? ink::muted : ink::text, anchor::top);
        if (state == Step::open || state == Step::drafted) {
            ui::draw_text(on, words.at(anchor::bottom), step_words[index(state)], Font::caption, look.colour,
                          anchor::top);
        }
        if (!node.pressed) continue;
        if (state == Step::open) game.control.order([&](Orders& all) { all.frontier.research.push_back(branch); });
        if (switches) game.control.order([&](Orders& all) { all.frontier.research.back() = branch; });
        if (state == Step::drafted) {
            game.control.order(
                [&](Orders& all) { all.frontier.research.erase(std::ranges::find(all.frontier.research, branch)); });
        }
    }
    return centre_of(steps - 1).x + stride / 2;
}

void draw_root(const GameScreen& game, Vec centre) {
    const Brush root{ui::canvas(), centre, 32};
    root.glow({}, 1.5F, ui::faded(ink::primary, 0.6F));
    root.disc({}, 1, ink::well);
    root.ring({}, 1, ink::accent, 0.08F);
    ui::draw_text(ui::canvas(), centre - Vec{0, 14}, "LEVEL", Font::caption, ink::muted, anchor::centre);
    ui::draw_text(ui::canvas(), centre + Vec{0, 7}, std::to_string(game.view()[*game.view().seat].level), Font::heading,
                  ink::text, anchor::centre);
}

/// What the seat can do with the steps that it has and those that it has drafted.
void draw_abilities(const GameScreen& game, Rect box) {
    const SeatView& seat = game.view()[*game.view().seat];
    const Research research = research_under(seat.research, game.orders().frontier);
    const Abilities can = abilities_at(game.rules(), seat.level, research, seat.lore);
    const std::array<std::string, 4> lines{
        fmt::format("{}% to hit", can.to_hit), fmt::format("Speed {}", can.speed / one_square),
        fmt::format("Range {}, scan {}", can.range / one_square, can.scan / one_square),
        can.terraforming == 0 ? "No terraforming" : plural(can.terraforming, "{} step a star", "{} steps a star")};
    ui::Canvas& on = ui::canvas();
    ui::draw_box(on, box, ink::well, ink::edge, 10);
    ui::draw_text(on, box.min + Vec{16, 14}, "YOUR EMPIRE NEXT TURN", Font::caption, ink::muted);
    for (std::size_t branch = 0; branch < lines.size(); ++branch) {
        const Vec left{box.min.x + 32, box.min.y + 34 + (box.size().y - 44) * (branch + 0.5F) / lines.size()};
        draw_symbol_tile(on, left, 16, branch_looks[branch].symbol, branch_looks[branch].colour);
        ui::draw_text(on, left + Vec{28, 0}, lines[branch], Font::strong, ink::text, anchor::left);
    }
}

}  // namespace

void draw_research_page(GameScreen& game) {
    const int unspent = research_to_choose(game.view(), game.orders());
    ui::text(unspent > 0 ? plural(unspent, "You have {} step to choose.", "You have {} steps to choose.")
                         : "Each level buys one step. Conquests bring levels.",
             Font::body, unspent > 0 ? ink::warning : ink::muted);
    const float row = std::clamp((ImGui::GetContentRegionAvail().y - 8) / branch_names.size(), 78.0F, 104.0F);
    const Rect tree = ui::reserve({0, row * branch_names.size()});
    const Vec root{tree.min.x + 44, tree.min.y + row * 1.5F + node_radius + 6};
    const float left = root.x + (ui::cramped() ? 52 : 84);
    const auto stride_of = [&](std::size_t branch) {
        return std::min(
            138.0F, (tree.max.x - left - 110) / std::max(1, game.rules().research.steps(static_cast<Branch>(branch))));
    };
    // The branches share one grid, if that leaves room for their words.
    const float shared = std::min({stride_of(0), stride_of(1), stride_of(2), stride_of(3)});
    // The abilities go beside the short branches, where those leave room.
    float short_end = left;
    for (std::size_t number = 0; number < branch_names.size(); ++number) {
        const auto branch = static_cast<Branch>(number);
        const float stride = shared >= 116 ? shared : stride_of(number);
        const Rect box{{left, tree.min.y + row * number}, {tree.max.x, tree.min.y + row * (number + 1)}};
        const float end = draw_branch(game, branch, root, box, stride);
        if (number > 0) short_end = std::max(short_end, end);
    }
    draw_root(game, root);
    if (tree.max.x - short_end > 250)
        draw_abilities(game, {{short_end + 36, tree.min.y + row + 8}, tree.max - Vec{4, 20}});
}

}  // namespace brawl::client
