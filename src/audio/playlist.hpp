// The pieces of music as one endless stereo signal. It needs no device.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <vector>

#include "audio/decoder.hpp"
#include "audio/format.hpp"

namespace parlor::audio {

class Playlist {
public:
    /// Checks that each file in the folder opens.
    explicit Playlist(const std::filesystem::path& folder);

    /// Fills `block` with what comes next. A piece that can no longer be read is passed over.
    void read(std::span<float> block);

private:
    void begin_next_piece();
    void blend_outgoing(std::span<float> block);

    std::vector<std::filesystem::path> pieces_;
    std::size_t next_ = 0;
    std::size_t overlap_frames_ = std::size_t{4} * sample_rate;  ///< A short piece lowers this.
    std::optional<Decoder> current_;
    std::optional<Decoder> outgoing_;
    std::size_t fade_frames_ = 0;  ///< What was left of the outgoing piece when its fade began.
};

}  // namespace parlor::audio
