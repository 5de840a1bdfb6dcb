parlor_library(match
    SOURCES choice.cpp options.cpp record.cpp setup.cpp simulation.cpp
    PUBLIC parlor_core Threads::Threads)
target_compile_definitions(parlor_match INTERFACE PARLOR_VERSION="${PROJECT_VERSION}")
