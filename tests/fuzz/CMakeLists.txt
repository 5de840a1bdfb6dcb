parlor_library(fuzz_targets
    SOURCES targets.cpp
    PUBLIC parlor_engine_protocol parlor_settings parlor_monopoly_session parlor_catan_session)
target_include_directories(parlor_fuzz_targets PUBLIC ${PROJECT_SOURCE_DIR}/tests)

parlor_tests(mutation SOURCES mutation_test.cpp mutator.cpp LINK parlor_fuzz_targets)
target_compile_definitions(mutation-tests PRIVATE PARLOR_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")

# tools/fuzz builds these, with Clang.
foreach(target save map protocol)
    add_executable(fuzz-${target} EXCLUDE_FROM_ALL libfuzzer.cpp)
    target_compile_definitions(fuzz-${target} PRIVATE PARLOR_FUZZ_TARGET=try_${target})
    target_link_libraries(fuzz-${target} PRIVATE parlor_fuzz_targets)
    target_link_options(fuzz-${target} PRIVATE -fsanitize=fuzzer)
endforeach()
