#include "shared/ai/memory.hpp"

#include <algorithm>

namespace brawl::ai {
namespace {

/// The format, the seat and the turn.
constexpr std::size_t header_words = 3;
constexpr int max_word = 0xFFFF;

int word_at(const std::string& memory, std::size_t place) {
    return static_cast<unsigned char>(memory[2 * place]) | static_cast<unsigned char>(memory[2 * place + 1]) << 8;
}

void append_word(std::string& memory, int value) {
    const int word = std::clamp(value, 0, max_word);
    memory.push_back(static_cast<char>(word & 0xFF));
    memory.push_back(static_cast<char>(word >> 8));
}

}  // namespace

std::vector<int> recall(const std::string& memory, MemoryFormat format, const View& view) {
    const std::size_t words = memory.size() / 2;
    if (words < header_words || word_at(memory, 0) != std::to_underlying(format) ||
        word_at(memory, 1) != std::to_underlying(*view.seat) || word_at(memory, 2) > view.turn) {
        return {};
    }
    std::vector<int> notes(words - header_words);
    for (std::size_t note = 0; note < notes.size(); ++note) notes[note] = word_at(memory, header_words + note);
    return notes;
}

void remember(std::string& memory, MemoryFormat format, const View& view, std::span<const int> notes) {
    memory.clear();
    append_word(memory, std::to_underlying(format));
    append_word(memory, std::to_underlying(*view.seat));
    append_word(memory, view.turn);
    for (const int note : notes) append_word(memory, note);
}

}  // namespace brawl::ai
