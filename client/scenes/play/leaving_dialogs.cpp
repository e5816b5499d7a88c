#include "client/scenes/play/leaving_dialogs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace brawl::client {
namespace {

/// Inside the server's limit, also across a change of the clocks.
constexpr int most_days_away = 89;

class AwayDialog final : public Dialog {
public:
    explicit AwayDialog(ServerContext& server) : session_{server.session} {}

    void frame() override {
        const ui::Modal modal{"away", "Away for a while", {440, 0}};
        ui::paragraph(
            "An AI stands in for you until then, so that no one waits. The seat stays yours, and any orders "
            "that you give meanwhile count in place of its own.");
        const Date now = date_now();
        form_label("I am back", {}, 90);
        const std::string day = day_text(start_of_day(now, days_), now);
        ui::stepper("days", days_, {1, most_days_away}, days_ == 1 ? day : fmt::format("{}, in {} days", day, days_),
                    {0, ui::control_height});
        ui::gap(8);
        const Answer answer = cancel_or(modal, "Tell the others", ui::Look::primary);
        if (answer == Answer::go_on) session_.set_away(start_of_day(now, days_));
        done = answer != Answer::none;
    }

private:
    Session& session_;
    int days_ = 7;
};

class LeaveForGoodDialog final : public Dialog {
public:
    explicit LeaveForGoodDialog(ServerContext& server) : server_{server}, session_{server.session} {}

    void frame() override {
        done = !session_.state().can_order();
        if (done) return;
        const ui::Modal modal{"leave for good", "Leave this game for good?", {480, 0}};
        const std::vector<std::string> mates = team_mates();
        if (!mates.empty()) {
            ui::paragraph(fmt::format("If you resign, your team loses your stars, and the scanning and range that they "
                                      "give to {}.",
                                      fmt::join(mates, ", ")),
                          ui::Font::body, ui::ink::warning);
        }
        if (!session_.state().view->rules->goal.enabled) {
            ui::paragraph(
                "If the game is decided, you can offer to concede in the Council instead, and keep your stars.");
        }
        if (has_other_players() &&
            ui::button("Hand my empire to an AI", {.look = ui::Look::primary,
                                                   .size = {0, 54},
                                                   .detail = "It plays on, so the game stays fair for the others"})) {
            server_.leave_game(Leaving::for_good);
            done = true;
        }
        if (ui::button(mates.empty() ? "Resign" : "Resign all the same",
                       {.look = ui::Look::danger,
                        .size = {0, 54},
                        .detail = "Your stars turn neutral and your fleets disband"})) {
            session_.resign();
            done = true;
        }
        ui::default_focus();
        if (ui::button("Cancel", {.size = {0, 38}}) || modal.dismissed()) done = true;
    }

private:
    bool has_other_players() const {
        return std::ranges::any_of(session_.game().info.seats, [&](const GameSeat& seat) {
            return seat.has_player() && seat.player != session_.player();
        });
    }

    std::vector<std::string> team_mates() const {
        const MatchState& match = session_.state();
        const View& view = *match.view;
        const int team = view[*view.seat].team;
        std::vector<std::string> names;
        for (const SeatId seat : first_seats(view.seats.size())) {
            if (team != 0 && seat != view.seat && view[seat].team == team && !view[seat].out) {
                names.push_back(match.seats[index(seat)].name);
            }
        }
        return names;
    }

    ServerContext& server_;
    Session& session_;
};

}  // namespace

std::unique_ptr<Dialog> away_dialog(ServerContext& server) {
    return std::make_unique<AwayDialog>(server);
}

std::unique_ptr<Dialog> leave_for_good_dialog(ServerContext& server) {
    return std::make_unique<LeaveForGoodDialog>(server);
}

std::optional<Date> away_until(const Session& session) {
    return session.seat() ? session.game().info.own()->away_until : std::nullopt;
}

}  // namespace brawl::client
