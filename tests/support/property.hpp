#pragma once

#include <rapidcheck.h>

#include <string>
#include <utility>

#include "tests/support/catch.hpp"

namespace brawl::test {

/// Checks a RapidCheck property on `cases` inputs from a fixed seed, so that a failure always repeats.
template <class Property>
void check_property(int cases, Property&& property) {
    rc::detail::TestParams params;
    params.seed = 7717;
    params.maxSuccess = cases;
    const auto result = rc::detail::checkTestable(std::forward<Property>(property), rc::detail::TestMetadata{}, params);
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    INFO(message.str());
    CHECK(result.template is<rc::detail::SuccessResult>());
}

}  // namespace brawl::test
