#include "audio/music_stream.hpp"

namespace parlor::audio {

MusicStream::MusicStream() {
    // Otherwise OpenAL places the two channels in the room, and they bleed into each other.
    alSourcei(source_.id(), AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
}

void MusicStream::refill(Playlist& playlist) {
    // Asked first: restarting a source that ran dry during this call would replay its spent buffers.
    const bool was_playing = source_.playing();

    for (ALint spent = source_.get(AL_BUFFERS_PROCESSED); spent > 0; --spent) {
        ALuint id = 0;
        alSourceUnqueueBuffers(source_.id(), 1, &id);
    }
    for (auto queued = static_cast<std::size_t>(source_.get(AL_BUFFERS_QUEUED)); queued < ring_.size();
         ++queued) {
        std::array<float, block_frames * stereo> block{};
        playlist.read(block);
        ring_[next_].fill(block, stereo);
        const ALuint id = ring_[next_].id();
        alSourceQueueBuffers(source_.id(), 1, &id);
        next_ = (next_ + 1) % ring_.size();
    }
    if (!was_playing) alSourcePlay(source_.id());
}

void MusicStream::set_volume(float volume) {
    alSourcef(source_.id(), AL_GAIN, volume);
}

}  // namespace parlor::audio
