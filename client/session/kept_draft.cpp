#include "client/session/kept_draft.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/session/match.hpp"
#include "shared/game/order_check.hpp"
#include "shared/wire/crypto.hpp"
#include "shared/wire/game_codec.hpp"
#include "shared/wire/parsing.hpp"

namespace brawl::client {
namespace {

std::string mark_of(const v1::Orders& orders) {
    return wire::sha256(orders.SerializeAsString()).substr(0, 8);
}

bool was_sent_from_here(const v1::KeptDraft& kept, const std::string& mark) {
    return std::find(kept.earlier().begin(), kept.earlier().end(), mark) != kept.earlier().end();
}

}  // namespace

KeptDraft::KeptDraft(const std::filesystem::path& file) : file_{file} {
    // A file that cannot be read gives a draft for no turn, whose loss is then told.
    if (!file_.bytes().empty() && !wire::parse_message(file_.bytes(), kept_.emplace())) kept_.emplace();
}

void KeptDraft::keep(const View& view, const Orders& orders, Readiness readiness) {
    if (!kept_) kept_.emplace().add_earlier(confirmed_);
    kept_->set_seat(index(view.seat.value_or(SeatId{})));
    v1::SubmitOrders& submit = *kept_->mutable_submit();
    submit.Clear();
    submit.set_turn(view.turn);
    submit.set_ready(readiness != Readiness::planning);
    submit.set_play_on(readiness == Readiness::playing_on);
    wire::encode(orders, *submit.mutable_orders());
    file_.save(kept_->SerializeAsString());
}

const v1::SubmitOrders& KeptDraft::send() {
    const std::string mark = mark_of(kept_->submit().orders());
    if (!was_sent_from_here(*kept_, mark)) kept_->add_earlier(mark);
    return kept_->submit();
}

void KeptDraft::confirm() {
    if (kept_) confirmed_ = mark_of(kept_->submit().orders());
    drop();
}

void KeptDraft::drop() {
    kept_.reset();
    file_.save({});
}

KeptDraft::Fate KeptDraft::settle(const View& view, const Orders& held) {
    v1::Orders message;
    wire::encode(held, message);
    confirmed_ = mark_of(message);
    const Fate fate = kept_ ? fate_in(view, confirmed_) : Fate{};
    if (!fate.orders) drop();
    return fate;
}

KeptDraft::Fate KeptDraft::fate_in(const View& view, const std::string& held) const {
    const v1::SubmitOrders& submit = kept_->submit();
    const auto orders = wire::decode(submit.orders());
    if (submit.turn() == 0 || !orders) return {.loss = "The orders that were kept on this computer cannot be read."};
    const std::string mark = mark_of(submit.orders());
    if (std::cmp_not_equal(submit.turn(), view.turn)) {
        // Nothing is lost if every list that the server can have held was this one.
        const auto same = [&](const std::string& earlier) { return earlier == mark; };
        if (std::all_of(kept_->earlier().begin(), kept_->earlier().end(), same)) return {};
        return {.loss = fmt::format("Turn {} ended before the server confirmed your last orders. It was played with "
                                    "those that had reached the server.",
                                    submit.turn())};
    }
    if (!takes_orders(view) || index(*view.seat) != kept_->seat() || !check_orders(view, *orders)) {
        return {.loss = "The orders that were kept on this computer no longer fit the game."};
    }
    if (held != mark && !was_sent_from_here(*kept_, held)) {
        return {.loss = "You have given this turn’s orders on another computer. Those stand, not the ones kept here."};
    }
    return {.orders = *orders, .readiness = readiness_of(submit.ready(), submit.play_on())};
}

}  // namespace brawl::client
