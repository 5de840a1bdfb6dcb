# A library, so that it is optimised.
parlor_library(review_testing SOURCES calibration.cpp subjects.cpp PUBLIC parlor_catan_review parlor_monopoly_review)
target_include_directories(parlor_review_testing PUBLIC ${PROJECT_SOURCE_DIR}/tests)

add_executable(review-calibration calibration_main.cpp)
target_link_libraries(review-calibration PRIVATE parlor_review_testing)

parlor_tests(review SOURCES chances_test.cpp dice_test.cpp facts_test.cpp spectator_test.cpp LINK parlor_review_testing)
