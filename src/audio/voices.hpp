// The pool of sources that cues play on. When all are busy, the oldest gives way.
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
    /// Silent if the file can no longer be read.
    void play(const Take& take, Placement placement);
    /// Applies to the cues that are already playing, too.
    void set_volume(float volume);

private:
    struct Voice {
        Source source;
        float gain = 1;
        std::uint64_t turn = 0;  ///< When it was last taken.
    };

    const Buffer* buffer_for(const std::filesystem::path& file);
    Voice& take_voice();

    std::map<std::filesystem::path, Buffer> buffers_;  // decoded on first use, for a quick start
    std::array<Voice, 32> voices_;
    std::uint64_t turns_ = 0;
    float volume_ = 1;
};

}  // namespace parlor::audio
