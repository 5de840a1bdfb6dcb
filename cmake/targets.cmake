# What all of our own code is compiled with.
add_library(parlor_options INTERFACE)
target_include_directories(parlor_options INTERFACE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
# Designated initialisers leave defaulted fields out on purpose.
target_compile_options(parlor_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wfloat-conversion -Wnon-virtual-dtor -Wno-missing-field-initializers
    $<$<BOOL:${PARLOR_WERROR}>:-Werror>)

# parlor_library(name SOURCES file... [PUBLIC target...] [PRIVATE target...]) makes parlor_<name>.
function(parlor_library name)
    cmake_parse_arguments(ARG "" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
    add_library(parlor_${name} STATIC ${ARG_SOURCES})
    target_link_libraries(parlor_${name} PUBLIC parlor_options ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
endfunction()

# parlor_tests(name SOURCES file... LINK target...) makes the Catch2 program <name>-tests.
function(parlor_tests name)
    cmake_parse_arguments(ARG "" "" "SOURCES;LINK" ${ARGN})
    add_executable(${name}-tests ${ARG_SOURCES})
    target_include_directories(${name}-tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${name}-tests PRIVATE ${ARG_LINK} Catch2::Catch2WithMain)
    # Tests spend their time in the libraries, and unoptimised they compile three times as fast.
    target_compile_options(${name}-tests PRIVATE -O0)
    add_test(NAME ${name} COMMAND ${name}-tests)
endfunction()
