#include "audio/loop.hpp"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "audio/format.hpp"

namespace parlor::audio {

Loop::Loop(std::filesystem::path file) : file_(std::move(file)), decoder_(Decoder(file_, stereo)) {}

void Loop::add_to(std::span<float> block) {
    while (decoder_ && block.size() >= stereo) {
        std::vector<float> part(stereo * std::min(block.size() / stereo, decoder_->frames_left()));
        decoder_->read(part);
        std::ranges::transform(part, block, block.begin(), std::plus{});
        block = block.subspan(part.size());
        if (decoder_->frames_left() == 0) decoder_ = try_to_open(file_, stereo);
    }
}

}  // namespace parlor::audio
