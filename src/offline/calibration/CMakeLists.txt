parlor_library(calibration
    SOURCES calibration.cpp games.cpp subject.cpp
    PUBLIC parlor_catan_review parlor_monopoly_review)

add_executable(review-calibration main.cpp)
target_link_libraries(review-calibration PRIVATE parlor_calibration)
