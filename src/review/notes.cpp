#include "review/notes.hpp"

#include <algorithm>
#include <functional>

namespace parlor::review {

std::vector<Moment> biggest_moments(std::span<const Note> notes) {
    std::vector<Note> joined;
    for (const Note& note : notes) {
        if (joined.empty() || joined.back().step != note.step) {
            joined.push_back(note);
            continue;
        }
        Message text = sentences({joined.back().text, note.text});
        if (note.weight > joined.back().weight) joined.back() = note;
        joined.back().text = std::move(text);
    }
    std::ranges::stable_sort(joined, std::greater{}, &Note::weight);
    joined.resize(std::min(joined.size(), most_moments));
    std::ranges::sort(joined, {}, &Note::step);

    std::vector<Moment> moments;
    moments.reserve(joined.size());
    for (Note& note : joined) moments.push_back({note.step, note.seat(), std::move(note.text)});
    return moments;
}

}  // namespace parlor::review
