// Every call to the operating system that the standard library does not cover.
#pragma once

#include <cstdio>
#include <filesystem>

namespace parlor {

std::filesystem::path program_path();
int process_id();
bool sync_to_disk(std::FILE* file);
bool is_terminal(std::FILE* file);

/// Processor time that the calling thread has used.
double thread_cpu_seconds();

/// Discards what the whole process writes to stderr for as long as it lives.
class MutedStderr {
public:
    MutedStderr();
    ~MutedStderr();
    MutedStderr(const MutedStderr&) = delete;
    MutedStderr& operator=(const MutedStderr&) = delete;

private:
    int original_;
};

}  // namespace parlor
