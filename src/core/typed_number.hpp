// Numbers as people write them, in fields and in flags.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "parlor/core/error.hpp"

namespace parlor {

/// Why a typed number is refused. Its message is a whole sentence, since a number field shows it alone.
class NumberError : public Error {
public:
    NumberError(std::string_view code, const Message& sentence, const Message& clause)
        : Error(code, sentence), clause_(std::make_shared<Message>(clause)) {}

    /// The same cause as a clause, to follow the name of a flag or a field.
    const Message& clause() const { return *clause_; }

private:
    std::shared_ptr<const Message> clause_;
};

/// Reads a whole number in any country's style: "1,500", "1.500,00", "1 500 €", "1'500.-" and "1,5k" are all
/// 1500. It is always decimal, and is never rounded or clamped. Text that is empty, unclear, not whole or out
/// of range throws a NumberError, which does not repeat the text.
std::int64_t read_typed_number(std::string_view text, std::int64_t lowest, std::int64_t highest);

/// Reads any 64-bit number from zero up, such as a seed.
std::uint64_t read_typed_unsigned(std::string_view text);

/// Reads a number that need not be whole: "0.5", "0,5" or "5e-1". Here a point is always the decimal
/// one.
float read_typed_decimal(std::string_view text, float lowest, float highest);

}  // namespace parlor
