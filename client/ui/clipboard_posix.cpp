#include <SFML/Window/Clipboard.hpp>

#include "client/ui/clipboard.hpp"

namespace brawl::client::ui {

std::string read_clipboard() {
    const auto text = sf::Clipboard::getString().toUtf8();
    return {text.begin(), text.end()};
}

void write_clipboard(std::string_view text) {
    sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
}

}  // namespace brawl::client::ui
