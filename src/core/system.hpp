// Every call to the operating system that the standard library does not cover.
#pragma once

#include <cstdint>
#include <cstdio>
#include <ctime>
#include <filesystem>

namespace parlor {

std::filesystem::path program_path();
/// Parlor's own folders under $XDG_DATA_HOME and $XDG_CONFIG_HOME. They may not exist yet.
std::filesystem::path user_data_folder();
std::filesystem::path user_config_folder();
/// Sets a variable of the environment, unless the player has.
void set_default_variable(const char* variable, const std::filesystem::path& value);
int process_id();
/// From the system's own generator, so that no number tells anything of another.
std::uint64_t unguessable_number();
/// Makes a rename in this folder last across a power cut, where the file system can.
void sync_folder(const std::filesystem::path& folder);
/// Makes one folder that only its owner can open. It is no fault if the folder is there already.
std::error_code make_private_folder(const std::filesystem::path& folder);
bool is_terminal(std::FILE* file);

/// Makes the allocator return large blocks to the system as they are freed. Call it before any thread starts.
void keep_heap_compact();

/// Processor time that the calling thread has used.
double thread_cpu_seconds();
/// Processor time that all of the process's threads have used.
double process_cpu_seconds();
/// The most memory that the process has had resident, in millions of bytes.
double peak_megabytes();

std::tm local_time(std::filesystem::file_time_type time);

/// An advisory lock on a folder. It ends with its process, however that ends.
class FolderLock {
public:
    enum class IfTaken : bool { give_up, wait };

    explicit FolderLock(const std::filesystem::path& folder, IfTaken if_taken = IfTaken::give_up);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    /// The lock is not held if another has it, or if the folder is not there.
    bool held() const { return held_; }

private:
    int descriptor_;
    bool held_;
};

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
