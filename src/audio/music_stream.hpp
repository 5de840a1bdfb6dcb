// Keeps a little over two seconds of the music queued on one source.
#pragma once

#include <array>
#include <deque>
#include <filesystem>

#include "audio/device.hpp"
#include "audio/handles.hpp"
#include "audio/loop.hpp"
#include "audio/playlist.hpp"

namespace parlor::audio {

/// The music that is still to be heard. It outlives a device, so that the next goes on from the same place.
struct Music {
    static constexpr std::size_t block_frames = 2048;
    using Block = std::array<float, block_frames * stereo>;

    explicit Music(const std::filesystem::path& assets);

    void read_block();

    Playlist playlist;
    Loop ambience;              ///< It lies under every piece.
    std::deque<Block> unheard;  ///< Read, and not yet played to its end.
};

/// It does not ask for direct channels: on a mono device OpenAL Soft 1.19 would play neither of them, and
/// on a stereo one left and right stay apart without.
class MusicStream {
public:
    /// Tops the queue up, and starts the source if it is new or has run dry.
    void refill(Music& music, const Device& device);
    void set_volume(float volume);

private:
    std::array<Buffer, 48> ring_;
    std::size_t next_ = 0;
    Source source_;
};

}  // namespace parlor::audio
