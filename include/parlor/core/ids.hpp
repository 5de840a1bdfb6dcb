// Sets and tables keyed by a small id, such as a seat or a square. An id is an integer or an enum from 0.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <type_traits>

namespace parlor {

/// One value for each id.
template <class Id, class T, std::size_t Count>
struct IdMap {
    std::array<T, Count> values{};

    constexpr T& operator[](Id id) { return values[static_cast<std::size_t>(id)]; }
    constexpr const T& operator[](Id id) const { return values[static_cast<std::size_t>(id)]; }
    bool operator==(const IdMap&) const = default;
};

/// A set of the ids below `Count`, which iterates in their order.
template <class Id, int Count>
class IdSet {
    using Word = std::conditional_t<Count <= 8, std::uint8_t, std::uint64_t>;
    static constexpr int word_bits = 64;

public:
    static constexpr int word_count = (Count + word_bits - 1) / word_bits;

    class Iterator;

    constexpr IdSet() = default;
    constexpr IdSet(std::initializer_list<Id> ids) {
        for (const Id id : ids) insert(id);
    }
    /// The ids below `count`.
    static constexpr IdSet first(int count) {
        IdSet set;
        for (Word& word : set.words_) {
            if (count > 0) word = count >= word_bits ? ~Word{} : (std::uint64_t{1} << count) - 1;
            count -= word_bits;
        }
        return set;
    }
    static constexpr IdSet all() { return first(Count); }
    /// Whether the id is one that a set could hold. The other members take that for granted.
    static constexpr bool valid(Id id) { return static_cast<int>(id) >= 0 && static_cast<int>(id) < Count; }

    constexpr void insert(Id id) { words_[word_of(id)] |= bit_of(id); }
    constexpr void erase(Id id) { words_[word_of(id)] &= ~bit_of(id); }
    constexpr void flip(Id id) { words_[word_of(id)] ^= bit_of(id); }
    constexpr bool contains(Id id) const {
        return (words_[word_of(id)] >> (static_cast<std::size_t>(id) % word_bits) & 1U) != 0;
    }
    constexpr bool includes(IdSet other) const { return (other - *this).empty(); }
    constexpr bool meets(IdSet other) const { return !(*this & other).empty(); }

    constexpr bool empty() const {
        Word any = 0;
        for (const Word word : words_) any |= word;
        return any == 0;
    }
    constexpr int size() const {
        int count = 0;
        for (const Word word : words_) count += bits_in(word);
        return count;
    }
    constexpr Id front() const {
        int at = 0;
        while (at < word_count - 1 && words_[at] == 0) ++at;
        return static_cast<Id>(at * word_bits + std::countr_zero(words_[at]));
    }
    /// Which of the 64 ids from `64 * at` it holds, as bits. A hot loop can skip the words that are empty.
    constexpr std::uint64_t word(int at) const { return words_[at]; }
    /// The id that has `rank` lower ones in the set.
    constexpr Id nth(int rank) const {
        int at = 0;
        for (; at < word_count - 1 && rank >= bits_in(words_[at]); ++at) rank -= bits_in(words_[at]);
        Word bits = words_[at];
        for (; rank > 0; --rank) bits &= bits - 1;
        return static_cast<Id>(at * word_bits + std::countr_zero(bits));
    }
    constexpr Iterator begin() const { return Iterator(*this); }
    constexpr std::default_sentinel_t end() const { return {}; }

    constexpr IdSet operator|(IdSet other) const {
        for (int at = 0; at < word_count; ++at) other.words_[at] |= words_[at];
        return other;
    }
    constexpr IdSet operator&(IdSet other) const {
        for (int at = 0; at < word_count; ++at) other.words_[at] &= words_[at];
        return other;
    }
    constexpr IdSet operator-(IdSet other) const {
        for (int at = 0; at < word_count; ++at) other.words_[at] = words_[at] & ~other.words_[at];
        return other;
    }
    constexpr IdSet& operator|=(IdSet other) { return *this = *this | other; }
    constexpr bool operator==(const IdSet& other) const {
        Word different = 0;
        for (int at = 0; at < word_count; ++at) different |= words_[at] ^ other.words_[at];
        return different == 0;
    }

private:
    static constexpr std::size_t word_of(Id id) {
        return word_count == 1 ? 0 : static_cast<std::size_t>(id) / word_bits;
    }
    static constexpr Word bit_of(Id id) {
        return static_cast<Word>(Word{1} << (static_cast<std::size_t>(id) % word_bits));
    }

    /// This becomes one instruction where the build allows it. Elsewhere std::popcount would be a library
    /// call.
    static constexpr int bits_in(std::uint64_t word) {
        word -= word >> 1U & 0x5555555555555555U;
        word = (word & 0x3333333333333333U) + (word >> 2U & 0x3333333333333333U);
        return static_cast<int>(((word + (word >> 4U)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56U);
    }

    std::array<Word, word_count> words_{};
};

template <class Id, int Count>
class IdSet<Id, Count>::Iterator {
public:
    explicit constexpr Iterator(const IdSet& set) : words_(set.words_), bits_(set.words_[0]) {
        skip_empty_words();
    }

    constexpr Id operator*() const { return static_cast<Id>(at_ * word_bits + std::countr_zero(bits_)); }
    constexpr void operator++() {
        bits_ &= bits_ - 1;
        skip_empty_words();
    }
    constexpr bool operator==(std::default_sentinel_t) const { return bits_ == 0; }

private:
    constexpr void skip_empty_words() {
        if constexpr (word_count > 1) {
            while (bits_ == 0 && at_ < word_count - 1) bits_ = words_[++at_];
        }
    }

    std::array<Word, word_count> words_;  ///< A copy, so that a loop may change its set.
    Word bits_;                           ///< What is left of the word at `at_`.
    int at_ = 0;
};

}  // namespace parlor
