#pragma once

#include <string_view>

#include "parlor/core/message.hpp"

namespace parlor {

/// Why a bot made a move. It reads as its English text, which tells rivals of no hidden card.
class Reason : public std::string_view {
public:
    constexpr Reason() = default;
    /// One of Parlor's own: a whole sentence, and the id under which it is saved.
    consteval Reason(const char* id, Phrase sentence) : std::string_view(sentence), id_(id) {}
    /// Words that follow "because", from an old save or from another program. They must outlive the Reason.
    constexpr Reason(std::string_view words) : std::string_view(words) {}
    constexpr Reason(const char* words) : std::string_view(words) {}

    /// Empty for one that is only words.
    constexpr std::string_view id() const { return id_ == nullptr ? std::string_view{} : id_; }
    /// A whole sentence, or an empty message for no reason.
    Message message() const;

private:
    const char* id_ = nullptr;
};

}  // namespace parlor
