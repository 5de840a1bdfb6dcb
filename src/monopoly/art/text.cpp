#include "monopoly/art/text.hpp"

#include <algorithm>

namespace parlor::monopoly::art {
namespace {

constexpr float step = 0.99F;

/// A run of words, as offsets into the text and as a width in ems.
struct Run {
    std::size_t begin;
    std::size_t end;
    float width;
};

std::vector<Run> measure_words(std::string_view text, const Font& font) {
    std::vector<Run> words;
    std::size_t begin = text.find_first_not_of(' ');
    while (begin != std::string_view::npos) {
        const std::size_t end = std::min(text.find(' ', begin), text.size());
        words.push_back({begin, end, font.shape(text.substr(begin, end - begin)).width});
        begin = text.find_first_not_of(' ', end);
    }
    return words;
}

std::vector<Run> wrap(const std::vector<Run>& words, float space, float measure) {
    std::vector<Run> lines;
    for (const Run& word : words) {
        if (lines.empty() || lines.back().width + space + word.width > measure) {
            lines.push_back(word);
        } else {
            lines.back().end = word.end;
            lines.back().width += space + word.width;
        }
    }
    return lines;
}

}  // namespace

Paragraph fit_text(std::string_view text, glm::vec2 room, const TextStyle& style) {
    const std::vector<Run> words = measure_words(text, *style.font);
    if (words.empty()) return {.size = style.size};
    const float space = style.font->shape(" ").width;
    const float widest = std::ranges::max(words, {}, &Run::width).width;
    const float width = room.x / style.squeeze;

    float size = std::min(style.size, width / widest);
    while (wrap(words, space, width / size).size() * style.leading * size > room.y) size *= step;

    // The narrowest measure that takes no more lines leaves no word stranded on the last.
    float measure = width / size;
    const std::size_t line_count = wrap(words, space, measure).size();
    while (measure > std::max(widest, space) && wrap(words, space, measure * step).size() == line_count)
        measure *= step;

    Paragraph paragraph{.size = size};
    for (const Run& line : wrap(words, space, measure)) {
        paragraph.lines.push_back(style.font->shape(text.substr(line.begin, line.end - line.begin)));
        // Kerning against the spaces can make a line a hair wider than its words.
        paragraph.size = std::min(paragraph.size, width / paragraph.lines.back().width);
    }
    return paragraph;
}

}  // namespace parlor::monopoly::art
