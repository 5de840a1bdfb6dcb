// Keeps a little over two seconds of a playlist queued on one source.
#pragma once

#include <array>

#include "audio/handles.hpp"
#include "audio/playlist.hpp"

namespace parlor::audio {

class MusicStream {
public:
    MusicStream();

    /// Tops the queue up, and starts the source if it is new or has run dry.
    void refill(Playlist& playlist);
    void set_volume(float volume);

private:
    static constexpr std::size_t block_frames = 2048;

    std::array<Buffer, 48> ring_;
    std::size_t next_ = 0;
    Source source_;
};

}  // namespace parlor::audio
