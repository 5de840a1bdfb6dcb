#include "core/system.hpp"

#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <ctime>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace parlor {
namespace {

std::filesystem::path from_environment(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr ? value : "";
}

std::filesystem::path user_folder(const char* variable, const char* under_home) {
    // The XDG specification says to ignore a relative path.
    if (const auto chosen = from_environment(variable); chosen.is_absolute()) return chosen / "parlor";
    std::filesystem::path home = from_environment("HOME");
    if (const passwd* user = home.empty() ? getpwuid(getuid()) : nullptr) home = user->pw_dir;
    return home / under_home / "parlor";
}

int open_folder(const std::filesystem::path& folder) {
    return open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

}  // namespace

std::filesystem::path program_path() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

std::filesystem::path user_data_folder() {
    return user_folder("XDG_DATA_HOME", ".local/share");
}

std::filesystem::path user_config_folder() {
    return user_folder("XDG_CONFIG_HOME", ".config");
}

void set_default_variable(const char* variable, const std::filesystem::path& value) {
    setenv(variable, value.c_str(), /*overwrite=*/0);
}

int process_id() {
    return getpid();
}

std::uint64_t unguessable_number() {
    std::uint64_t number = 0;
    if (getentropy(&number, sizeof number) != 0) throw std::system_error(errno, std::generic_category());
    return number;
}

void sync_folder(const std::filesystem::path& folder) {
    const int descriptor = open_folder(folder);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

std::error_code make_private_folder(const std::filesystem::path& folder) {
    if (mkdir(folder.c_str(), S_IRWXU) == 0) return {};
    const std::error_code error(errno, std::generic_category());
    std::error_code unreadable;
    return is_directory(folder, unreadable) ? std::error_code{} : error;
}

bool is_terminal(std::FILE* file) {
    return isatty(fileno(file)) != 0;
}

void keep_heap_compact() {
#ifdef __GLIBC__
    // Left alone, glibc raises its threshold to 32 MiB, and freed pictures then stay as holes in the heap.
    mallopt(M_MMAP_THRESHOLD, 2 << 20);
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
#endif
}

double thread_cpu_seconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

double process_cpu_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

std::tm local_time(std::filesystem::file_time_type time) {
    using std::chrono::system_clock;
    const std::time_t seconds = system_clock::to_time_t(
        std::chrono::time_point_cast<system_clock::duration>(std::chrono::file_clock::to_sys(time)));
    std::tm local{};
    localtime_r(&seconds, &local);
    return local;
}

// On a file system that has no locks, everyone gets the folder.
FolderLock::FolderLock(const std::filesystem::path& folder, IfTaken if_taken)
    : descriptor_(open_folder(folder)),
      held_(descriptor_ >= 0 &&
            (flock(descriptor_, LOCK_EX | (if_taken == IfTaken::wait ? 0 : LOCK_NB)) == 0 ||
             errno != EWOULDBLOCK)) {}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) close(descriptor_);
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
