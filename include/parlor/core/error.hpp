// The two ways to say no: a Refusal for a move against the rules, an Error for bad input or a bad file.
#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "parlor/core/message.hpp"

namespace parlor {

/// Why a move is illegal. Both texts are literals, so judging a move never allocates.
struct Refusal {
    std::string_view code;
    Phrase message;
};

/// Empty when the move is legal.
using Verdict = std::optional<Refusal>;

/// Its message is one line, fit to show to a player, that names the cause. `what()` is that line in English.
class Error : public std::runtime_error {
public:
    /// `code` must be a literal.
    Error(std::string_view code, Message message);
    explicit Error(Refusal refusal);

    std::string_view code() const { return code_; }
    const Message& message() const { return *message_; }

private:
    std::string_view code_;
    std::shared_ptr<const Message> message_;  ///< Shared, so that copying an exception cannot throw.
};

/// That of an Error. Any other exception has only its `what()`.
Message message_of(const std::exception& error);

/// For a move that ought to be legal: throws its refusal as an Error.
inline void require(const Verdict& refusal) {
    if (refusal) throw Error(*refusal);
}

}  // namespace parlor
