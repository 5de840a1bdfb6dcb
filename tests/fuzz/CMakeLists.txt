parlor_library(fuzz_targets
    SOURCES targets.cpp
    PUBLIC parlor_engine_protocol parlor_settings parlor_monopoly_session parlor_catan_session)
target_include_directories(parlor_fuzz_targets PUBLIC ${PROJECT_SOURCE_DIR}/tests)

parlor_library(repeatable SOURCES repeatable.cpp PUBLIC parlor_core)
target_include_directories(parlor_repeatable PUBLIC ${PROJECT_SOURCE_DIR}/tests)
# It takes these two functions' calls.
set(post_to_pool _ZN6parlor12post_to_poolESt8functionIFvvEE)
target_link_options(parlor_repeatable INTERFACE LINKER:--wrap=getentropy,--wrap=${post_to_pool})
target_compile_definitions(parlor_repeatable PRIVATE PARLOR_POST_TO_POOL="${post_to_pool}")

parlor_library(fuzz_lounge
    SOURCES checked_peer.cpp lounge_target.cpp mutator.cpp
    PUBLIC parlor_catan_online parlor_monopoly_online parlor_repeatable
    PRIVATE SQLite::SQLite3)
target_compile_definitions(parlor_fuzz_lounge PUBLIC PARLOR_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")

# In memory, a commit waits for no disk.
parlor_tests(mutation SOURCES mutation_test.cpp LINK parlor_fuzz_lounge parlor_fuzz_targets
    LAUNCHER env TMPDIR=/dev/shm)

# tools/fuzz builds these, with Clang.
foreach(target save map protocol)
    add_executable(fuzz-${target} EXCLUDE_FROM_ALL libfuzzer.cpp)
    target_compile_definitions(fuzz-${target} PRIVATE PARLOR_FUZZ_TARGET=try_${target})
    target_link_libraries(fuzz-${target} PRIVATE parlor_fuzz_targets)
    target_link_options(fuzz-${target} PRIVATE -fsanitize=fuzzer)
endforeach()
add_executable(fuzz-lounge EXCLUDE_FROM_ALL lounge_fuzzer.cpp)
target_link_libraries(fuzz-lounge PRIVATE parlor_fuzz_lounge)
target_link_options(fuzz-lounge PRIVATE -fsanitize=fuzzer)
