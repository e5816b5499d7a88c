#pragma once

#include <string>
#include <vector>

#include "client/ui/theme.hpp"

namespace brawl::client {

/// The banners that show for a few seconds. A new one cuts the others short, but leaves time to see each.
class Notices {
public:
    struct Notice {
        std::string text;
        ui::Ink colour = 0;
        double since = 0;
        double until = 0;
    };

    void add(std::string text, ui::Ink colour, double now);
    /// Oldest first.
    const std::vector<Notice>& showing(double now);

private:
    std::vector<Notice> notices_;
};

}  // namespace brawl::client
