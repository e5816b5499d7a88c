#include "client/map/vectors.hpp"
#include "tests/support/catch.hpp"

namespace brawl::client {
namespace {

using Shares = std::array<double, 3>;
using Eyes = std::array<Shares, 3>;

// Machado, Oliveira and Fernandes (2009), at full severity, for linear light.
constexpr Eyes protanopia{
    {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}};
constexpr Eyes deuteranopia{
    {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}};

/// L* and b* of CIELAB, the two axes that such eyes keep.
struct Seen {
    double lightness = 0;
    double yellowness = 0;
};

Seen seen_with(const Eyes& eyes, int seat) {
    const auto weighed = [](const Shares& a, const Shares& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; };
    const auto linear = [&](int shift) {
        const double level = (ui::seat_ink(static_cast<SeatId>(seat)) >> shift & 255) / 255.0;
        return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
    };
    const Shares light{linear(IM_COL32_R_SHIFT), linear(IM_COL32_G_SHIFT), linear(IM_COL32_B_SHIFT)};
    Shares seen{};
    std::ranges::transform(eyes, seen.begin(),
                           [&](const Shares& row) { return std::clamp(weighed(row, light), 0.0, 1.0); });
    const double y = std::cbrt(weighed({0.2126, 0.7152, 0.0722}, seen));
    const double z = std::cbrt(weighed({0.0177, 0.1095, 0.8728}, seen));
    return {116 * y - 16, 200 * (y - z)};
}

TEST_CASE("the first six seats differ in lightness, or as blue from yellow, without red or green sight") {
    const Eyes eyes = GENERATE(protanopia, deuteranopia);
    for (int seat = 0; seat < 6; ++seat) {
        const Seen one = seen_with(eyes, seat);
        CAPTURE(seat);
        // Names are written in these colours on dark ground.
        CHECK(one.lightness > 48);
        for (int earlier = 0; earlier < seat; ++earlier) {
            const Seen other = seen_with(eyes, earlier);
            CAPTURE(earlier, one.lightness, other.lightness, one.yellowness, other.yellowness);
            CHECK((std::abs(one.lightness - other.lightness) > 10 || std::abs(one.yellowness - other.yellowness) > 38));
        }
    }
}

}  // namespace
}  // namespace brawl::client
