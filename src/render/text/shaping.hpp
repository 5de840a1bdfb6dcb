// Turns text into placed glyphs, with Pango. Parlor's own fonts come first, and the system's supply the
// letters that those lack. Lengths are in ems, so one result serves for every size. Any thread may call these
// functions. If one of Parlor's fonts is missing, each throws an Error that names it.
#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::render {

enum class Typeface : std::uint8_t { sans, sans_semibold, sans_bold, serif_bold };

struct TypefaceMetrics {
    float ascent = 0;
    float descent = 0;
    float cap_height = 0;
};

TypefaceMetrics metrics_of(Typeface typeface);

struct TextFormat {
    Typeface typeface = Typeface::sans;
    bool tabular_digits = false;
    std::optional<float> width;  ///< Without a width, the text is one line.
    int most_lines = 0;          ///< What needs more lines ends in an ellipsis. 0 sets no limit.
    bool splits_words = true;    ///< If not, a word that is too long overruns the width.

    bool operator==(const TextFormat&) const = default;
};

/// A font that has been used in this process: one of Parlor's, or a fallback.
enum class FontId : std::uint16_t {};

struct Glyph {
    FontId font{};
    std::uint32_t index = 0;
    glm::vec2 at{};  ///< From the left end of the baseline, with y down.
};

struct ShapedLine {
    std::vector<Glyph> glyphs;
    float width = 0;
};

struct ShapedText {
    std::vector<ShapedLine> lines;  ///< Empty text has none.
    float width = 0;                ///< That of the widest line.
    std::string shortened;          ///< The text as far as its ellipsis, or empty if all of it is shown.
    bool lacks_glyphs = false;      ///< No font has one of the letters, which is shown as a box.
};

ShapedText shape(std::string_view text, const TextFormat& format);

/// What a reader takes for one character, such as a letter with its accents.
struct Grapheme {
    std::size_t begin = 0;  ///< In bytes, as is `end`.
    std::size_t end = 0;
    float leading_edge = 0;  ///< It is to the right of the trailing edge in a right-to-left script.
    float trailing_edge = 0;
    bool starts_word = false;
};

/// The graphemes of one line of valid UTF-8, in reading order, placed as `shape` places them.
std::vector<Grapheme> graphemes_of(std::string_view text, Typeface typeface);

}  // namespace parlor::render
