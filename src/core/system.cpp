#include "core/system.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <ctime>

namespace parlor {

std::filesystem::path program_path() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

int process_id() {
    return getpid();
}

bool sync_to_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

bool is_terminal(std::FILE* file) {
    return isatty(fileno(file)) != 0;
}

double thread_cpu_seconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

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

}  // namespace parlor
