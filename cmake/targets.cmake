# What all of our own code is compiled with.
add_library(parlor_options INTERFACE)
target_include_directories(parlor_options INTERFACE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
# Designated initialisers leave defaulted fields out on purpose.
target_compile_options(parlor_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wfloat-conversion -Wnon-virtual-dtor -Wno-missing-field-initializers
    $<$<BOOL:${PARLOR_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    # These misjudge a Field's text, a listener that its destructor takes back, and calls through a Game.
    target_compile_options(parlor_options INTERFACE
        -Wno-dangling-reference -Wno-dangling-pointer -Wno-invalid-constexpr)
endif()

# parlor_library(name SOURCES file... [PUBLIC target...] [PRIVATE target...]) makes parlor_<name>.
function(parlor_library name)
    cmake_parse_arguments(ARG "" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
    add_library(parlor_${name} STATIC ${ARG_SOURCES})
    target_link_libraries(parlor_${name} PUBLIC parlor_options ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    # Most of a small file's time goes on its headers, which a unit of several reads only once.
    set_target_properties(parlor_${name} PROPERTIES UNITY_BUILD ${PARLOR_COMBINE} UNITY_BUILD_BATCH_SIZE 16)
endfunction()

# parlor_hot_code(target) is for code that simulations spend their time in.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-mpopcnt HAS_POPCNT)
function(parlor_hot_code target)
    # A jump table's indirect branch is mispredicted far more often than a few comparisons are.
    target_compile_options(${target} PRIVATE
        $<$<CONFIG:Release>:-O3 -fno-jump-tables> $<$<BOOL:${HAS_POPCNT}>:-mpopcnt>)
endfunction()

# parlor_engine(name HOT file... COLD file...) makes a game's rules library. A move passes through most of the hot
# files, and compiled as one they can be inlined into each other.
function(parlor_engine name)
    cmake_parse_arguments(ARG "" "" "HOT;COLD" ${ARGN})
    parlor_library(${name} SOURCES ${ARG_HOT} ${ARG_COLD} PUBLIC parlor_core)
    parlor_hot_code(parlor_${name})
    set_source_files_properties(${ARG_HOT} PROPERTIES UNITY_GROUP hot)
    set_source_files_properties(${ARG_COLD} PROPERTIES UNITY_GROUP cold)
    set_target_properties(parlor_${name} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# parlor_tests(name SOURCES file... LINK target... [LAUNCHER word...]) makes the Catch2 program <name>-tests.
function(parlor_tests name)
    cmake_parse_arguments(ARG "" "" "SOURCES;LINK;LAUNCHER" ${ARGN})
    add_executable(${name}-tests ${ARG_SOURCES})
    target_include_directories(${name}-tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${name}-tests PRIVATE ${ARG_LINK} Catch2::Catch2WithMain)
    # Tests spend their time in the libraries, and unoptimised they compile three times as fast.
    target_compile_options(${name}-tests PRIVATE -O0)
    if(PARLOR_COMBINE)
        target_precompile_headers(${name}-tests REUSE_FROM test_headers)
    endif()
    add_test(NAME ${name} COMMAND ${ARG_LAUNCHER} $<TARGET_FILE:${name}-tests>)
endfunction()

# The launcher of a test that opens a window. GLFW would rather use a Wayland desktop than the virtual display.
set(display env XDG_SESSION_TYPE=x11 WAYLAND_DISPLAY=none xvfb-run -a -s "-screen 0 1280x720x24 -noreset")

# parlor_script_test(name script [launcher...]) tests the built programs from a Python script.
function(parlor_script_test name script)
    add_test(NAME ${name} COMMAND ${ARGN} python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/${script})
    set_tests_properties(${name} PROPERTIES
        ENVIRONMENT "PARLOR_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY};PYTHONPATH=${PROJECT_SOURCE_DIR}/tests")
endfunction()
