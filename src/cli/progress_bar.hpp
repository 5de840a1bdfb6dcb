#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <cstdio>
#include <string>

#include "core/system.hpp"

namespace parlor::cli {

/// A bar on standard error for as long as it lives, if that is a terminal.
class ProgressBar {
public:
    explicit ProgressBar(int total) : total_(total) {}
    ~ProgressBar() {
        if (watched_) std::fputs("\r\033[K", stderr);
    }
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    void show(int done) const {
        constexpr int width = 40;
        const auto filled = static_cast<std::size_t>(std::int64_t{width} * done / total_);
        if (watched_)
            fmt::print(stderr, "\r[{:<{}}] {} of {}", std::string(filled, '#'), width, done, total_);
    }

private:
    int total_;
    bool watched_ = is_terminal(stderr);
};

}  // namespace parlor::cli
