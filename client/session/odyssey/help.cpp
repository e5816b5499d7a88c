#include "client/session/odyssey/words.hpp"
#include "shared/game/odyssey/card_text.hpp"
#include "shared/game/odyssey/designs.hpp"
#include "shared/game/odyssey/exploration.hpp"
#include "shared/game/odyssey/perks.hpp"

namespace brawl::client {
namespace {

std::string guard_text(const Ruleset& rules, const PlainShips& guard) {
    return describe(Roster(rules), ships_of(rules, guard));
}

HelpSection guards_section(const Ruleset& rules) {
    HelpTable table{{"Star", "Guard"}};
    for (std::size_t colour = rules.colours.size(); colour-- > 0;) {
        table.push_back({capitalised(colour_names[colour]), guard_text(rules, rules.guards.by_colour[colour])});
    }
    return {"Guards", "The richer a neutral star, the larger its guard, so the nearest is not always the best.", table};
}

HelpTopic exploring_topic(const Ruleset& rules) {
    HelpTopic topic{"Exploring"};
    if (rules.guards.enabled) topic.sections.push_back(guards_section(rules));
    if (rules.finds.enabled) {
        std::string words = fmt::format(
            "{}% of the neutral stars carry a mark. Whoever takes one by the end of turn {} gets what it holds:",
            rules.finds.percent, rules.finds.last_turn);
        for (const Find find : {Find::derelict, Find::ore, Find::charts, Find::discovery}) {
            if (find != Find::discovery || rules.discoveries.enabled) words += "\n" + find_text(rules, find);
        }
        words += fmt::format("\nWhile it lasts, each but charts adds {} to its star's guard.",
                             guard_text(rules, rules.finds.guard));
        topic.sections.push_back({"Finds", words});
    }
    if (rules.guardians.enabled) {
        const ShipType& creature = rules.guardians.creature;
        topic.sections.push_back(
            {"Guardians",
             fmt::format("Between each two neighbours lies a lair, with {}% of the usual output. {} It has "
                         "{} attack and {} defence dice, takes {}, and is whole again for every battle.",
                         rules.guardians.output_percent, find_text(rules, Find::guardian), creature.attack_dice,
                         creature.defence_dice, plural(creature.hits, "{} hit", "{} hits"))});
    }
    if (rules.nebulae.enabled) {
        topic.sections.push_back(
            {"Nebulae",
             fmt::format("A flight through a nebula takes {}% longer for that stretch, and scans do not show "
                         "a fleet inside one. The arrival turn that you see while aiming allows for it.",
                         rules.nebulae.drag_percent)});
    }
    if (rules.relays.enabled) {
        topic.sections.push_back(
            {"Relays",
             fmt::format("A fleet that is sent to a star of yours flies {}% faster, and can arrive in the same "
                         "turn. So a near star can answer an attack even in its last turn.",
                         rules.relays.speed_percent - 100)});
    }
    return topic;
}

HelpTopic peoples_topic(const Ruleset& rules) {
    HelpTopic topic{"Peoples"};
    if (!rules.peoples.enabled) return topic;
    topic.sections.push_back({"Your people", "Choose one before the game, or leave it to the lot. Rivals see which."});
    for (const People& people : rules.peoples.all) topic.sections.push_back({people.name, people_text(rules, people)});
    return topic;
}

std::string cards_text(const Ruleset& rules, Card::Kind kind) {
    std::string text;
    for (const Card& card : rules.discoveries.cards) {
        if (card.kind != kind) continue;
        const std::string price = kind == Card::Kind::spell ? fmt::format(" ({} aether)", card.aether) : "";
        text += fmt::format("\n{}{}: {}", card.name, price, card_text(rules, card));
    }
    return text;
}

HelpTopic discoveries_topic(const Ruleset& rules) {
    const DiscoveryRules& deck = rules.discoveries;
    if (!deck.enabled) return {};
    return {
        "Discoveries",
        {{"Cards", fmt::format("Each level offers {}, and you keep one. No turn waits for you: after {} the first "
                               "is kept. A module or a spell can be used at once, and a doctrine from the next turn.",
                               plural(deck.offered, "{} card", "{} cards"),
                               plural(deck.turns_to_choose, "{} turn", "{} turns"))},
         {"Time teaches too",
          plural(deck.points_a_turn,
                 "You gain {} point of experience a turn, and up to {} when the leader has more stars than you.",
                 "You gain {} points of experience a turn, and up to {} when the leader has more stars than you.",
                 deck.most_points_a_turn)},
         {"Catching up", fmt::format("Your output rises by {}% for each star that the leader is ahead, up to {} stars.",
                                     deck.output_behind_percent, most_stars_counted)},
         {"Doctrines", "They last for the game, and rivals see them." + cards_text(rules, Card::Kind::doctrine)}}};
}

HelpTopic design_topic(const Ruleset& rules) {
    if (!rules.designs.enabled) return {};
    HelpTable hulls{{"Hull", "Slots", "Attack dice", "Defence dice", "Hits", "Speed"}};
    for (const Hull& hull : rules.designs.hulls) {
        hulls.push_back({hull.name, grouped(hull.slots), grouped(hull.fitting.attack_dice),
                         grouped(hull.fitting.defence_dice), grouped(hull.fitting.hits),
                         fmt::format("{}%", 100 + hull.fitting.pace_percent)});
    }
    return {
        "Ship design",
        {{"Designs",
          fmt::format("A design is a hull, modules and a name. You can have {}, and one that has been built never "
                      "changes. It takes its class's place in every shipyard, unless a star is told otherwise. A "
                      "rival learns it on seeing one of its ships.",
                      design_limit(rules)),
          hulls},
         {"In a fleet",
          "A fleet flies at the pace of its slowest ship. Designs of the defence class are hit before all other "
          "ships, and those of the attack class after them."},
         {"Cost", fmt::format("A design uses a ton of Adamantine for each {} of its cost, and costs {} more for each "
                              "ton that you lack.",
                              grouped(rules.designs.points_a_ton), grouped(rules.designs.missing_ton_cost))},
         {"Modules", "A module's card suggests a design, and keeping it adopts the design if that helps." +
                         cards_text(rules, Card::Kind::module)}}};
}

HelpTopic veil_topic(const Ruleset& rules) {
    const VeilRules& veil = rules.veil;
    if (!veil.enabled) return {};
    HelpTopic topic{
        "The Veil",
        {{"Gates",
          "The Veil is the disc beside the galaxy. Each sector has one gate star, which also stands on the Veil's rim. "
          "Own a gate, and you can attack any star in the Veil. Own one of those, and you can attack every gate."},
         {"Crossing", fmt::format("Drag from any of your stars, as always: the fleet finds its way through the gate. "
                                  "No attack, in either plane, takes less than {}.",
                                  plural(veil.shortest_flight, "{} turn", "{} turns"))},
         {"Its rules",
          fmt::format("Fleets fly at {}% of their speed, stars scan {} squares, and garrisons do not work. "
                      "Its stars build nothing, and each is first guarded by {}.",
                      veil.speed_percent, veil.scan, guard_text(rules, veil.guard))}}};
    if (rules.beacons.enabled) {
        topic.sections.push_back(
            {"Beacons",
             fmt::format(
                 "The Veil has a beacon for each gate and one in the middle, each first guarded by {}. They "
                 "light in turn {}, and each then gives {} experience a turn. A side that holds enough of them, and "
                 "more than any other, starts a count, and wins when it runs out. Point at the top bar's figure for "
                 "how many are enough, and how long a count would take now. It is a turn shorter for each two that it "
                 "starts later, down to {}. It starts again if they slip.",
                 guard_text(rules, rules.beacons.guard), rules.beacons.first_turn, rules.beacons.experience,
                 plural(rules.beacons.turns, "{} turn", "{} turns"))});
    }
    return topic;
}

HelpTopic spells_topic(const Ruleset& rules) {
    if (!rules.spells.enabled) return {};
    const std::string wells =
        rules.veil.enabled ? fmt::format(", and each star in the Veil {}", rules.veil.aether) : "";
    return {
        "Spells",
        {{"Aether", fmt::format("Aether pays for spells. Your home gives {} a turn{}. You can store {}.",
                                rules.spells.home_aether, wells, rules.spells.most_aether)},
         {"Casting",
          "Click a spell at the foot of the map, then one of the stars that it rings. Each can be cast once a turn, "
          "and can be moved or called off until the turn ends. The odds and arrival turns that you see allow for it."},
         {"The spells", "Each must first be discovered." + cards_text(rules, Card::Kind::spell)}}};
}

}  // namespace

std::vector<HelpTopic> odyssey_help_topics(const Ruleset& rules) {
    std::vector topics{exploring_topic(rules), peoples_topic(rules), discoveries_topic(rules),
                       design_topic(rules),    veil_topic(rules),    spells_topic(rules)};
    std::erase_if(topics, [](const HelpTopic& topic) { return topic.sections.empty(); });
    return topics;
}

}  // namespace brawl::client
