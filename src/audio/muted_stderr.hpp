// ALSA and JACK print a screenful when they find no sound card, and no OpenAL setting reaches them.
#pragma once

namespace parlor::audio {

/// Discards what the whole process writes to stderr for as long as it lives.
class MutedStderr {
public:
    MutedStderr();
    ~MutedStderr();
    MutedStderr(const MutedStderr&) = delete;
    MutedStderr& operator=(const MutedStderr&) = delete;

private:
    int original_;
};

}  // namespace parlor::audio
