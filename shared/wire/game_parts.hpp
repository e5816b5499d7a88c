#pragma once

#include "proto/game.pb.h"
#include "shared/game/view.hpp"
#include "shared/wire/bounds.hpp"

// The parts that views, orders and stored states share. `put` fills a message; `get` throws `BadMessage`.
namespace brawl::wire {

using Numbers = google::protobuf::RepeatedField<std::uint32_t>;

/// An id or an enumerator as a message holds it.
template <class Number = std::uint32_t, class Enum>
Number raw(Enum value) {
    return static_cast<Number>(std::to_underlying(value));
}

void put(const Ships& ships, Numbers* counts);
void put(const std::vector<StarId>& stars, Numbers* ids);
std::vector<StarId> get_stars(const Numbers& ids, const Bounds& bounds);
void put(const Research& research, Numbers* steps);
Research get_research(const Numbers& steps, const Bounds& bounds);
int get_level(std::uint32_t level, const Bounds& bounds);

void put(const Move& move, v1::Move* message);
Move get(const v1::Move& message, const Bounds& bounds);
void put(const Rally& rally, v1::Rally* message);
Rally get(const v1::Rally& message, const Bounds& bounds);
void put(const Build& build, v1::Build* message);
Build get(const v1::Build& message, const Bounds& bounds);

void put(Point point, v1::Point* message);
Point get(const v1::Point& message, const Bounds& bounds);
void put(const Outline& outline, v1::Outline* message);
Outline get(const v1::Outline& message, const Bounds& bounds);
void put(const StarBody& body, v1::StarBody* message);
StarBody get(const v1::StarBody& message, const Bounds& bounds);
void put(const Sighting& sighting, v1::Sighting* message);
Sighting get(const v1::Sighting& message, const Bounds& bounds);
void put(const Market& market, v1::Market* message);
Market get(const v1::Market& message, const Bounds& bounds);
void put(const SentryView& sentry, v1::SentryView* message);
SentryView get(const v1::SentryView& message, const Bounds& bounds);
void put(const Pact& pact, v1::Pact* message);
Pact get(const v1::Pact& message, const Bounds& bounds);
void put(const Offer& offer, v1::Offer* message);
Offer get(const v1::Offer& message, const Bounds& bounds);

void put(const Empire& empire, v1::Empire* message);
Empire get(const v1::Empire& message, const Bounds& bounds);
/// The two halves of that. The game looks some stars up among the holdings without asking whether they are there.
Empire get_empire(const v1::Empire& message, const Bounds& bounds);
void require_own_stars(const Empire& empire);

void put(const TurnReport& report, v1::TurnReport* message);
TurnReport get(const v1::TurnReport& message, const Bounds& bounds);
void put(const Concession& concession, v1::Concession* message);
Concession get(const v1::Concession& message, const Bounds& bounds);
void put(const Outcome& outcome, v1::Outcome* message);
Outcome get(const v1::Outcome& message, const Bounds& bounds);

/// Its parts may not fit together yet.
View get_view(const v1::View& message, RulesetPtr rules, int seats);
/// Readers of a view look some stars up without asking whether it has them.
void require_known_stars(const View& view);

template <class Item, class Message>
void put(const std::vector<Item>& items, google::protobuf::RepeatedPtrField<Message>* messages) {
    for (const Item& item : items) put(item, messages->Add());
}

template <class Message>
auto get(const google::protobuf::RepeatedPtrField<Message>& messages, const Bounds& bounds) {
    std::vector<decltype(get(messages[0], bounds))> items;
    items.reserve(messages.size());
    for (const Message& message : messages) items.push_back(get(message, bounds));
    return items;
}

}  // namespace brawl::wire
