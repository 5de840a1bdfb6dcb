// One stereo file, end to end for ever. It needs no device.
#pragma once

#include <filesystem>
#include <optional>
#include <span>

#include "audio/decoder.hpp"

namespace parlor::audio {

class Loop {
public:
    /// Checks that the file opens.
    explicit Loop(std::filesystem::path file);

    /// Adds what comes next to `block`. A file that can no longer be read falls silent for good.
    void add_to(std::span<float> block);

private:
    std::filesystem::path file_;
    std::optional<Decoder> decoder_;
};

}  // namespace parlor::audio
