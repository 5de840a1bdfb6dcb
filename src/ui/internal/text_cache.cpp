#include "ui/internal/text_cache.hpp"

#include <algorithm>
#include <vector>

namespace parlor::ui {

void TextCache::begin_frame() {
    ++frame_;
    if (entries_.size() <= capacity) return;
    std::vector<int> frames;
    frames.reserve(entries_.size());
    for (const auto& [text, entry] : entries_) frames.push_back(entry.last_frame);
    const auto middle = frames.end() - capacity / 2;
    std::ranges::nth_element(frames, middle);
    // All that the last frame used is kept, since this one will most likely use it again.
    const int first_kept = std::min(*middle + 1, frame_ - 1);
    std::erase_if(entries_, [&](const auto& entry) { return entry.second.last_frame < first_kept; });
}

const render::ShapedText& TextCache::shape(const std::string& text, const render::TextFormat& format) {
    const auto [first, last] = entries_.equal_range(text);
    auto found = std::find_if(first, last, [&](const auto& entry) { return entry.second.format == format; });
    if (found == last) found = entries_.emplace(text, Entry{format, render::shape(text, format)});
    found->second.last_frame = frame_;
    return found->second.shaped;
}

}  // namespace parlor::ui
