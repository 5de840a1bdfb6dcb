#include "core/system.hpp"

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

}  // namespace parlor
