#include "client/stage/notices.hpp"

#include <algorithm>

namespace brawl::client {

void Notices::add(std::string text, ui::Ink colour, double now) {
    constexpr std::size_t most_at_once = 3;
    // A refusal may be the only sign that an order was not given.
    const auto is_refusal = [](const Notice& notice) { return notice.colour == ui::ink::danger; };
    std::erase_if(notices_, [&](const Notice& notice) { return notice.text == text; });
    for (Notice& notice : notices_) {
        if (!is_refusal(notice)) notice.until = std::min(notice.until, notice.since + 2);
    }
    if (showing(now).size() == most_at_once) notices_.erase(std::ranges::min_element(notices_, {}, is_refusal));
    const double reading_time = 2.5 + static_cast<double>(text.size()) / 18;
    notices_.push_back({std::move(text), colour, now, now + reading_time});
}

const std::vector<Notices::Notice>& Notices::showing(double now) {
    std::erase_if(notices_, [&](const Notice& notice) { return now >= notice.until; });
    return notices_;
}

}  // namespace brawl::client
