#include "shared/wire/game_parts.hpp"

#include "shared/wire/odyssey_codec.hpp"

namespace brawl::wire {

void put(const Ships& ships, Numbers* counts) {
    auto end = ships.count.end();
    while (end != ships.count.begin() && *(end - 1) == 0) --end;
    counts->Add(ships.count.begin(), end);
}

void put(const std::vector<StarId>& stars, Numbers* ids) {
    for (const StarId star : stars) ids->Add(raw(star));
}

std::vector<StarId> get_stars(const Numbers& ids, const Bounds& bounds) {
    std::vector<StarId> stars;
    stars.reserve(ids.size());
    for (const std::uint32_t id : ids) stars.push_back(bounds.star(id));
    return stars;
}

void put(const Research& research, Numbers* steps) {
    if (research != Research{}) steps->Add(research.begin(), research.end());
}

Research get_research(const Numbers& steps, const Bounds& bounds) {
    Research research{};
    require(std::cmp_less_equal(steps.size(), research.size()), "a branch of research");
    for (int branch = 0; branch < steps.size(); ++branch) {
        const int most = bounds.rules->research.steps(static_cast<Branch>(branch));
        research[branch] = Bounds::number(steps[branch], most, "a step of research");
    }
    return research;
}

int get_level(std::uint32_t level, const Bounds& bounds) {
    return Bounds::number(level, std::ssize(bounds.rules->levels) - 1, "a level");
}

void put(Point point, v1::Point* message) {
    message->set_x(point.x);
    message->set_y(point.y);
}

Point get(const v1::Point& message, const Bounds& /*bounds*/) {
    return Bounds::point(message.x(), message.y());
}

void put(const Outline& outline, v1::Outline* message) {
    message->set_width(outline.size.x);
    message->set_height(outline.size.y);
    message->set_round(outline.round);
}

Outline get(const v1::Outline& message, const Bounds& /*bounds*/) {
    const Point size = Bounds::point(Bounds::count(message.width()), Bounds::count(message.height()));
    require(size.x >= one_square && size.y >= one_square, "the outline");
    return {.size = size, .round = message.round()};
}

void put(const StarBody& body, v1::StarBody* message) {
    message->set_colour(raw<v1::Colour>(body.colour));
    message->set_first_colour(raw<v1::Colour>(body.first_colour));
    message->set_job(raw<v1::StarBody::Job>(body.job));
    message->set_relic(raw<v1::StarBody::Relic>(body.relic));
    message->set_terraformed(body.terraformed);
    message->set_upgrades(body.upgrades);
    message->set_find(raw<v1::StarBody::Find>(body.find));
    message->set_landmark(raw<v1::StarBody::Landmark>(body.landmark));
}

StarBody get(const v1::StarBody& message, const Bounds& bounds) {
    const auto steps = [](std::uint32_t taken, const std::vector<int>& costs) {
        return static_cast<std::uint8_t>(Bounds::number(taken, std::ssize(costs), "a star's improvement"));
    };
    return {.colour = Bounds::choice(message.colour(), Colour::yellow),
            .first_colour = Bounds::choice(message.first_colour(), Colour::yellow),
            .job = Bounds::choice(message.job(), Job::well),
            .relic = Bounds::choice(message.relic(), Relic::extra_hit),
            .terraformed = steps(message.terraformed(), bounds.rules->terraforming_costs),
            .upgrades = steps(message.upgrades(), bounds.rules->investment.costs),
            .find = Bounds::choice(message.find(), bounds.rules->guardians.enabled ? Find::guardian : Find::discovery),
            .landmark = Bounds::choice(message.landmark(), Landmark::beacon)};
}

void put(const Sighting& sighting, v1::Sighting* message) {
    message->set_seen(sighting.seen);
    put(sighting.body, message->mutable_body());
    if (sighting.owner) message->set_owner(raw(*sighting.owner));
    message->set_garrisoned(sighting.garrisoned);
    message->set_fortresses(sighting.fortresses);
    put(sighting.ships, message->mutable_ships());
    if (sighting.ward != Ward{}) put(sighting.ward, message->mutable_ward());
}

Sighting get(const v1::Sighting& message, const Bounds& bounds) {
    return {.seen = Bounds::turn(message.seen()),
            .body = get(message.body(), bounds),
            .owner = bounds.seat_if(message.has_owner(), message.owner()),
            .garrisoned = message.garrisoned(),
            .fortresses = Bounds::number(message.fortresses(), bounds.rules->defences[Defence::fortress].limit,
                                         "a count of fortresses"),
            .ships = bounds.ships(message.ships()),
            .ward = get_ward(message.ward())};
}

void put(const Market& market, v1::Market* message) {
    message->set_price(market.price);
    message->set_bought(market.bought);
    message->set_sold(market.sold);
}

Market get(const v1::Market& message, const Bounds& bounds) {
    return {.price = Bounds::number(message.price(), bounds.rules->market.import_price, "the price of ore"),
            .bought = Bounds::count(message.bought()),
            .sold = Bounds::count(message.sold())};
}

void put(const SentryView& sentry, v1::SentryView* message) {
    message->set_id(raw<std::uint64_t>(sentry.id));
    message->set_owner(raw(sentry.owner));
    put(sentry.place, message->mutable_place());
}

SentryView get(const v1::SentryView& message, const Bounds& bounds) {
    return {.id = SentryId{message.id()}, .owner = bounds.seat(message.owner()), .place = get(message.place(), bounds)};
}

void put(const Pact& pact, v1::Pact* message) {
    message->set_first(raw(pact.first));
    message->set_second(raw(pact.second));
    message->set_level(raw<v1::PactLevel>(pact.level));
    message->set_ends(pact.ends);
}

Pact get(const v1::Pact& message, const Bounds& bounds) {
    return {.first = bounds.seat(message.first()),
            .second = bounds.seat(message.second()),
            .level = Bounds::choice(message.level(), PactLevel::alliance),
            .ends = Bounds::turn(message.ends())};
}

void put(const Offer& offer, v1::Offer* message) {
    message->set_sender(raw(offer.from));
    message->set_receiver(raw(offer.to));
    message->set_level(raw<v1::PactLevel>(offer.level));
    message->set_lapses(offer.lapses);
}

Offer get(const v1::Offer& message, const Bounds& bounds) {
    return {.from = bounds.seat(message.sender()),
            .to = bounds.seat(message.receiver()),
            .level = Bounds::choice(message.level(), PactLevel::alliance),
            .lapses = Bounds::turn(message.lapses())};
}

}  // namespace brawl::wire
