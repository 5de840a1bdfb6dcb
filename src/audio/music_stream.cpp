#include "audio/music_stream.hpp"

namespace parlor::audio {

Music::Music(const std::filesystem::path& assets)
    : playlist(assets / "music"), ambience(assets / "ambience" / "shore.ogg") {}

void Music::read_block() {
    Block& block = unheard.emplace_back();
    playlist.read(block);
    ambience.add_to(block);
}

void MusicStream::refill(Music& music, const Device& device) {
    // The state is read first: restarting a source that ran dry during this call would replay spent buffers.
    const bool was_playing = source_.playing();
    ALint spent = source_.get(AL_BUFFERS_PROCESSED);
    // A lost device reports every buffer as played, whether or not it was heard.
    if (!device.connected()) return;

    for (; spent > 0; --spent) {
        ALuint id = 0;
        alSourceUnqueueBuffers(source_.id(), 1, &id);
        music.unheard.pop_front();
    }
    for (auto queued = static_cast<std::size_t>(source_.get(AL_BUFFERS_QUEUED)); queued < ring_.size();
         ++queued) {
        if (queued == music.unheard.size()) music.read_block();
        ring_[next_].fill(music.unheard[queued], stereo);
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
