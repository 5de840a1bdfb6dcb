parlor_library(tune SOURCES arena.cpp spsa.cpp PUBLIC parlor_match)

add_executable(parlor-tune main.cpp)
target_link_libraries(parlor-tune PRIVATE parlor_tune parlor_catan_tuning parlor_monopoly_tuning CLI11::CLI11)
