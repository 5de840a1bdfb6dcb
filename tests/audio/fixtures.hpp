// Small sound files to play, and meters for what comes out.
#pragma once

#include <filesystem>
#include <span>

#include "support/scratch_folder.hpp"

struct Tone {
    double hertz = 440;
    double seconds = 1;
    int channels = 2;
    int rate = 44'100;
};

inline constexpr float tone_amplitude = 0.4F;
inline constexpr double beep_hertz = 2000;
inline constexpr double first_piece_hertz = 300;
inline constexpr double second_piece_hertz = 700;

void write_tone(const std::filesystem::path& file, Tone tone);

/// An assets folder with a one-second cue, "beep", two one-second pieces, a.ogg and b.ogg, and a silent
/// ambience.
class ToneAssets : public ScratchFolder {
public:
    ToneAssets();
};

/// Interleaved stereo, except that peak() takes any channels.
using Samples = std::span<const float>;

Samples excerpt(Samples samples, double start, double seconds);
float peak(Samples samples);
double channel_rms(Samples samples, std::size_t channel);
/// The amplitude of one frequency in the left channel.
double amplitude_at(Samples samples, double hertz);
/// The left channel's RMS in its quietest 20 ms.
double quietest_moment(Samples samples);
/// The frequency of a lone tone in the left channel.
double frequency(Samples samples);
