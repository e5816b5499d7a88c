#include "client/panels/board.hpp"

#include <fmt/format.h>

namespace brawl::client {

Board::Board(Context& stage, Match& game)
    : context(stage),
      match(game),
      planner(game.state().view, game.state().draft),
      odds_cache(view().rules),
      names(game.state().names()) {
    map.show(planner.shared_view());
    if (view().seat && view()[*view().seat].team != 0) addressee.audience = Audience::team;
}

std::vector<StarId> Board::sources() const {
    return !selection.stars.empty() && owns(selection.stars.front()) ? selection.stars : std::vector<StarId>{};
}

std::string Board::with_key(std::string_view words, Command command) const {
    const std::string hint = key(command);
    return hint.empty() ? std::string(words) : fmt::format("{} ({})", words, hint);
}

bool Board::order(const Draft::Change& change, std::string_view gesture) {
    const Result<> edited = planner.edit(change, gesture);
    if (!edited) context.complain(edited.error());
    if (edited && gesture.empty()) context.play(Sound::order);
    return edited.has_value();
}

void Board::undo() {
    selection.move.reset();
    if (planner.undo()) context.play(Sound::undo);
}

void Board::redo() {
    selection.move.reset();
    if (planner.redo()) context.play(Sound::order);
}

void Board::send_to(StarId target) {
    const Prospect plan = aim(view(), orders(), odds_cache, sources(), target, sending);
    pending_target = plan.settled ? std::nullopt : std::optional(target);
    if (!plan.settled) return;
    if (!plan.refusal.empty()) return context.complain(plan.refusal);
    const bool sent = order([&](Orders& all) { add_moves(all, plan.moves); });
    if (!sent) return;
    tool = Tool::select;
    selection.gathering = false;
    cursor = selection.stars.front();
}

void Board::rally_at(StarId target) {
    const bool set = order([&](Orders& all) {
        for (const StarId star : sources()) {
            const Rally::Mode mode = star == target ? Rally::Mode::stay : Rally::Mode::own;
            set_rally(view(), all, star, {mode, target, planner.empire().holdings[star].rally.keep});
        }
    });
    if (set) tool = Tool::select;
}

void Board::toggle_empire_rally(StarId star) {
    const auto wanted = planner.empire().rally == star ? std::nullopt : std::optional(star);
    order([&](Orders& all) { set_empire_rally(view(), all, wanted); });
}

void Board::place_sentry(Point place) {
    if (order([&](Orders& all) { all.frontier.builds.push_back({.place = place}); })) tool = Tool::select;
}

void Board::ping(Point place) {
    ChatLine line = addressee;
    line.place = place;
    match.say(line);
    tool = Tool::select;
}

void Board::change_amount(int ships) {
    const Ships pool = ships_available(view(), orders(), sources());
    const bool aimed = prospect && prospect->refusal.empty();
    const int now = (aimed ? prospect->ships : ships_meant(sending.amount, pool)).total();
    sending.amount = {Amount::Mode::by_type, mixed_share(pool, std::max(1, now + ships))};
}

void Board::select(Selection wanted) {
    if (wanted.stars != selection.stars) {
        if (sending.amount.mode == Amount::Mode::by_type) sending.amount = {};
        sending.delay = 0;
        if (!wanted.stars.empty()) context.play(Sound::select);
    }
    selection = std::move(wanted);
    if (!selection.stars.empty()) cursor = selection.stars.back();
    tool = Tool::select;
    pending_target.reset();
}

void Board::toggle_star(StarId star) {
    if (!owns(star)) return context.complain("Only your own stars can be selected together");
    std::vector<StarId> stars = sources();
    if (std::erase(stars, star) == 0) stars.push_back(star);
    select({.stars = std::move(stars)});
    cursor = star;
}

void Board::go_to(StarId star) {
    if (!view().stars.contains(star)) return;
    select_star(star);
    map.camera.look_at(in_squares(view().stars[star].position));
}

void Board::take_tool(Tool wanted) {
    if ((wanted == Tool::send || wanted == Tool::rally) && sources().empty()) {
        return context.complain("Select one of your stars first");
    }
    if (wanted == Tool::send && ships_available(view(), orders(), sources()).empty()) {
        return context.complain("No ships are free to send");
    }
    tool = wanted;
    dialog = BoardDialog::none;
    in_panels = false;
    cursor_place =
        cursor ? in_squares(view().stars[*cursor].position) : map.camera.to_squares(map.camera.window().centre());
}

}  // namespace brawl::client
