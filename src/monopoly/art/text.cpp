#include "monopoly/art/text.hpp"

#include <algorithm>
#include <cmath>

namespace parlor::monopoly::art {
namespace {

/// Searches between two positive values, and returns one that passes within 1% of one that fails.
template <class Test>
float last_to_pass(float passing, float failing, Test passes) {
    while (std::max(passing, failing) > 1.01F * std::min(passing, failing)) {
        const float middle = std::sqrt(passing * failing);
        (passes(middle) ? passing : failing) = middle;
    }
    return passing;
}

}  // namespace

Paragraph fit_text(std::string_view text, glm::vec2 room, const TextStyle& style) {
    const float width = room.x / style.squeeze;
    const auto wrap = [&](float ems) {
        return render::shape(text, {.typeface = style.typeface, .width = ems, .splits_words = false});
    };
    const auto fits = [&](float size) {
        const render::ShapedText shaped = wrap(width / size);
        return shaped.width * size <= width && shaped.lines.size() * style.leading * size <= room.y;
    };
    const float size = fits(style.size) ? style.size : last_to_pass(style.size / 256, style.size, fits);
    const render::ShapedText loose = wrap(width / size);
    const std::size_t line_count = loose.lines.size();
    if (line_count < 2 || loose.width <= 0) return {loose, size};

    // The narrowest measure that takes no more lines leaves no word stranded on the last.
    const auto takes_no_more = [&](float ems) { return wrap(ems).lines.size() <= line_count; };
    return {wrap(last_to_pass(width / size, loose.width / line_count, takes_no_more)), size};
}

}  // namespace parlor::monopoly::art
