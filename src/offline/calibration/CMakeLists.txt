parlor_library(calibration
    SOURCES calibration.cpp coach_commands.cpp coach_trials.cpp games.cpp subject.cpp
    PUBLIC parlor_catan_blunders parlor_monopoly_blunders)

add_executable(review-calibration main.cpp)
target_link_libraries(review-calibration PRIVATE parlor_calibration)
