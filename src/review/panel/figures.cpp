#include "review/panel/figures.hpp"

#include <cmath>

#include "parlor/core/assert.hpp"

namespace parlor::review {
namespace {

/// Keeps a tenth only below 10, and only if it is not 0.
Message two_digits(double size) {
    const bool whole = size >= 9.95 || std::llround(size * 10) % 10 == 0;
    return whole ? number(std::llround(size)) : decimal_text(size);
}

Message abbreviated(double size) {
    if (size < 999.5) return number(std::llround(size));
    if (size < 999.5e3) return msg_in("thousands", "{number}k", {{"number", two_digits(size / 1e3)}});
    if (size < 999.5e6) return msg_in("millions", "{number}M", {{"number", two_digits(size / 1e6)}});
    return msg_in("billions", "{number}B", {{"number", two_digits(size / 1e9)}});
}

Message with_minus(const Message& size) {
    return msg_in("balance", "−{amount}", {{"amount", size}});
}

}  // namespace

Message decimal_text(double value) {
    PARLOR_ASSERT(value >= 0);
    const std::int64_t tenths = std::llround(value * 10);
    return msg_in("decimal number", "{whole}.{tenths}", {{"whole", tenths / 10}, {"tenths", tenths % 10}});
}

Message amount_text(const Wording& wording, double amount) {
    return wording.money ? dollars(std::llround(amount)) : number(std::llround(amount));
}

Message balance_text(const Wording& wording, double amount) {
    const double size = std::abs(amount);
    if (size < (wording.money ? 0.5 : 0.05)) return amount_text(wording, 0);
    const Message text = size >= 9999                   ? short_text(wording, size)
                         : wording.money || size >= 100 ? amount_text(wording, size)
                                                        : decimal_text(size);
    return amount < 0 ? with_minus(text) : msg_in("balance", "+{amount}", {{"amount", text}});
}

Message short_text(const Wording& wording, double amount) {
    Message text = abbreviated(std::abs(amount));
    if (wording.money) text = msg_in("money", "${digits}", {{"digits", text}});
    return amount < 0 ? with_minus(text) : text;
}

}  // namespace parlor::review
