parlor_library(dare SOURCES game.cpp session.cpp PUBLIC parlor_host)
target_include_directories(parlor_dare PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(parlor_dare PRIVATE PARLOR_DARE_PRESETS="${CMAKE_CURRENT_SOURCE_DIR}/presets.json")
target_compile_options(parlor_dare PRIVATE -O0)
