#include "shared/game/text.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <utility>

#include "shared/game/unicode.hpp"

namespace brawl {
namespace {

/// Whether a character that does not show still belongs to the letter before it: the tags that pick a flag, and a
/// joiner after a mark, which gives an Indian letter its form.
bool completes(char32_t before, char32_t character) {
    return (character >= 0xE0020 && character <= 0xE007F && before > 0xFFFF) ||
           ((character == 0x200C || character == 0x200D) && is_mark(before));
}

std::string_view without_margins(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const auto first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

}  // namespace

Result<std::string> clean_line(std::string_view text, std::size_t max_characters, std::string_view what) {
    const auto too_long = [&] {
        return std::unexpected(fmt::format("{} may have at most {} characters", what, max_characters));
    };
    text = without_margins(text);
    constexpr std::size_t most_bytes_a_character = 12;  // before composing
    if (text.size() > max_characters * most_bytes_a_character) return too_long();

    utf8proc_uint8_t* composed = nullptr;
    const auto length =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), static_cast<utf8proc_ssize_t>(text.size()),
                     &composed, static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
    const std::unique_ptr<void, void (*)(void*)> owner(composed, std::free);
    if (length < 0) return std::unexpected(fmt::format("{} must be valid UTF-8", what));
    const std::string_view whole(reinterpret_cast<const char*>(composed), length);

    // The line runs from the first character that shows to the last.
    std::size_t begin = std::string_view::npos;
    std::size_t end = 0;
    std::size_t characters = 0;
    char32_t before = 0;
    for (std::string_view rest = whole; !rest.empty(); ++characters) {
        const std::size_t at = whole.size() - rest.size();
        const auto character = take_character(rest);
        if (disturbs_a_line(character)) return std::unexpected(fmt::format("{} may not hold control characters", what));
        const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
        const bool belongs = completes(std::exchange(before, character), character) && at == end;
        if (!belongs && (category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_CF)) continue;
        begin = std::min(begin, at);
        end = whole.size() - rest.size();
    }
    if (end == 0) return std::unexpected(fmt::format("{} may not be empty", what));
    if (characters > max_characters) return too_long();
    return std::string(whole.substr(begin, end - begin));
}

std::string printable(std::string_view text, std::size_t max_characters) {
    std::string result;
    for (std::size_t characters = 0; !text.empty(); ++characters) {
        if (characters == max_characters) return result + "...";
        const std::string_view before = text;
        const auto character = take_character(text);
        result += character == not_a_character || disturbs_a_line(character)
                      ? "?"
                      : before.substr(0, before.size() - text.size());
    }
    return result;
}

std::string keyword(std::string_view text) {
    std::string result(without_margins(text));
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return result;
}

Result<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes) {
    const auto failure = [&](std::string_view cause) {
        return std::unexpected(fmt::format("cannot read {}: {}", printable(path.string(), 200), cause));
    };
    std::error_code error;
    const auto size = std::filesystem::file_size(path, error);
    if (error) return failure(error.message());
    if (size > max_bytes) return failure(fmt::format("it is larger than the limit of {} KiB", max_bytes / 1024));
    std::string contents(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(contents.data(), static_cast<std::streamsize>(size))) {
        return failure(std::generic_category().message(errno));
    }
    return contents;
}

}  // namespace brawl
