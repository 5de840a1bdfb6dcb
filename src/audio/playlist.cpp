#include "audio/playlist.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace parlor::audio {

Playlist::Playlist(const std::filesystem::path& folder) : pieces_(sound_files(folder)) {
    // Even the shortest piece must finish fading in before it starts to fade out.
    for (const std::filesystem::path& piece : pieces_) {
        overlap_frames_ = std::min(overlap_frames_, Decoder(piece, stereo).frames_left() / 4);
    }
}

void Playlist::read(std::span<float> block) {
    if (!current_ || current_->frames_left() <= overlap_frames_ + block.size() / stereo) begin_next_piece();
    if (current_) {
        current_->read(block);
    } else {
        std::ranges::fill(block, 0.0F);
    }
    if (outgoing_ && outgoing_->frames_left() > 0) blend_outgoing(block);
}

void Playlist::begin_next_piece() {
    if (current_) {
        fade_frames_ = current_->frames_left();
        outgoing_ = std::exchange(current_, std::nullopt);
    }
    for (std::size_t tried = 0; tried < pieces_.size() && !current_; ++tried) {
        current_ = try_to_open(pieces_[next_], stereo);
        next_ = (next_ + 1) % pieces_.size();
    }
}

void Playlist::blend_outgoing(std::span<float> block) {
    const std::size_t left = outgoing_->frames_left();
    std::vector<float> tail(block.size());
    outgoing_->read(tail);
    for (std::size_t frame = 0; frame < std::min(left, block.size() / stereo); ++frame) {
        // Sine and cosine keep the power of two unrelated signals steady.
        const float angle = std::numbers::pi_v<float> / 2 * static_cast<float>(left - frame) / fade_frames_;
        for (std::size_t sample = frame * stereo; sample < (frame + 1) * stereo; ++sample) {
            block[sample] = block[sample] * std::cos(angle) + tail[sample] * std::sin(angle);
        }
    }
}

}  // namespace parlor::audio
