parlor_library(match
    SOURCES autosave.cpp choice.cpp last_round.cpp library.cpp options.cpp record.cpp record_text.cpp session.cpp
            setup.cpp setup_json.cpp simulation.cpp theme_files.cpp values.cpp
    PUBLIC parlor_core Threads::Threads)
target_compile_definitions(parlor_match INTERFACE PARLOR_VERSION="${PROJECT_VERSION}")
