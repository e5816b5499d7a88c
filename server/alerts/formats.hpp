#pragma once

#include <map>

#include "server/alerts/alert.hpp"
#include "server/alerts/webhook.hpp"

namespace brawl::alerts {

struct Post {
    std::map<std::string, std::string> headers;
    std::string body;
};

/// The alert in the service's own format. Users' text in it can neither mention anyone nor act as markup.
Post post_for(const Alert& alert, Service service);

}  // namespace brawl::alerts
