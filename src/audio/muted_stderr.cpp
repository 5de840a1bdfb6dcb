#include "audio/muted_stderr.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>

namespace parlor::audio {

MutedStderr::MutedStderr() : original_(fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)) {
    if (original_ < 0) return;
    const int sink = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (sink < 0) return;
    std::fflush(stderr);
    dup2(sink, STDERR_FILENO);
    close(sink);
}

MutedStderr::~MutedStderr() {
    if (original_ < 0) return;
    std::fflush(stderr);
    dup2(original_, STDERR_FILENO);
    close(original_);
}

}  // namespace parlor::audio
