#include "review/panel/figures.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/text.hpp"

namespace parlor::review {

std::string amount_text(const Wording& wording, double amount) {
    return wording.money ? dollars_text(std::llround(amount)) : grouped(std::llround(amount));
}

std::string balance_text(const Wording& wording, double amount) {
    const double size = std::abs(amount);
    if (size < (wording.money ? 0.5 : 0.05)) return amount_text(wording, 0);
    return (amount < 0 ? "−" : "+") +
           (wording.money || size >= 100 ? amount_text(wording, size) : fmt::format("{:.1f}", size));
}

std::string short_text(const Wording& wording, double amount) {
    double size = std::abs(amount);
    const char* unit = "";
    for (const char* larger : {"k", "M", "B"}) {
        if (size < 999.5) break;
        size /= 1000;
        unit = larger;
    }
    const double rounded = *unit != 0 && size < 9.95 ? std::round(size * 10) / 10 : std::round(size);
    return fmt::format("{}{}{:g}{}", amount < 0 ? "−" : "", wording.money ? "$" : "", rounded, unit);
}

std::string percent_text(float chance) {
    if (chance > 0 && chance < 0.005F) return "<1%";
    if (chance < 1 && chance >= 0.995F) return ">99%";
    return fmt::format("{}%", std::lround(100 * chance));
}

}  // namespace parlor::review
