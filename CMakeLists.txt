cmake_minimum_required(VERSION 3.25)
project(Parlor VERSION 0.1.0 DESCRIPTION "Board game table with physical dice and bots" LANGUAGES C CXX)

option(PARLOR_TESTS "Build the tests" ON)
option(PARLOR_COMBINE "Compile faster, with unity builds and a precompiled header" ON)
option(PARLOR_WERROR "Treat warnings as errors" "$ENV{PARLOR_WERROR}")

include(cmake/toolchain.cmake)
include(cmake/targets.cmake)
include(third_party/dependencies.cmake)
include(cmake/resources.cmake)

set(folders
    core learning text seats match dice feed host review records net online guest
    render audio ui scene review/panel module
    monopoly/rules monopoly/bots monopoly/feed monopoly/text monopoly/session monopoly/review monopoly/online
    monopoly/layout monopoly/art monopoly/table monopoly/module
    catan/rules catan/bots catan/feed catan/text catan/session catan/review catan/online
    catan/table catan/editor catan/module
    offline/tune offline/training offline/monopoly offline/catan offline/calibration
    cli app web)
foreach(folder IN LISTS folders)
    add_subdirectory(src/${folder})
endforeach()

include(packaging/install.cmake)
include(packaging/cpack.cmake)

if(PARLOR_TESTS)
    enable_testing()
    include(cmake/pseudo_language.cmake)
    include(cmake/test_headers.cmake)
    foreach(folder IN LISTS folders)
        if(EXISTS ${PROJECT_SOURCE_DIR}/tests/${folder}/CMakeLists.txt)
            add_subdirectory(tests/${folder})
        endif()
    endforeach()
    add_subdirectory(tests/app/storage)
    add_subdirectory(tests/dare)
    add_subdirectory(tests/fuzz)
    add_subdirectory(tests/packaging)
    add_subdirectory(tests/server)
    add_subdirectory(tests/support)
    add_subdirectory(tests/tools)
endif()
