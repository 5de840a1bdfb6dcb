parlor_library(cli SOURCES engine.cpp reports.cpp PUBLIC parlor_match parlor_dice)

add_executable(parlor-cli main.cpp)
target_link_libraries(parlor-cli PRIVATE parlor_cli parlor_monopoly_session parlor_catan_session CLI11::CLI11)
