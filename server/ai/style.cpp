#include "server/ai/style.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "shared/game/text.hpp"

namespace brawl::ai {
namespace {

constexpr Personality personality_table[]{
    {"marshal", {}},
    {"raider", {}},
    {"builder", {}},
    {"turtle", {}},
};

constexpr StyleFigure figures[]{
    {"odds", &Style::odds},
    {"neutral-odds", &Style::neutral_odds},
    {"stand", &Style::stand},
    {"overkill", &Style::overkill},
    {"hold-margin", &Style::hold_margin},
    {"caution", &Style::caution},
    {"guard", &Style::guard},
    {"longest-strike", &Style::longest_strike},
    {"horizon", &Style::horizon},
    {"glory", &Style::glory},
    {"ore-worth", &Style::ore_worth},
    {"spite", &Style::spite},
    {"envy", &Style::envy},
    {"raid", &Style::raid},
    {"bloodlust", &Style::bloodlust},
    {"patience", &Style::patience},
    {"thrift", &Style::thrift},
    {"approach", &Style::approach},
    {"lure", &Style::lure},
    {"shun", &Style::shun},
    {"settle", &Style::settle},
    {"massing", &Style::massing},
    {"vigilance", &Style::vigilance},
    {"early-attack-share", &Style::early_attack_share},
    {"attack-share", &Style::attack_share},
    {"garrison-bar", &Style::garrison_bar},
    {"attention", &Style::attention},
    {"alertness", &Style::alertness},
    {"effort", &Style::effort},
    {"foresight", &Style::foresight},
    {"coast", &Style::coast},
    {"discount", &Style::discount},
    {"doubt", &Style::doubt},
    {"rivalry", &Style::rivalry},
    {"medal", &Style::medal},
    {"wager", &Style::wager},
    {"retry", &Style::retry},
    {"lode", &Style::lode},
    {"tenure", &Style::tenure},
    {"land", &Style::land},
    {"debt-weight", &Style::debt_weight},
    {"unbought", &Style::unbought},
    {"try-stay", &Style::try_stay},
    {"try-shift", &Style::try_shift},
    {"try-moods", &Style::try_moods},
};

constexpr float max_figure = 1e6F;

Result<Tweak> parse_system_tweak(Tweak::Kind kind, std::string_view name) {
    const auto* system = std::ranges::find(system_names, name);
    if (system == system_names.end())
        return std::unexpected(fmt::format("a system is one of {}", fmt::join(system_names, ", ")));
    return Tweak{.kind = kind, .system = static_cast<System>(system - system_names.begin())};
}

}  // namespace

std::span<const Personality> personalities() {
    return personality_table;
}

std::span<const StyleFigure> style_figures() {
    return figures;
}

Result<Tweak> parse_tweak(std::string_view text) {
    const std::size_t equals = std::min(text.find('='), text.size());
    const std::string name = keyword(text.substr(0, equals));
    const std::string value = keyword(text.substr(std::min(equals + 1, text.size())));
    if (name == "ignore") return parse_system_tweak(Tweak::Kind::ignore, value);
    if (name == "only") return parse_system_tweak(Tweak::Kind::only, value);

    const auto* figure = std::ranges::find(figures, name, &StyleFigure::name);
    if (figure == std::end(figures)) return std::unexpected(fmt::format("an AI has no figure \"{}\"", printable(name)));
    Tweak tweak{.figure = figure->member};
    const char* last = value.data() + value.size();
    const auto [end, error] = std::from_chars(value.data(), last, tweak.value);
    const bool in_bounds = tweak.value >= 0 && tweak.value <= max_figure;
    if (error != std::errc{} || end != last || !in_bounds)
        return std::unexpected(fmt::format("the AI figure {} needs a number from 0 to {}", name, max_figure));
    return tweak;
}

void apply_tweak(Style& style, const Tweak& tweak) {
    if (tweak.kind == Tweak::Kind::figure) style.*tweak.figure = tweak.value;
    if (tweak.kind == Tweak::Kind::ignore) style.ignored |= 1U << index(tweak.system);
}

}  // namespace brawl::ai
