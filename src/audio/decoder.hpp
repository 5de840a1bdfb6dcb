// Finding and reading sound files. The only code that calls libsndfile.
#pragma once

#include <sndfile.h>

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace parlor::audio {

/// The .ogg files in `folder`, by name. Throws parlor::Error if there are none.
std::vector<std::filesystem::path> sound_files(const std::filesystem::path& folder);

class Decoder {
public:
    /// Throws parlor::Error unless the file has this many channels, the game's sample rate and some sound.
    Decoder(const std::filesystem::path& path, std::size_t channels);

    std::size_t frames_left() const { return frames_left_; }

    /// Fills `samples`, with silence past the end. A file that can no longer be read has ended.
    void read(std::span<float> samples);

private:
    struct Closer {
        void operator()(SNDFILE* file) const { sf_close(file); }
    };

    std::unique_ptr<SNDFILE, Closer> file_;
    std::size_t channels_;
    std::size_t frames_left_ = 0;
};

/// For a file that opened once, and may have gone bad since.
std::optional<Decoder> try_to_open(const std::filesystem::path& path, std::size_t channels);

}  // namespace parlor::audio
