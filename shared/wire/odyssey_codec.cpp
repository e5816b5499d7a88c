#include "shared/wire/odyssey_codec.hpp"

#include "shared/game/odyssey/designs.hpp"

namespace brawl::wire {
namespace {

constexpr int pattern_offset = v1::PATTERN_DESIGN_0;

void put_disc(Point centre, Length radius, v1::Space::Disc* message) {
    message->set_x(centre.x);
    message->set_y(centre.y);
    message->set_radius(radius);
}

Nebula get_disc(const v1::Space::Disc& message) {
    return {.centre = Bounds::point(message.x(), message.y()),
            .radius = Bounds::number(message.radius(), max_map_side * one_square, "a radius")};
}

std::vector<CardId> get_cards(const Numbers& numbers, const Bounds& bounds) {
    require(std::cmp_less_equal(numbers.size(), max_cards), "the number of cards");
    std::vector<CardId> cards;
    for (const std::uint32_t card : numbers) cards.push_back(get_card(card, bounds));
    return cards;
}

ShipClass class_of(bool defence) {
    return defence ? ShipClass::defence : ShipClass::attack;
}

void put_blueprint(const Blueprint& blueprint, std::size_t number, v1::Design* message) {
    message->set_number(number);
    message->set_name(blueprint.name);
    message->set_defence(blueprint.ship_class == ShipClass::defence);
    message->set_hull(blueprint.hull);
    for (const CardId module : blueprint.modules) message->add_modules(raw(module));
}

Blueprint get_blueprint(const v1::Design& message, const Bounds& bounds) {
    return {.name = message.name(),
            .ship_class = class_of(message.defence()),
            .hull = message.hull(),
            .modules = get_cards(message.modules(), bounds)};
}

}  // namespace

CardId get_card(std::int64_t card, const Bounds& bounds) {
    const std::size_t count = bounds.rules == nullptr             ? max_cards
                              : bounds.rules->discoveries.enabled ? bounds.rules->discoveries.cards.size()
                                                                  : 0;
    return static_cast<CardId>(Bounds::number(card, static_cast<std::int64_t>(count) - 1, "a card"));
}

void put(const Space& space, v1::Space* message) {
    for (const Nebula& nebula : space.nebulae) put_disc(nebula.centre, nebula.radius, message->add_nebulae());
    for (const Gate& gate : space.gates) {
        v1::Space::Gate* item = message->add_gates();
        item->set_x(gate.star.x);
        item->set_y(gate.star.y);
        item->set_mouth_x(gate.mouth.x);
        item->set_mouth_y(gate.mouth.y);
    }
    if (space.veil_radius > 0) put_disc(space.veil_centre, space.veil_radius, message->mutable_veil());
}

Space get(const v1::Space& message, const Bounds& /*bounds*/) {
    const Nebula veil = get_disc(message.veil());
    require(std::cmp_less_equal(message.nebulae_size(), max_nebulae), "the number of nebulae");
    require(message.gates_size() <= max_seats && message.gates().empty() == (veil.radius == 0), "the number of gates");
    Space space{.veil_centre = veil.centre, .veil_radius = veil.radius};
    for (const v1::Space::Disc& nebula : message.nebulae()) space.nebulae.push_back(get_disc(nebula));
    for (const v1::Space::Gate& gate : message.gates()) {
        space.gates.push_back({Bounds::point(gate.x(), gate.y()), Bounds::point(gate.mouth_x(), gate.mouth_y())});
    }
    return space;
}

void put(const Lore& lore, v1::Lore* message) {
    if (lore.people) message->set_people(raw(*lore.people));
    lore.cards.for_each([&](CardId card) { message->add_cards(raw(card)); });
}

Lore get(const v1::Lore& message, const Bounds& bounds) {
    const PeopleRules& peoples = bounds.rules->peoples;
    Lore lore;
    require(message.has_people() == peoples.enabled, "a people");
    if (message.has_people()) {
        lore.people = static_cast<PeopleId>(Bounds::number(message.people(), std::ssize(peoples.all) - 1, "a people"));
    }
    for (const CardId card : get_cards(message.cards(), bounds)) lore.cards.add(card);
    return lore;
}

void put(const Design& design, std::size_t number, v1::Design* message) {
    put_blueprint(design.blueprint, number, message);
    message->set_built(design.built);
}

Design get(const v1::Design& message, const Bounds& bounds) {
    Blueprint blueprint = get_blueprint(message, bounds);
    require(message.number() < design_limit(*bounds.rules) && check_blueprint(*bounds.rules, blueprint), "a design");
    Design design = design_of(*bounds.rules, std::move(blueprint));
    design.built = message.built();
    return design;
}

v1::Pattern raw_pattern(Pattern pattern) {
    if (pattern == Pattern::empire) return v1::PATTERN_EMPIRE;
    return pattern == Pattern::stock ? v1::PATTERN_STOCK : static_cast<v1::Pattern>(raw<int>(pattern) + pattern_offset);
}

Pattern get_pattern(int pattern) {
    if (Bounds::number(pattern, v1::Pattern_MAX, "a pattern") == v1::PATTERN_EMPIRE) return Pattern::empire;
    return pattern == v1::PATTERN_STOCK ? Pattern::stock : pattern_of(pattern - pattern_offset);
}

void put(const Ward& ward, v1::Enchantment* message) {
    message->set_until(ward.until);
    message->set_amount(ward.amount);
}

Ward get_ward(const v1::Enchantment& message) {
    return {.until = Bounds::turn(message.until()), .amount = Bounds::percent(message.amount())};
}

void put(const OdysseyEmpire& empire, v1::OdysseyEmpire* message) {
    put(empire.lore, message->mutable_lore());
    for (const CardId card : empire.offer) message->add_offer(raw(card));
    message->set_offer_ends(empire.offer_ends);
    message->set_discoveries_due(empire.discoveries_due);
    for (std::size_t number = 0; number < empire.designs.size(); ++number)
        put(empire.designs[number], number, message->add_designs());
    message->set_attack_pattern(raw_pattern(empire.patterns[0]));
    message->set_defence_pattern(raw_pattern(empire.patterns[1]));
    message->set_aether(empire.aether);
    for (const Vision& vision : empire.visions) {
        v1::Enchantment* item = message->add_visions();
        item->set_star(raw(vision.star));
        put(Ward{vision.until, vision.amount}, item);
    }
    message->set_stars_behind(empire.stars_behind);
}

OdysseyEmpire get(const v1::OdysseyEmpire& message, const Bounds& bounds) {
    OdysseyEmpire empire{.lore = get(message.lore(), bounds),
                         .offer = get_cards(message.offer(), bounds),
                         .offer_ends = Bounds::turn(message.offer_ends()),
                         .discoveries_due = Bounds::count(message.discoveries_due()),
                         .patterns = {get_pattern(message.attack_pattern()), get_pattern(message.defence_pattern())},
                         .aether = Bounds::count(message.aether()),
                         .stars_behind = Bounds::number(message.stars_behind(), max_stars, "a count of stars")};
    for (const v1::Design& design : message.designs()) {
        require(design.number() == empire.designs.size(), "a design's number");
        empire.designs.push_back(get(design, bounds));
    }
    for (const v1::Enchantment& vision : message.visions()) {
        const Ward lasting = get_ward(vision);
        empire.visions.push_back(
            {.star = bounds.star(vision.star()), .until = lasting.until, .amount = lasting.amount});
    }
    return empire;
}

void require_sound_designs(const Ruleset& rules, const Empire& empire) {
    const std::size_t designs = empire.odyssey.designs.size();
    for (const Pattern pattern : empire.odyssey.patterns)
        require(pattern == Pattern::stock || index(pattern) < designs, "a pattern");
    for (const Holding& holding : empire.holdings) {
        for (const Pattern pattern : holding.patterns)
            require(pattern >= Pattern::stock || index(pattern) < designs, "a pattern");
        for (ShipTypeIndex type = rules.ships.size() + designs; type < max_ship_types; ++type) {
            require(holding.idle[type] == 0 && holding.defending[type] == 0, "a ship type");
        }
    }
}

void put(const OdysseyOrders& orders, v1::OdysseyOrders* message) {
    if (orders.keep) message->set_keep(raw(*orders.keep));
    for (const DesignOrder& order : orders.designs)
        put_blueprint(order.blueprint, order.number, message->add_designs());
    for (const PatternOrder& order : orders.patterns) {
        v1::OdysseyOrders::PatternOrder* item = message->add_patterns();
        if (order.star) item->set_star(raw(*order.star));
        item->set_defence(order.ship_class == ShipClass::defence);
        item->set_pattern(raw_pattern(order.pattern));
    }
    for (const Cast& cast : orders.casts) {
        v1::OdysseyOrders::Cast* item = message->add_casts();
        item->set_card(raw(cast.card));
        item->set_star(raw(cast.star));
    }
    for (const FleetId fleet : orders.recalls) message->add_recalls(raw<std::uint64_t>(fleet));
}

OdysseyOrders get(const v1::OdysseyOrders& message, const Bounds& bounds) {
    require(std::cmp_less_equal(message.recalls_size(), max_moves), "the number of recalls");
    OdysseyOrders orders;
    if (message.has_keep()) orders.keep = get_card(message.keep(), bounds);
    for (const v1::Design& design : message.designs())
        orders.designs.push_back({design.number(), get_blueprint(design, bounds)});
    for (const auto& order : message.patterns()) {
        orders.patterns.push_back({.star = bounds.star_if(order.has_star(), order.star()),
                                   .ship_class = class_of(order.defence()),
                                   .pattern = get_pattern(order.pattern())});
    }
    for (const auto& cast : message.casts())
        orders.casts.push_back({get_card(cast.card(), bounds), bounds.star(cast.star())});
    for (const std::uint64_t fleet : message.recalls()) orders.recalls.push_back(FleetId{fleet});
    return orders;
}

void put(const OwnTypes& own, google::protobuf::RepeatedPtrField<v1::Fighter>* messages) {
    auto end = own.end();
    while (end != own.begin() && (end - 1)->hits == 0) --end;
    for (const Fighter& fighter : std::span(own.begin(), end)) {
        v1::Fighter* item = messages->Add();
        item->set_attack_dice(fighter.attack_dice);
        item->set_defence_dice(fighter.defence_dice);
        item->set_hits(fighter.hits);
        item->set_opening_dice(fighter.opening_dice);
        item->set_in_front(fighter.in_front);
    }
}

OwnTypes get_own_types(const google::protobuf::RepeatedPtrField<v1::Fighter>& messages, const Bounds& bounds) {
    const auto small = [](std::uint32_t figure) {
        return static_cast<std::uint8_t>(Bounds::number(figure, most_design_dice, "a design's figure"));
    };
    require(std::cmp_less_equal(bounds.rules->ships.size() + messages.size(), bounds.ship_types()), "a ship type");
    OwnTypes own{};
    for (int number = 0; number < messages.size(); ++number) {
        const v1::Fighter& item = messages[number];
        own[number] = {.attack_dice = small(item.attack_dice()),
                       .defence_dice = small(item.defence_dice()),
                       .hits = small(item.hits()),
                       .opening_dice = small(item.opening_dice()),
                       .in_front = item.in_front()};
    }
    return own;
}

void put(const BeaconCount& count, v1::BeaconCount* message) {
    message->set_holders(count.holders.bits);
    message->set_turns(count.turns);
}

BeaconCount get(const v1::BeaconCount& message, const Bounds& bounds) {
    const int bits = Bounds::number(message.holders(), (1 << bounds.seats) - 1, "a set of seats");
    return {.holders = {static_cast<std::uint16_t>(bits)}, .turns = Bounds::turn(message.turns())};
}

}  // namespace brawl::wire
