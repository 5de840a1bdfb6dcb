// The two ways to say no: a Refusal for a move against the rules, an Error for bad input or a bad file.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace parlor {

/// Why a move is illegal. Both texts are literals, so judging a move never allocates.
struct Refusal {
    std::string_view code;
    std::string_view message;
};

/// Empty when the move is legal.
using Verdict = std::optional<Refusal>;

/// `what()` is one line, fit to show to a player, that names the cause.
class Error : public std::runtime_error {
public:
    /// `code` must be a literal.
    Error(std::string_view code, const std::string& message) : std::runtime_error(message), code_(code) {}
    explicit Error(Refusal refusal) : Error(refusal.code, std::string(refusal.message)) {}

    std::string_view code() const { return code_; }

private:
    std::string_view code_;
};

/// For a move that ought to be legal: throws its refusal as an Error.
inline void require(const Verdict& refusal) {
    if (refusal) throw Error(*refusal);
}

}  // namespace parlor
