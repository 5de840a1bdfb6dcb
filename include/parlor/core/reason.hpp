#pragma once

#include <cstdint>
#include <string_view>

#include "parlor/core/fixed_vector.hpp"
#include "parlor/core/message.hpp"

namespace parlor {

/// The numbers behind a reason, such as pips, a sum of money or a kind of card. A save stores them.
using Figures = FixedVector<std::int32_t, 4>;

/// Why a bot made a move. It reads as its gist in English, and `message` gives it with its figures. Neither
/// tells rivals of a hidden card.
class Reason : public std::string_view {
public:
    /// Puts figures into a whole sentence. They may come from a file, so it gives an empty message for any
    /// that make no sense.
    using Detail = Message (*)(const Figures& figures);

    constexpr Reason() = default;
    /// One of Parlor's own: a whole sentence, and the id under which it is saved.
    consteval Reason(const char* id, Phrase gist, Detail detail = nullptr)
        : std::string_view(gist), id_(id), detail_(detail) {}
    /// Words that follow "because", from an old save or from another program. They must outlive the Reason.
    constexpr Reason(std::string_view words) : std::string_view(words) {}
    constexpr Reason(const char* words) : std::string_view(words) {}

    /// Empty for one that is only words.
    constexpr std::string_view id() const { return id_ == nullptr ? std::string_view{} : id_; }
    constexpr const Figures& figures() const { return figures_; }
    /// The same reason, with these figures after any that it has.
    template <class... Numbers>
    Reason with(Numbers... numbers) const {
        Reason specific = *this;
        (specific.figures_.push_back(static_cast<std::int32_t>(numbers)), ...);
        return specific;
    }
    /// A whole sentence, or an empty message for no reason.
    Message message() const;

private:
    const char* id_ = nullptr;
    Detail detail_ = nullptr;
    Figures figures_;
};

}  // namespace parlor
