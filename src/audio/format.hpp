// The one sample format: floats from -1 to 1, with the channels of a frame side by side.
#pragma once

#include <cstddef>

namespace parlor::audio {

inline constexpr int sample_rate = 44'100;
inline constexpr std::size_t mono = 1;
inline constexpr std::size_t stereo = 2;

}  // namespace parlor::audio
