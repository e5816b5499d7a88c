#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "shared/game/units.hpp"

namespace brawl {

/// In the order that terraforming climbs them.
enum class Colour : std::uint8_t { white, coral, purple, orange, yellow };
inline constexpr std::array<std::string_view, 5> colour_names{"white", "coral", "purple", "orange", "yellow"};

/// A well is a star in the Veil, which gives only aether.
enum class Job : std::uint8_t { shipyard, mine, well };

enum class Relic : std::uint8_t { none, attack, defence, extra_hit };

/// What the first seat to take a star gets. A lair has its guardian until then.
enum class Find : std::uint8_t { none, derelict, ore, charts, discovery, guardian };
inline constexpr std::array<std::string_view, 6> find_names{"none",   "derelict",  "ore",
                                                            "charts", "discovery", "guardian"};
enum class Landmark : std::uint8_t { none, gate, lair, beacon };
inline constexpr std::array<std::string_view, 4> landmark_names{"none", "gate", "lair", "beacon"};

/// What a star is, whoever owns it.
struct StarBody {
    Colour colour = Colour::white;
    /// Its colour when the map was drawn, which fixes its ore and its starting split.
    Colour first_colour = Colour::white;
    Job job = Job::mine;
    Relic relic = Relic::none;
    std::uint8_t terraformed = 0;
    /// Levels of investment.
    std::uint8_t upgrades = 0;
    Find find = Find::none;
    Landmark landmark = Landmark::none;

    bool operator==(const StarBody&) const = default;
};

/// A list of things that each have a star `id`, kept in the order added and found by id in constant time.
template <class T>
class StarTable {
public:
    const T* find(StarId id) const {
        return index(id) < slots_.size() && slots_[index(id)] != 0 ? &items_[slots_[index(id)] - 1] : nullptr;
    }
    T* find(StarId id) { return const_cast<T*>(std::as_const(*this).find(id)); }
    bool contains(StarId id) const { return find(id) != nullptr; }

    /// The id must be in the table.
    const T& operator[](StarId id) const { return items_[slots_[index(id)] - 1]; }
    T& operator[](StarId id) { return items_[slots_[index(id)] - 1]; }

    /// The id must be new to the table.
    T& add(T item) { return emplace(std::move(item)); }
    template <class... Parts>
    T& emplace(Parts&&... parts) {
        T& item = items_.emplace_back(std::forward<Parts>(parts)...);
        if (index(item.id) >= slots_.size()) slots_.resize(index(item.id) + 1);
        slots_[index(item.id)] = static_cast<std::uint16_t>(items_.size());
        return item;
    }
    void remove(StarId id) {
        const auto gone = items_.begin() + (std::exchange(slots_[index(id)], 0) - 1);
        for (auto later = items_.erase(gone); later != items_.end(); ++later) --slots_[index(later->id)];
    }
    void reserve(std::size_t items, std::size_t star_count) {
        items_.reserve(items);
        if (star_count > slots_.size()) slots_.resize(star_count);
    }

    auto begin() const { return items_.begin(); }
    auto end() const { return items_.end(); }
    auto begin() { return items_.begin(); }
    auto end() { return items_.end(); }
    int size() const { return static_cast<int>(items_.size()); }
    bool empty() const { return items_.empty(); }
    bool operator==(const StarTable& other) const { return items_ == other.items_; }

private:
    std::vector<T> items_;
    std::vector<std::uint16_t> slots_;
};

}  // namespace brawl
