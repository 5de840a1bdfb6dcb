parlor_library(match
    SOURCES saves/autosave.cpp choice.cpp simulation/last_round.cpp simulation/length.cpp simulation/length_meter.cpp
            named_files.cpp rule_sets.cpp saves/library.cpp options.cpp play_clock.cpp saves/record.cpp saves/record_text.cpp session.cpp
            setup.cpp setup_json.cpp simulation/simulation.cpp theme_files.cpp values.cpp
    PUBLIC parlor_seats)
target_compile_definitions(parlor_match INTERFACE PARLOR_VERSION="${PROJECT_VERSION}")
