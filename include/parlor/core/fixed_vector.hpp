#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <type_traits>

namespace parlor {

/// A vector that lives inside its owner, so that states copy as plain bytes and playouts never allocate.
template <class T, std::size_t Capacity>
class FixedVector {
    static_assert(Capacity <= UINT8_MAX && std::is_trivially_destructible_v<T>);

public:
    static constexpr std::size_t capacity = Capacity;

    constexpr FixedVector() : items_{} {}

    /// An equal vector whose spare room is left uninitialised: quicker than a copy, if most of it is spare.
    FixedVector sparse_copy() const { return FixedVector(begin(), end()); }

    void push_back(const T& value) {
        if (size_ == Capacity) throw std::length_error("a fixed vector is full");
        items_[size_++] = value;
    }
    void pop_back() { --size_; }
    void clear() { size_ = 0; }

    template <class Predicate>
    void erase_if(Predicate unwanted) {
        size_ = static_cast<std::uint8_t>(std::remove_if(begin(), end(), unwanted) - begin());
    }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    T& operator[](std::size_t at) { return items_[at]; }
    const T& operator[](std::size_t at) const { return items_[at]; }
    T& back() { return items_[size_ - 1U]; }
    const T& back() const { return items_[size_ - 1U]; }
    T* begin() { return items_.data(); }
    T* end() { return items_.data() + size_; }
    const T* begin() const { return items_.data(); }
    const T* end() const { return items_.data() + size_; }

    bool operator==(const FixedVector& other) const {
        return std::equal(begin(), end(), other.begin(), other.end());
    }

private:
    FixedVector(const T* first, const T* last) {
        for (; first != last; ++first) push_back(*first);
    }

    // The union lets a constructor leave the array uninitialised.
    union {
        std::array<T, Capacity> items_;
    };
    std::uint8_t size_ = 0;
};

}  // namespace parlor
