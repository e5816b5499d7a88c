#include "server/alerts/formats.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace brawl::alerts {
namespace {

constexpr std::string_view zero_width_space = "\u200B";
constexpr int discord_suppress_embeds = 1 << 2;

/// Chat services and phones turn whatever looks like an address or a mention into one, markup or not.
std::string unlinked(std::string_view text) {
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        result += text[at];
        const bool joins = at + 1 < text.size() && text[at + 1] != ' ';
        if (joins && std::string_view("@.:").contains(text[at])) result += zero_width_space;
    }
    return result;
}

std::string discord_text(std::string_view text) {
    std::string result;
    for (const char letter : unlinked(text)) {
        if (std::string_view(R"(\*_~`|<>[]()#-)").contains(letter)) result += '\\';
        result += letter;
    }
    return result;
}

std::string slack_text(std::string_view text) {
    std::string result;
    for (const char letter : text) {
        result += letter == '&' ? "&amp;" : letter == '<' ? "&lt;" : letter == '>' ? "&gt;" : std::string(1, letter);
    }
    return result;
}

std::string time_in_words(std::chrono::seconds time) {
    using namespace std::chrono;
    if (time >= hours(48)) return fmt::format("{} days", round<days>(time).count());
    if (time >= minutes(90)) return fmt::format("{} hours", round<hours>(time).count());
    return time >= seconds(90) ? fmt::format("{} minutes", round<minutes>(time).count()) : "a minute";
}

std::string sentence_for(const Alert& alert, Service service) {
    const auto text = service == Service::discord ? discord_text : unlinked;
    std::vector<std::string> names;
    for (const Person& person : alert.people) {
        const bool mentioned = service == Service::discord && person.discord_id != 0;
        names.push_back(mentioned ? fmt::format("{} (<@{}>)", text(person.name), person.discord_id)
                                  : text(person.name));
    }
    const std::string people = fmt::to_string(fmt::join(names, ", "));
    const std::string game = text(alert.game_name);
    const std::string left = time_in_words(alert.time_left.value_or(std::chrono::seconds{}));
    switch (alert.kind) {
        case Alert::Kind::new_turn:
            return alert.time_left ? fmt::format("Turn {} of “{}” has begun, and ends in {}. To move: {}", alert.turn,
                                                 game, left, people)
                                   : fmt::format("Turn {} of “{}” has begun. To move: {}", alert.turn, game, people);
        case Alert::Kind::near_deadline:
            if (!alert.time_left)
                return fmt::format("Turn {} of “{}” waits. Still to move: {}", alert.turn, game, people);
            return fmt::format("Turn {} of “{}” ends in {}. Still to move: {}", alert.turn, game, left, people);
        case Alert::Kind::seat_request:
            return fmt::format("In “{}”, {} asks for a seat. To answer: {}", game, text(alert.asker), people);
        case Alert::Kind::game_over:
            return names.empty() ? fmt::format("“{}” is over after turn {}, with no winner.", game, alert.turn)
                                 : fmt::format("“{}” is over after turn {}. Victory: {}", game, alert.turn, people);
        case Alert::Kind::test: break;
    }
    return "This is a test from Interstellar Brawl. Turn alerts for games over days will appear here.";
}

Post json_post(const nlohmann::json& body) {
    return {.headers = {{"Content-Type", "application/json"}},
            .body = body.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)};
}

}  // namespace

Post post_for(const Alert& alert, Service service) {
    using Json = nlohmann::json;
    const std::string sentence = sentence_for(alert, service);
    if (service == Service::ntfy) {
        return {.headers = {{"Content-Type", "text/plain; charset=utf-8"}, {"Title", "Interstellar Brawl"}},
                .body = sentence};
    }
    if (service == Service::slack) return json_post({{"text", slack_text(sentence)}, {"mrkdwn", false}});
    std::vector<std::string> users;
    for (const Person& person : alert.people) {
        const std::string id = std::to_string(person.discord_id);
        if (person.discord_id != 0 && std::ranges::find(users, id) == users.end()) users.push_back(id);
    }
    return json_post({{"content", sentence},
                      {"allowed_mentions", {{"parse", Json::array()}, {"users", users}}},
                      {"flags", discord_suppress_embeds}});
}

}  // namespace brawl::alerts
