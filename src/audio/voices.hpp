// The pool of sources that cues play on. When all are busy, the oldest cue is stopped.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>

#include "audio/cue_bank.hpp"
#include "audio/handles.hpp"
#include "audio/mixer.hpp"

namespace parlor::audio {

class Voices {
public:
    /// Plays nothing if the file can no longer be read.
    void play(const CueVariant& variant, Placement placement);
    /// The volume applies to the cues that are already playing, too.
    void set_volume(float volume);

private:
    struct Voice {
        Source source;
        float gain = 1;
        std::uint64_t start_order = 0;  ///< The voice that started longest ago has the lowest.
    };

    const Buffer* buffer_for(const std::filesystem::path& file);
    Voice& take_voice();

    std::map<std::filesystem::path, Buffer> buffers_;  ///< Each is decoded on first use, for a quick start.
    std::array<Voice, 32> voices_;
    std::uint64_t cues_started_ = 0;
    float volume_ = 1;
};

}  // namespace parlor::audio
