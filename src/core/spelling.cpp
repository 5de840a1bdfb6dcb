#include "core/spelling.hpp"

#include <algorithm>
#include <array>

namespace parlor {
namespace {

// The last five are the no-break, figure, thin, narrow no-break and ideographic spaces.
constexpr auto spaces = std::to_array<std::string_view>(
    {" ", "\t", "\r", "\n", "\u00A0", "\u2007", "\u2009", "\u202F", "\u3000"});

std::string without_separators(std::string_view name) {
    std::string letters;
    for (name = trimmed(name); !name.empty(); name = trimmed(name.substr(1))) {
        if (name.front() != '-' && name.front() != '_') letters += name.front();
    }
    return letters;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    const auto remove = [&](std::string_view space) {
        const std::size_t before = text.size();
        if (text.starts_with(space)) text.remove_prefix(space.size());
        if (text.ends_with(space)) text.remove_suffix(space.size());
        return text.size() < before;
    };
    while (std::ranges::any_of(spaces, remove)) {
    }
    return text;
}

std::string folded(std::string_view name) {
    std::string text(trimmed(name));
    for (char& letter : text) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return text;
}

bool same_name(std::string_view one, std::string_view other) {
    return folded(without_separators(one)) == folded(without_separators(other));
}

}  // namespace parlor
