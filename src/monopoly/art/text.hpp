// Breaking text into lines and sizing it to a box.
#pragma once

#include <glm/vec2.hpp>
#include <string_view>

#include "monopoly/art/color.hpp"
#include "render/text/shaping.hpp"

namespace parlor::monopoly::art {

struct TextStyle {
    render::Typeface typeface = render::Typeface::sans_bold;
    float size = 0;  ///< The em, at most.
    Color color{};
    float leading = 1.08F;  ///< From baseline to baseline, in ems.
    float squeeze = 1;      ///< The letters' width, as a share of their natural one.
};

struct Paragraph {
    render::ShapedText shaped;
    float size = 0;  ///< The em.
};

/// Breaks between words into lines of even length, and shrinks the type until all of it fits `room`.
Paragraph fit_text(std::string_view text, glm::vec2 room, const TextStyle& style);

}  // namespace parlor::monopoly::art
