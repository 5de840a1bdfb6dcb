#pragma once

#include <string>
#include <unordered_map>

#include "render/text/shaping.hpp"

namespace parlor::ui {

/// Shaped text, kept from frame to frame.
class TextCache {
public:
    /// Beyond this many texts, the half that has gone unused the longest is dropped as the next frame begins.
    static constexpr std::size_t capacity = 4096;

    void begin_frame();
    /// The result lasts until the next frame begins.
    const render::ShapedText& shape(const std::string& text, const render::TextFormat& format);
    std::size_t size() const { return entries_.size(); }

private:
    struct Entry {
        render::TextFormat format;
        render::ShapedText shaped;
        int last_frame = 0;
    };

    std::unordered_multimap<std::string, Entry> entries_;
    int frame_ = 0;
};

}  // namespace parlor::ui
